import ReflowInterpreter

/// A case of a library enum whose payloads are source's values, such as a closure in a coding strategy.
struct CaseValue: NativeCase {
    static let typeName: Symbol = "CaseValue"

    let typeName: Symbol
    let caseName: Symbol
    var payload: [Value] = []

    var nativeDescription: String { caseName.text }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? CaseValue else { return false }
        return caseName == other.caseName && Value.array(payload).isSame(as: .array(other.payload))
    }
}

extension Library {
    /// Defines an enum by its cases, as Swift declares them: `iso8601; formatted(_ formatter: DateFormatter)`.
    mutating func define(_ name: Symbol, conformances: [Symbol] = [], cases: String) {
        define(name, conformances: conformances) { type in
            for declaration in NativeSignature.list(cases) {
                let make: NativeFunction = { call in
                    Value(CaseValue(typeName: name, caseName: declaration.name, payload: call.rest().map(\.value)))
                }
                if declaration.text == declaration.name.text {
                    type.staticProperty("\(declaration.text): \(name)", make)
                } else {
                    type.staticMethod("\(declaration.text) -> \(name)", make)
                }
            }
        }
    }
}

extension Interpreter {
    /// A member chain as a value of the named type; any other value as it is.
    func resolved(_ value: Value, as typeName: Symbol) throws -> Value {
        guard case .implicit(let chain) = value.unwrapped else { return value.unwrapped }
        return try resolve(chain, as: typeName) ?? value.unwrapped
    }
}
