import ReflowInterpreter

/// One subscription to `flatMap` or `switchToLatest`.
struct Flattening: Sendable {
    private struct State: Sendable {
        var backlog: ArraySlice<Value> = []
        var openCount: Int = 0
        var latest: Subscription?
        var isUpstreamFinished: Bool = false
    }

    private let subscriber: Subscriber
    /// How many inner publishers may be open at once. With none, each replaces the last.
    private let limit: Int?
    private let transform: @Sendable (Value, Interpreter) throws -> Value
    private let state: Stored<State>

    init(
        for subscriber: Subscriber, limit: Int?, in interpreter: Interpreter,
        transform: @escaping @Sendable (Value, Interpreter) throws -> Value
    ) {
        self.subscriber = subscriber
        self.limit = limit
        self.transform = transform
        state = Stored(State(), in: interpreter)
    }

    func start(from upstream: Publisher, in interpreter: Interpreter) throws {
        try subscriber.listen(to: upstream, in: interpreter) { value, interpreter in
            if limit == nil { try interpreter[state].latest?.cancel(in: interpreter) }
            interpreter.change(state) { state in
                state.backlog.append(value)
                if limit == nil { state.openCount = 0 }
            }
            try proceed(in: interpreter)
        } complete: { failure, interpreter in
            interpreter.change(state) { $0.isUpstreamFinished = true }
            try failure == nil ? proceed(in: interpreter) : subscriber.finish(failure, in: interpreter)
        }
    }

    private func proceed(in interpreter: Interpreter) throws {
        if interpreter[state].openCount < limit ?? 1, let value = interpreter.change(state, { $0.backlog.popFirst() }) {
            interpreter.change(state) { $0.openCount += 1 }
            let inner: Publisher = try interpreter.publisher(transform(value, interpreter))
            let link = try subscriber.listen(
                to: inner, in: interpreter,
                complete: { failure, interpreter in
                    interpreter.change(state) { $0.openCount -= 1 }
                    try failure == nil ? proceed(in: interpreter) : subscriber.finish(failure, in: interpreter)
                })
            interpreter.change(state) { $0.latest = link }
        } else if interpreter[state].isUpstreamFinished, interpreter[state].openCount == 0 {
            try subscriber.finish(in: interpreter)
        }
    }
}
