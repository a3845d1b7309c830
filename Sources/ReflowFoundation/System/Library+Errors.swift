import Foundation
import ReflowInterpreter

extension URLError.Code: Choice {
    package static let choices: Choices<Self> = Choices(
        "URLError.Code",
        [
            "unknown": .unknown, "cancelled": .cancelled, "badURL": .badURL, "timedOut": .timedOut,
            "unsupportedURL": .unsupportedURL, "cannotFindHost": .cannotFindHost,
            "cannotConnectToHost": .cannotConnectToHost, "networkConnectionLost": .networkConnectionLost,
            "notConnectedToInternet": .notConnectedToInternet, "badServerResponse": .badServerResponse,
            "userAuthenticationRequired": .userAuthenticationRequired, "cannotParseResponse": .cannotParseResponse,
            "cannotDecodeContentData": .cannotDecodeContentData, "fileDoesNotExist": .fileDoesNotExist,
            "secureConnectionFailed": .secureConnectionFailed, "resourceUnavailable": .resourceUnavailable,
        ])
}

extension CocoaError.Code: Choice {
    package static let choices: Choices<Self> = Choices(
        "CocoaError.Code",
        [
            "fileNoSuchFile": .fileNoSuchFile, "fileReadNoSuchFile": .fileReadNoSuchFile,
            "fileReadCorruptFile": .fileReadCorruptFile, "fileReadUnknown": .fileReadUnknown,
            "fileWriteUnknown": .fileWriteUnknown, "userCancelled": .userCancelled, "formatting": .formatting,
            "featureUnsupported": .featureUnsupported, "coderInvalidValue": .coderInvalidValue,
            "propertyListReadCorrupt": .propertyListReadCorrupt,
        ])
}

extension Library {
    mutating func addErrors() {
        bridge("Error", as: Value.self) { type in
            type.dependentProperty("localizedDescription: String") { try $1.bridged($0).localizedDescription }
            // `error as NSError` leaves the value as it is.
            type.dependentProperty("domain: String") { try $1.bridged($0).domain }
            type.dependentProperty("code: Int") { try $1.bridged($0).code }
            type.dependentProperty("userInfo: [String: Any]") { try $1.bridged($0).userInfo }
        }
        define("LocalizedError", conformances: ["Error"], isProtocol: true)
        bridge("LocalizedError", as: Value.self) { type in
            type.property(
                "errorDescription: String?; failureReason: String?; recoverySuggestion: String?; helpAnchor: String?"
            ) { _ in Value.null }
        }
        define("CustomNSError", conformances: ["Error"], isProtocol: true)
        bridge(ErrorValue.self, conformances: ["Error", "Hashable"]) { type in
            type.initializer("init(domain: String = \"\", code: Int = 0, userInfo: [String: Any]? = nil)") { call in
                var error = try ErrorValue(domain: call.required("domain"), code: call.required("code"))
                if let info = call.value("userInfo"), !info.isNil { error.userInfo = info.settled }
                return error
            }
        }
        addError("URLError", domain: NSURLErrorDomain, codes: URLError.Code.self)
        addError("CocoaError", domain: NSCocoaErrorDomain, codes: CocoaError.Code.self)
        let names: KeyValuePairs<Symbol, String> = [
            "NSLocalizedDescriptionKey": NSLocalizedDescriptionKey, "NSUnderlyingErrorKey": NSUnderlyingErrorKey,
            "NSLocalizedFailureReasonErrorKey": NSLocalizedFailureReasonErrorKey,
            "NSLocalizedRecoverySuggestionErrorKey": NSLocalizedRecoverySuggestionErrorKey,
            "NSCocoaErrorDomain": NSCocoaErrorDomain, "NSURLErrorDomain": NSURLErrorDomain,
        ]
        for (name, text) in names { constant(name) { _ in .string(text) } }
    }

    private mutating func addError<Code: Choice & RawRepresentable<Int>>(
        _ name: Symbol, domain: String, codes: Code.Type
    ) {
        define(choices: Code.self) { $0.property("rawValue: Int") { $0.rawValue } }
        bridge(name, as: ErrorValue.self, conformances: ["NSError"]) { type in
            type.initializer("init(_ code: \(Code.typeName), userInfo: [String: Any] = [:])") { call in
                try ErrorValue(
                    typeName: name, domain: domain, code: (call.required() as Code).rawValue,
                    userInfo: (call.required("userInfo") as Value).settled)
            }
            type.property("code: \(Code.typeName)") { Code(rawValue: $0.code)?.asValue ?? .int($0.code) }
            type.property("errorCode: Int") { $0.code }
            for (label, code) in Code.choices.options { type.constant("\(label): \(Code.typeName)", code) }
        }
    }
}

extension Interpreter {
    /// Any error as the `NSError` that it would become.
    fileprivate func bridged(_ error: Value) throws -> ErrorValue {
        if let same: ErrorValue = error.native() { return same }
        if let coding: CaseValue = error.native() { return coding.codingError }
        func own(_ name: Symbol) throws -> Value? { try declares(name, on: error) ? member(name, of: error) : nil }
        var code: Int = 1
        if case .enumCase(let value) = error {
            // The runtime numbers the cases that have payloads first.
            let all: [CaseShape] = cases(of: value.type)
            let ordered: [CaseShape] = all.filter { !$0.types.isEmpty } + all.filter(\.types.isEmpty)
            let raw: Int? = try rawType(of: value.type) == nil ? nil : member("rawValue", of: error)?.asInt
            code = raw ?? ordered.firstIndex { $0.name == value.name } ?? 0
        }
        let isLocalized: Bool = conforms(error, to: "LocalizedError")
        return try ErrorValue(
            domain: error.declaredType.map { "main." + $0.qualifiedName } ?? "Swift." + type(of: error).name,
            code: own("errorCode")?.asInt ?? code,
            message: isLocalized
                ? own("errorDescription")?.asString
                    ?? own("failureReason")?.asString.map { "The operation couldn’t be completed. " + $0 } : nil)
    }
}
