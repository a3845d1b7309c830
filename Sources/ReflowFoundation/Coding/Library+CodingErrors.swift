import Foundation
import ReflowInterpreter

/// The `Context` of a `DecodingError` or an `EncodingError`.
private struct ErrorContext: NativeValue {
    static let typeName: Symbol = "DecodingError.Context"

    let path: [Value]
    let reason: String

    init(_ path: [any CodingKey], _ reason: String) { self.init(path: path.map { AnyKey($0).asValue }, reason: reason) }

    init(path: [Value], reason: String) {
        self.path = path
        self.reason = reason
    }

    var nativeDescription: String { "Context(debugDescription: \(reason.debugDescription))" }
}

extension CaseValue {
    init(_ error: DecodingError, in interpreter: Interpreter) {
        func type(_ real: Any.Type) -> Value {
            .type(interpreter.library.type(named: Symbol("\(real)")).map { .native($0) } ?? .unresolved("\(real)"))
        }
        let (name, subject, context): (Symbol, Value?, DecodingError.Context?) =
            switch error {
            case .keyNotFound(let key, let context): ("keyNotFound", AnyKey(key).asValue, context)
            case .typeMismatch(let wanted, let context): ("typeMismatch", type(wanted), context)
            case .valueNotFound(let wanted, let context): ("valueNotFound", type(wanted), context)
            case .dataCorrupted(let context): ("dataCorrupted", nil, context)
            @unknown default: ("dataCorrupted", nil, nil)
            }
        let detail = ErrorContext(context?.codingPath ?? [], context?.debugDescription ?? "")
        self.init(typeName: "DecodingError", caseName: name, payload: [subject, detail.asValue].compactMap { $0 })
    }

    init(_ error: EncodingError) {
        var detail = ErrorContext([], "")
        if case .invalidValue(_, let context) = error {
            detail = ErrorContext(context.codingPath, context.debugDescription)
        }
        self.init(typeName: "EncodingError", caseName: "invalidValue", payload: [.void, detail.asValue])
    }

    /// As Apple's systems bridge it.
    var codingError: ErrorValue {
        switch caseName {
        case "keyNotFound", "valueNotFound":
            .cocoa(.coderValueNotFound, "The data couldn’t be read because it is missing.")
        case "invalidValue":
            .cocoa(.coderInvalidValue, "The data couldn’t be written because it isn’t in the correct format.")
        default: .cocoa(.coderReadCorrupt, ErrorValue.wrongFormat)
        }
    }
}

extension Library {
    mutating func addCodingErrors() {
        let context = "_ context: DecodingError.Context"
        define(
            "DecodingError", conformances: ["Error"],
            cases:
                "keyNotFound(_ key: Any, \(context)); typeMismatch(_ type: Any, \(context)); valueNotFound(_ type: Any, \(context)); dataCorrupted(\(context))"
        )
        define("EncodingError", conformances: ["Error"], cases: "invalidValue(_ value: Any, \(context))")
        bridge("DecodingError", as: CaseValue.self) { type in
            type.staticMethod(
                "dataCorruptedError(forKey _: Any? = nil, in container: Any, debugDescription: String) -> DecodingError"
            ) { call in
                let path = try call.interpreter.member("codingPath", of: call.required("in")).flatMap(
                    call.interpreter.values(of:))
                let detail = try ErrorContext(path: path ?? [], reason: call.required("debugDescription"))
                return CaseValue(typeName: "DecodingError", caseName: "dataCorrupted", payload: [detail.asValue])
            }
        }
        bridge(ErrorContext.self) { type in
            type.initializer("init(codingPath: [Any], debugDescription: String, underlyingError _: Any? = nil)") {
                try ErrorContext(path: $0.required("codingPath"), reason: $0.required("debugDescription"))
            }
            type.property("codingPath: [CodingKey]") { $0.path }
            type.property("debugDescription: String") { $0.reason }
        }
        alias("EncodingError.Context", for: ErrorContext.typeName)
    }
}
