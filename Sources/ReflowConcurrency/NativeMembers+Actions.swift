import ReflowInterpreter

extension NativeMembers {
    /// A method that gives nothing.
    mutating func action<Receiver: NativeValue>(
        _ declarations: String, keepsOptionals: Bool = false,
        _ body: @escaping @Sendable (Receiver, inout Call) throws -> Void
    ) {
        method(declarations, cost: .constant, keepsOptionals: keepsOptionals) { call in
            try body(try call.this(), &call)
            return .void
        }
    }
}
