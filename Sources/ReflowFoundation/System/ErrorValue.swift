import Foundation
import ReflowInterpreter

/// An `NSError`, or one of the error types that wrap one.
struct ErrorValue: NativeValue {
    static let typeName: Symbol = "NSError"

    var typeName: Symbol = Self.typeName
    let domain: String
    let code: Int
    var userInfo: Value = .dictionary(ValueTable())
    /// What the system would say, where `userInfo` says nothing.
    var message: String?

    static func cocoa(_ code: CocoaError.Code, _ message: String) -> ErrorValue {
        ErrorValue(typeName: "CocoaError", domain: NSCocoaErrorDomain, code: code.rawValue, message: message)
    }

    var nativeDescription: String { "Error Domain=\(domain) Code=\(code) \"\(ownMessage ?? "(null)")\"" }
    var localizedDescription: String { ownMessage ?? "The operation couldn’t be completed. (\(domain) error \(code).)" }

    private var ownMessage: String? {
        guard case .dictionary(let table) = userInfo else { return message }
        return zip(table.keys, table.values).first { $0.0.asString == NSLocalizedDescriptionKey }?.1.asString ?? message
    }

    func isSame(as other: any NativeValue) -> Bool { nativeDescription == other.nativeDescription }
}

extension Interpreter {
    /// An error that source can catch.
    func thrown(_ error: some NativeValue) -> ThrownError { ThrownError(value: Value(error), position: position) }

    /// Runs Foundation's code, and lets source catch what it throws.
    func rethrowing<Output>(_ work: () throws -> Output) throws -> Output {
        do {
            return try work()
        } catch let error as DecodingError {
            throw thrown(CaseValue(error, in: self))
        } catch let error as EncodingError {
            throw thrown(CaseValue(error))
        } catch let error where !(error is RuntimeError || error is ThrownError || error is Call.Mismatch) {
            let code: CocoaError.Code = (error as? CocoaError)?.code ?? .propertyListReadCorrupt
            throw thrown(ErrorValue.cocoa(code, ErrorValue.wrongFormat))
        }
    }
}

extension ErrorValue {
    static let wrongFormat: String = "The data couldn’t be read because it isn’t in the correct format."
}
