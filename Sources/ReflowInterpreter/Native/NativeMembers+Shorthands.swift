extension NativeMembers {
    /// A read-only property of a host type.
    package mutating func reading<
        Root: ValueConvertible & SendableMetatype, Output: ValueConvertible & SendableMetatype
    >(_ declaration: some CustomStringConvertible, cost: Cost = .linear, _ get: @escaping @Sendable (Root) -> Output) {
        property(declaration, cost: cost) { get(try $0.this()).asValue }
    }

    /// Methods that never run their closures and give nothing that layout could use.
    package mutating func ignoring(_ names: [Symbol]) {
        for name in names { method(name) { _ in .void } }
    }

    /// A method, and its twin that puts the result in the receiver's place: `rounded` and `round`.
    package mutating func method(
        _ declarations: some CustomStringConvertible, inPlace twin: String, cost: Cost = .linear,
        body: @escaping NativeFunction
    ) {
        method(declarations, cost: cost, body)
        // The twin takes the same arguments.
        for declaration in NativeSignature.list(declarations) {
            replacing(twin + declaration.text.dropFirst(declaration.name.text.count), cost: cost, with: body)
        }
    }

    /// A mutating method whose receiver becomes what `body` gives.
    package mutating func replacing(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, with body: @escaping NativeFunction
    ) {
        mutatingMethod(declarations, cost: cost) { call in
            call.receiver = try body(&call)
            return .void
        }
    }
}
