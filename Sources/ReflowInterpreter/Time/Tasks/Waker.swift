/// The means to end one wait of one task.
package struct Waker: Sendable {
    let task: SourceTask
    let ticket: UInt64

    /// Whether the task is still in that wait.
    package func isWaiting(in interpreter: Interpreter) -> Bool { interpreter[task.state].ticket == ticket }

    /// Queues the task to go on with this result, unless something else has ended the wait.
    package func resume(with result: WorkResult, in interpreter: Interpreter) {
        guard end(in: interpreter) else { return }
        interpreter.schedule(task.origin) { [task] in try $0.resume(task, with: result) }
    }

    package func resume(after seconds: Double, in interpreter: Interpreter) {
        let alarm: UInt64 = interpreter.schedule(task.origin, after: seconds) { interpreter in
            if end(in: interpreter) { try interpreter.resume(task, with: .success(.void)) }
        }
        interpreter.change(task.state) { $0.alarm = alarm }
    }

    private func end(in interpreter: Interpreter) -> Bool {
        guard isWaiting(in: interpreter) else { return false }
        let alarm: UInt64? = interpreter.change(task.state) { state in
            state.ticket = nil
            return state.alarm.take()
        }
        if let alarm { interpreter.unschedule(alarm) }
        interpreter.endWait(task.serial)
        return true
    }
}
