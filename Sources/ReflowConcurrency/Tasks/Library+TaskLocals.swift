import ReflowInterpreter

private struct TaskLocalValue: LiveValue {
    static let typeName: Symbol = "TaskLocal"

    let serial: UInt64
    let fallback: Value
}

/// It is passed on to new tasks, but changes no order.
enum Priority: Int, NativeValue, CaseIterable {
    static let typeName: Symbol = "TaskPriority"
    /// Its key among the task-local values.
    static let key: UInt64 = 0

    case background = 9
    case low = 17
    case medium = 21
    case high = 25
}

extension Library {
    mutating func addTaskLocals() {
        define(cases: Priority.self, conformances: ["Comparable"]) { type in
            type.constant("utility: TaskPriority", Priority.low)
            type.constant("userInitiated: TaskPriority", Priority.high)
            type.reading("rawValue: UInt8") { (priority: Priority) in Value.sized(priority.rawValue, .uint8) }
        }
        extend(SourceTask.typeName) { type in
            type.staticProperty("currentPriority: TaskPriority") {
                $0.interpreter.taskLocals[Priority.key] ?? Value(Priority.high)
            }
        }
        function("withUnsafeCurrentTask(body: (Task?) throws -> T) -> T") { call in
            let task: Value = .optional(call.interpreter.currentTask.map { Value($0) })
            return try call.interpreter.invoke(call.requiredClosure("body"), with: task)
        }
        define(TaskLocalValue.typeName) { type in
            type.initializer("init(wrappedValue: Value)", keepsOptionals: true) { call in
                let serial: UInt64 = call.interpreter.makeCell(.void).serial
                return Value(TaskLocalValue(serial: serial, fallback: try call.requiredValue("wrappedValue")))
            }
            let get: NativeFunction = { call in
                let local: TaskLocalValue = try call.this()
                return call.interpreter.taskLocals[local.serial] ?? local.fallback
            }
            type.property("wrappedValue", get)
            type.method("get()", get)
            type.property("projectedValue") { $0.receiver }
            type.method("withValue(_ value: Value, operation: () async throws -> T) -> T", keepsOptionals: true) {
                call in
                let (local, interpreter) = (try call.this(TaskLocalValue.self), call.interpreter)
                let value: Value = try interpreter.coerce(call.requiredValue(), like: local.fallback)
                let operation: Function = try call.requiredClosure("operation")
                let outer: Value? = interpreter.taskLocals.updateValue(value, forKey: local.serial)
                return try interpreter.awaiting {
                    try interpreter.invoke(operation)
                } then: { result, interpreter in
                    interpreter.taskLocals[local.serial] = outer
                    return try result.get()
                }
            }
        }
    }
}
