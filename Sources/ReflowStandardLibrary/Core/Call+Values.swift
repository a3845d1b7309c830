import ReflowInterpreter

extension Call {
    /// Takes an argument that the result depends on, so that an unknown one makes the result unknown too.
    mutating func knownValue(_ label: Symbol? = nil) throws -> Value {
        let value: Value = try requiredValue(label)
        if value.unwrapped.isUnknown { throw Mismatch() }
        return value
    }

    /// What an initializer or a static member has made, with the generic arguments of the type that it was called on.
    func typed(_ made: Value) throws -> Value {
        guard case .type(let type) = receiver, !type.parts.isEmpty else { return made }
        return try interpreter.coerce(made, to: type)
    }

    mutating func count(_ label: Symbol? = nil) throws -> Int { try checkedCount(required(label)) }

    /// From the generator that the call passes as `using:`, or else from the seeded one.
    mutating func randomBits() throws -> UInt64 {
        _ = value("using")
        guard let index = arguments.firstIndex(where: { $0.label == "using" }),
            arguments[index].value.declaredType != nil
        else { return interpreter.random() }
        var none: [Argument] = []
        let bits: Value = try interpreter.invokeMethod("next", on: &arguments[index].value, &none)
        return UInt64(truncatingIfNeeded: bits.asInt ?? 0)
    }

    mutating func random(below count: Int) throws -> Int {
        Int(try randomBits().multipliedFullWidth(by: UInt64(count)).high)
    }
}
