import ReflowInterpreter

/// Any Combine publisher, as what it does for each new subscriber.
package struct Publisher: LiveValue {
    package static let typeName: Symbol = "AnyPublisher"

    typealias Attaching = @Sendable (Subscriber, Interpreter) throws -> Void

    /// What source can do with it besides subscribing.
    enum Role: Sendable {
        case plain
        case subject(Broadcast)
        case connectable(Multicast)
        /// The `$name` of a `@Published` property.
        case property(Instance, index: Int)
    }

    package var typeName: Symbol = Publisher.typeName
    /// The same for two that were made from the same sources by the same calls, as a body's are each time that it runs.
    package let serial: UInt64
    var role: Role = .plain
    let attach: Attaching

    /// One that never sends.
    static let silent: Publisher = Publisher(serial: 0) { _, _ in }

    /// A publisher that source declares passes its subscribers on to another. An unknown one has had its warning.
    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Publisher? {
        guard !interpreter.relying(on: value).isUnknown else { return .silent }
        guard interpreter.declares("receive", on: value) else { return nil }
        return Publisher(serial: try interpreter.hash(of: value)) { subscriber, interpreter in
            _ = try interpreter.callMethod("receive", on: value, [Argument(Value(subscriber), label: "subscriber")])
        }
    }

    /// Subscribes until the result is cancelled.
    package func sink(
        in interpreter: Interpreter, receive: @escaping @Sendable (Value, Interpreter) throws -> Void,
        complete: @escaping @Sendable (Value?, Interpreter) throws -> Void = { _, _ in }
    ) throws -> Subscription {
        let subscriber = Subscriber(subscription: Subscription(in: interpreter), receive: receive, complete: complete)
        interpreter.expectLeases()
        try subscribe(subscriber, in: interpreter)
        return subscriber.subscription
    }

    func subscribe(_ subscriber: Subscriber, in interpreter: Interpreter) throws {
        try interpreter.charge(24)
        try interpreter.nested { try attach(subscriber, interpreter) }
    }
}

extension Publisher {
    /// One that is like no other.
    init(in interpreter: Interpreter, attach: @escaping Attaching) {
        self.init(serial: interpreter.makeCell(.void).serial, attach: attach)
    }

    /// One that sends these values at once, and finishes.
    init(sending values: [Value], in interpreter: Interpreter) throws {
        self.init(serial: try interpreter.hash(of: .array(values))) { subscriber, interpreter in
            for value in values { try subscriber.send(value, in: interpreter) }
            try subscriber.finish(in: interpreter)
        }
    }
}

extension NativeMembers {
    /// Declares an operator. `make` reads the arguments, and gives what to do for each subscriber.
    mutating func publisher(
        _ declarations: String, _ make: @escaping @Sendable (Publisher, inout Call) throws -> Publisher.Attaching
    ) {
        method(declarations, cost: .constant, keepsOptionals: true) { call in
            let upstream: Publisher = try call.this()
            let others: [UInt64] = call.arguments.compactMap { $0.value.native(Publisher.self)?.serial }
            let serial: UInt64 = others.reduce(
                StableHash.mix(upstream.serial, StableHash.of(call.name.text)), StableHash.mix)
            try call.interpreter.charge(16)
            return Value(Publisher(serial: serial, attach: try make(upstream, &call)))
        }
    }
}
