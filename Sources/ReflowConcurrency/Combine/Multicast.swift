import ReflowInterpreter

/// One subscription that many share: a connectable publisher.
struct Multicast: Sendable {
    private let subject: Broadcast
    private let connection: Stored<Subscription?>
    private let start: @Sendable (Broadcast, Interpreter) throws -> Subscription

    init(_ upstream: Publisher, through subject: Broadcast? = nil, in interpreter: Interpreter) {
        self.subject = subject ?? Broadcast(in: interpreter)
        connection = Stored(nil, in: interpreter)
        start = { try $0.follow(upstream, in: $1) }
    }

    var publisher: Publisher {
        Publisher(serial: connection.serial, role: .connectable(self)) { try subject.add($0, in: $1) }
    }

    /// It is connected for as long as it has subscribers.
    var autoconnecting: Publisher {
        Publisher(serial: connection.serial, role: .connectable(self)) { subscriber, interpreter in
            let isFirst: Bool = !subject.hasSubscribers(in: interpreter)
            try subject.add(subscriber, in: interpreter)
            if isFirst { _ = try connect(in: interpreter) }
            try subscriber.subscription.onEnd(in: interpreter) { interpreter in
                if !subject.hasSubscribers(in: interpreter) { try interpreter[connection]?.cancel(in: interpreter) }
            }
        }
    }

    func connect(in interpreter: Interpreter) throws -> Subscription {
        if let current = interpreter[connection], current.isActive(in: interpreter) { return current }
        let made: Subscription = try start(subject, interpreter)
        interpreter.change(connection) { $0 = made }
        return made
    }
}
