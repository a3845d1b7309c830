import ReflowInterpreter

private struct SemaphoreValue: LiveValue {
    static let typeName: Symbol = "DispatchSemaphore"

    let count: Stored<Int>

    var serial: UInt64 { count.serial }
}

/// The waits that hold up a thread.
extension Library {
    mutating func addSemaphores() {
        let waiting: String = "wait(); wait(timeout _: DispatchTime); wait(wallTimeout _: DispatchTime)"
        define(SemaphoreValue.typeName) { type in
            type.initializer("init(value: Int)") {
                Value(SemaphoreValue(count: Stored(try $0.checkedCount($0.required("value")), in: $0.interpreter)))
            }
            type.method("signal() -> Int") { call in
                call.interpreter.change(try call.this(SemaphoreValue.self).count) { $0 &+= 1 }
                return .int(0)
            }
            type.method(waiting) { call in
                let (count, interpreter) = (try call.this(SemaphoreValue.self).count, call.interpreter)
                defer { interpreter.change(count) { $0 = max(0, $0 - 1) } }
                return try call.block { interpreter[count] > 0 }
            }
        }
        extend(WorkGroup.typeName) { type in
            type.method(waiting) { call in
                let (group, interpreter) = (try call.this(WorkGroup.self), call.interpreter)
                return try call.block { group.isIdle(in: interpreter) }
            }
        }
    }
}

extension Call {
    /// Runs the work that is due, as other threads would meanwhile. The clock cannot move inside a call.
    fileprivate func block(until isDone: () -> Bool) throws -> Value {
        while !isDone(), let work = interpreter.takeReadyWork() { try interpreter.perform(work) }
        if !isDone() {
            interpreter.warn("this wait would hold up its thread, but here it goes on at once", at: position)
        }
        return .implicit(MemberChain([.member(isDone() ? "success" : "timedOut")], at: position))
    }
}
