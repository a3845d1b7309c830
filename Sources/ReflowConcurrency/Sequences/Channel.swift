import ReflowInterpreter

/// Results on their way to the tasks that take them: the buffer of a stream, or of a task group.
struct Channel: Sendable {
    enum Buffering: Sendable {
        case unbounded
        case newest(Int)
        case oldest(Int)

        /// From `.bufferingNewest(1)` and the like.
        init(_ policy: Value?) {
            let (name, payload) = (policy?.unwrapped ?? .void).namedCase
            let count: Int = max(0, payload.first?.asInt ?? 0)
            self = name == "bufferingNewest" ? .newest(count) : name == "bufferingOldest" ? .oldest(count) : .unbounded
        }
    }

    private struct State: Sendable {
        var buffer: ArraySlice<WorkResult> = []
        var takers: ArraySlice<Waker> = []
        var isClosed: Bool = false
    }

    private let state: Stored<State>
    private let buffering: Buffering

    init(buffering: Buffering = .unbounded, in interpreter: Interpreter) {
        state = Stored(State(), in: interpreter)
        self.buffering = buffering
    }

    var serial: UInt64 { state.serial }

    func isEmpty(in interpreter: Interpreter) -> Bool { interpreter[state].buffer.isEmpty }

    func isClosed(in interpreter: Interpreter) -> Bool { interpreter[state].isClosed }

    /// A value comes wrapped, as `next()` gives it. The result is what a full buffer had to drop.
    @discardableResult
    func put(_ result: WorkResult, in interpreter: Interpreter) -> WorkResult? {
        guard !isClosed(in: interpreter) else { return nil }
        if let taker = interpreter.change(state, { $0.takers.popFirst() }) {
            taker.resume(with: result, in: interpreter)
            return nil
        }
        return interpreter.change(state) { state in
            state.buffer.append(result)
            switch (buffering, result) {
            case (.newest(let limit), .success) where state.buffer.count > limit: return state.buffer.removeFirst()
            case (.oldest(let limit), .success) where state.buffer.count > limit: return state.buffer.removeLast()
            default: return nil
            }
        }
    }

    func room(in interpreter: Interpreter) -> Int {
        switch buffering {
        case .unbounded: .max
        case .newest(let limit), .oldest(let limit): limit - interpreter[state].buffer.count
        }
    }

    /// What is in the buffer can still be taken.
    func close(in interpreter: Interpreter) {
        let takers: ArraySlice<Waker> = interpreter[state].takers
        interpreter.change(state) { ($0.isClosed, $0.takers) = (true, []) }
        for taker in takers { taker.resume(with: .success(.null), in: interpreter) }
    }

    func take(waitingFor event: String, in interpreter: Interpreter) throws -> Value {
        if let result = interpreter.change(state, { $0.buffer.popFirst() }) { return try result.get() }
        guard !isClosed(in: interpreter) else { return .null }
        return try interpreter.suspend(for: .event(event)) { waker in
            interpreter.change(state) { $0.takers.append(waker) }
        }
    }
}
