extension NativeMembers {
    /// A read-only property of a host type.
    mutating func reading<Root: ValueConvertible & SendableMetatype, Output: ValueConvertible & SendableMetatype>(
        _ name: Symbol, _ get: @escaping @Sendable (Root) -> Output
    ) {
        property(name) { get(try $0.this()).asValue }
    }

    /// Methods that never run their closures and give nothing that layout could use.
    mutating func ignoring(_ names: [Symbol]) {
        for name in names { method(name) { _ in .void } }
    }

    /// A method, and its twin that puts the result in the receiver's place: `rounded` and `round`.
    package mutating func method(_ name: Symbol, inPlace twins: Symbol..., body: @escaping NativeFunction) {
        method(name, body)
        for twin in twins { replacing(twin, with: body) }
    }

    /// A mutating method whose receiver becomes what `body` gives.
    mutating func replacing(_ name: Symbol, with body: @escaping NativeFunction) {
        mutatingMethod(name) { call in
            call.receiver = try body(&call)
            return .void
        }
    }
}
