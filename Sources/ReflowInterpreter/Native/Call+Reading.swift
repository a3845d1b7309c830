/// Shorthands for the definitions of built-ins.
extension Call {
    /// The result, provided that every argument was taken.
    package func finish(_ result: some ValueConvertible) throws -> Value {
        guard leftovers.isEmpty else { throw Mismatch() }
        return result.asValue
    }

    package mutating func requiredValue(_ label: Symbol? = nil) throws -> Value {
        guard let value = value(label) ?? (label == nil ? closure().map(Value.function) : nil) else { throw Mismatch() }
        return value
    }

    /// The elements of the receiver.
    package func elements() throws -> [Value] {
        guard let values = try interpreter.values(of: receiver) else { throw Mismatch() }
        try interpreter.charge(values.count / 8)
        return values
    }

    /// The elements of an argument that is a sequence.
    package mutating func sequence(_ label: Symbol? = nil) throws -> [Value] {
        guard let values = try interpreter.values(of: try requiredValue(label)) else { throw Mismatch() }
        return values
    }

    /// Takes an option such as `.up` by its name.
    package mutating func option(_ label: Symbol? = nil) -> String? {
        guard case .implicit(let chain) = peek(label) else { return nil }
        _ = value(label)
        return chain.firstName?.text
    }

    /// A count, which must not be negative.
    package func checkedCount(_ count: Int) throws -> Int {
        guard count >= 0 else { throw interpreter.trap("'\(name)' needs a count of 0 or more, not \(count)") }
        return count
    }
}
