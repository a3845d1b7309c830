import ReflowInterpreter

/// An `NSNumber` from a JSON file or a property list. It casts to any kind of number that can hold it.
struct ParsedNumber: NativeValue {
    static let typeName: Symbol = "NSNumber"

    let plain: Value

    var nativeDescription: String { plain.asInt.map(String.init) ?? plain.asDouble.map { String($0) } ?? "" }

    func isSame(as other: any NativeValue) -> Bool { nativeDescription == other.nativeDescription }

    fileprivate func cast(to name: String) -> Value? {
        let whole = plain.asInt ?? plain.asDouble.flatMap { Int(exactly: $0) }
        return switch name {
        case "Double", "CGFloat": plain.asDouble.map(Value.double)
        case "Float": plain.asDouble.map { .float(Float($0)) }
        case "Int": whole.map(Value.int)
        case "Bool": whole == 0 || whole == 1 ? .bool(whole == 1) : nil
        default: whole.flatMap { IntegerKind(rawValue: name)?.exactly(Int128($0)) }
        }
    }
}

extension Interpreter {
    /// A cast that succeeds only by bridging; nil for any other.
    func bridge(_ value: Value, to type: RuntimeType) throws -> Value? {
        switch (value, type) {
        case (_, .optional(let wrapped)): return try bridge(value, to: wrapped).map(Value.wrapped)
        case (.array(let elements, _), .array(let element)):
            return try bridge(elements, to: element).map { .array($0, form(element)) }
        case (.dictionary(let table), .dictionary(let key, let element)) where key.name == "String":
            return try bridge(table.values, to: element).map { try makeDictionary(Array(zip(table.keys, $0))) }
        case (_, .native(let native)) where native.name == ErrorValue.typeName:
            return conforms(value, to: "Error") ? value : nil
        case (.native, .native): return value.native(ParsedNumber.self)?.cast(to: type.name)
        default: return nil
        }
    }

    private func bridge(_ values: [Value], to type: RuntimeType) throws -> [Value]? {
        var bridged: [Value] = []
        for value in values {
            guard let element = try nested({ try bridge(value, to: type) }) else { return nil }
            bridged.append(element)
        }
        return bridged.isEmpty ? nil : bridged
    }
}
