import ReflowInterpreter

/// Sends each value to all who subscribe.
struct Broadcast: Sendable {
    private struct State: Sendable {
        var subscribers: [Subscriber] = []
        var completion: PublisherCompletion?
    }

    /// The value of a `CurrentValueSubject`. Unlike the rest, a body that reads it depends on it.
    let current: Cell?
    private let output: RuntimeType?
    private let state: Stored<State>

    init(of output: RuntimeType? = nil, holding value: Value? = nil, in interpreter: Interpreter) {
        self.output = output
        current = value.map(interpreter.makeCell)
        state = Stored(State(), in: interpreter)
    }

    func publisher(named name: Symbol = "PassthroughSubject") -> Publisher {
        Publisher(typeName: name, serial: state.serial, role: .subject(self)) { try add($0, in: $1) }
    }

    func hasSubscribers(in interpreter: Interpreter) -> Bool { !interpreter[state].subscribers.isEmpty }

    func add(_ subscriber: Subscriber, in interpreter: Interpreter) throws {
        if let completion = interpreter[state].completion {
            return try subscriber.finish(completion.failure, in: interpreter)
        }
        interpreter.change(state) { $0.subscribers.append(subscriber) }
        try subscriber.subscription.onEnd(in: interpreter) { interpreter in
            try interpreter.charge(interpreter[state].subscribers.count / 4)
            interpreter.change(state) { $0.subscribers.removeAll { $0.serial == subscriber.serial } }
        }
        if let current { try subscriber.send(interpreter.peek(current), in: interpreter) }
    }

    func send(_ given: Value, in interpreter: Interpreter) throws {
        guard interpreter[state].completion == nil else { return }
        var value: Value = try interpreter.typed(given, as: output)
        if let current {
            value = try interpreter.coerce(value, like: interpreter.peek(current))
            interpreter.write(value, to: current)
        }
        for subscriber in interpreter[state].subscribers { try subscriber.send(value, in: interpreter) }
    }

    func finish(_ failure: Value?, in interpreter: Interpreter) throws {
        let old: State = interpreter[state]
        guard old.completion == nil else { return }
        interpreter.change(state) { $0 = State(completion: PublisherCompletion(failure: failure)) }
        for subscriber in old.subscribers { try subscriber.finish(failure, in: interpreter) }
    }

    /// Sends on all that a publisher does.
    func follow(_ publisher: Publisher, in interpreter: Interpreter) throws -> Subscription {
        try publisher.sink(in: interpreter) {
            try send($0, in: $1)
        } complete: {
            try finish($0, in: $1)
        }
    }
}
