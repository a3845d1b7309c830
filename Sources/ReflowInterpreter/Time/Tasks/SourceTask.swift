/// A value, or the error that source threw instead.
package typealias WorkResult = Result<Value, ThrownError>

/// A task of the interpreted program. While it waits, its calls are data in the heap.
package struct SourceTask: LiveValue {
    package static let typeName: Symbol = "Task"

    struct State: Sendable {
        var result: WorkResult?
        var isCancelled: Bool = false
        /// What is left to do, innermost first.
        var continuations: [Suspension.Continuation] = []
        /// Those that it had relied on when it began to wait.
        var guesses: [SourceWarning] = []
        var taskLocals: [UInt64: Value] = [:]
        /// Names the wait that it is in, so that only the first answer counts.
        var ticket: UInt64?
        /// The scheduled work that ends its sleep.
        var alarm: UInt64?
        var cancellationHandlers: [ScheduledWork.Action] = []
        var completionHandlers: [@Sendable (WorkResult, Interpreter) throws -> Void] = []
    }

    package let origin: WorkOrigin
    let state: Stored<State>

    package var serial: UInt64 { state.serial }

    package func isCancelled(in interpreter: Interpreter) -> Bool { interpreter[state].isCancelled }

    package func result(in interpreter: Interpreter) -> WorkResult? { interpreter[state].result }

    /// As in Swift, this only tells the task, which goes on until it looks.
    package func cancel(in interpreter: Interpreter) throws {
        let old: State = interpreter[state]
        guard !old.isCancelled else { return }
        interpreter.change(state) { $0.isCancelled = true }
        for handler in old.cancellationHandlers.reversed() { try interpreter.nested { try handler(interpreter) } }
    }

    /// The task must not have ended yet.
    package func onCompletion(
        in interpreter: Interpreter, _ handler: @escaping @Sendable (WorkResult, Interpreter) throws -> Void
    ) {
        interpreter.change(state) { $0.completionHandlers.append(handler) }
    }
}
