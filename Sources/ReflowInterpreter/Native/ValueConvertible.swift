/// A host type that can be read from an interpreted value and turned into one.
package protocol ValueConvertible {
    /// Nil when the value is not of this type. It must not warn: a caller may try several types in turn.
    static func convert(_ value: Value, in interpreter: Interpreter) throws -> Self?

    var asValue: Value { get }
}

extension Value: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> Value? { value }
    package var asValue: Value { self }
}

extension Double: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Double? {
        guard case .implicit(let chain) = value else { return value.asDouble }
        return try interpreter.resolve(chain, as: "Double")?.asDouble
    }

    package var asValue: Value { .double(self) }
}

extension Float: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Float? {
        try Double.convert(value, in: interpreter).map(Float.init)
    }

    package var asValue: Value { .float(self) }
}

extension Character: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> Character? {
        if case .character(let character) = value { return character }
        guard let text = value.asString, text.dropFirst().isEmpty else { return nil }
        return text.first
    }

    package var asValue: Value { .character(self) }
}

extension Int: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Int? {
        guard case .implicit(let chain) = value else { return value.asInt }
        return try interpreter.resolve(chain, as: "Int")?.asInt
    }

    package var asValue: Value { .int(self) }
}

extension Bool: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Bool? {
        guard case .implicit(let chain) = value else { return value.asBool }
        let resolved: Value? = try interpreter.resolve(chain, as: "Bool")
        if resolved == nil { interpreter.rely(onMissing: chain) }
        return resolved?.asBool
    }

    package var asValue: Value { .bool(self) }
}

extension String: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> String? {
        guard case .implicit(let chain) = value else { return value.asString }
        return try interpreter.resolve(chain, as: "String")?.asString
    }

    package var asValue: Value { .string(self) }
}

/// Reads the name of a plain implicit member, for options that need no type of their own: `.inline`.
extension Symbol: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> Symbol? {
        if case .implicit(let chain) = value { chain.soleName } else { nil }
    }

    package var asValue: Value { .implicit(MemberChain([.member(self)], at: .nowhere)) }
}

extension Array: ValueConvertible where Element: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> [Element]? {
        let values: [Value]
        switch value {
        case .array(let elements, _): values = elements
        case .set(let table): values = table.keys
        case .implicit(let chain):
            return try interpreter.resolve(chain, as: "Array").flatMap { try convert($0, in: interpreter) }
        default: return nil
        }
        var elements: [Element] = []
        for value in values {
            guard let element = try Element.convert(value.unwrapped, in: interpreter) else { return nil }
            elements.append(element)
        }
        return elements
    }

    package var asValue: Value { .array(map(\.asValue)) }
}

extension Optional: ValueConvertible where Wrapped: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Wrapped?? {
        if value.isNil { return .some(nil) }
        return try Wrapped.convert(value.unwrapped, in: interpreter).map { .some($0) }
    }

    package var asValue: Value { .optional(self?.asValue) }
}

extension ClosedRange: ValueConvertible where Bound: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> ClosedRange<Bound>? {
        guard case .range(let range) = value, range.isClosed else { return nil }
        return try range.bounds(in: interpreter).map { (lower: Bound, upper: Bound) in lower...upper }
    }

    package var asValue: Value {
        .range(ValueRange(lower: lowerBound.asValue, upper: upperBound.asValue, isClosed: true))
    }
}

extension Range: ValueConvertible where Bound: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Range<Bound>? {
        guard case .range(let range) = value, !range.isClosed else { return nil }
        return try range.bounds(in: interpreter).map { (lower: Bound, upper: Bound) in lower..<upper }
    }

    package var asValue: Value {
        .range(ValueRange(lower: lowerBound.asValue, upper: upperBound.asValue, isClosed: false))
    }
}

extension ValueRange: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> ValueRange? {
        if case .range(let range) = value { range } else { nil }
    }

    package var asValue: Value { .range(self) }

    fileprivate func bounds<Bound: ValueConvertible & Comparable>(
        in interpreter: Interpreter
    ) throws -> (Bound, Bound)? {
        guard let lower, let upper, let start = try Bound.convert(lower, in: interpreter),
            let end = try Bound.convert(upper, in: interpreter), start <= end
        else { return nil }
        return (start, end)
    }
}

/// A key path converts to the function that reads it.
extension Function: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> Function? {
        switch value {
        case .function(let function): function
        case .wrapped(let inner): convert(inner, in: interpreter)
        case .keyPath(let path):
            Function { call in try call.interpreter.follow(path.steps[...], from: call.value() ?? .void) }
        default: nil
        }
    }

    package var asValue: Value { .function(self) }
}

/// Reads a key path.
extension MemberChain: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> MemberChain? {
        if case .keyPath(let path) = value { path } else { nil }
    }

    package var asValue: Value { .keyPath(self) }
}

extension RuntimeType: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) -> RuntimeType? {
        if case .type(let type) = value { type } else { nil }
    }

    package var asValue: Value { .type(self) }
}
