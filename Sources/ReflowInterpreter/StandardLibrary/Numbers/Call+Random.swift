extension Call {
    /// From the generator that the call passes as `using:`, or else from the seeded one.
    mutating func randomBits() throws -> UInt64 {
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
