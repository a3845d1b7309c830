import ReflowInterpreter

/// One link between a publisher and a subscriber. Source holds the last link of a chain as an `AnyCancellable`.
package struct Subscription: Lease {
    package static let typeName: Symbol = "AnyCancellable"

    private struct State: Sendable {
        var isActive: Bool = true
        var cleanups: [ScheduledWork.Action] = []
    }

    private let state: Stored<State>

    init(in interpreter: Interpreter) { state = Stored(State(), in: interpreter) }

    package var serial: UInt64 { state.serial }

    func isActive(in interpreter: Interpreter) -> Bool { interpreter[state].isActive }

    func onEnd(in interpreter: Interpreter, _ cleanup: @escaping ScheduledWork.Action) throws {
        guard isActive(in: interpreter) else { return try cleanup(interpreter) }
        interpreter.change(state) { $0.cleanups.append(cleanup) }
    }

    /// A link further up, which ends when this one does.
    func upstream(in interpreter: Interpreter) throws -> Subscription {
        let link = Subscription(in: interpreter)
        try onEnd(in: interpreter) { try link.cancel(in: $0) }
        return link
    }

    package func cancel(in interpreter: Interpreter) throws {
        let cleanups: [ScheduledWork.Action] = interpreter[state].cleanups
        interpreter.change(state) { $0 = State(isActive: false) }
        for cleanup in cleanups { try interpreter.nested { try cleanup(interpreter) } }
    }

    /// Nothing more arrives from this moment, though no code may run in the middle of a write.
    package func release(in interpreter: Interpreter) {
        guard isActive(in: interpreter) else { return }
        interpreter.change(state) { $0.isActive = false }
        interpreter.schedule(WorkOrigin("cancel", at: interpreter.position)) { try cancel(in: $0) }
    }
}
