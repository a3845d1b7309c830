import ReflowInterpreter

struct CancellationValue: NativeValue, Equatable {
    static let typeName: Symbol = "CancellationError"

    var nativeDescription: String { "CancellationError()" }
}

/// What `async let` declares.
private struct ChildTask: LiveValue {
    static let typeName: Symbol = "AsyncLet"

    let task: SourceTask

    var serial: UInt64 { task.serial }
}

extension Library {
    static let sleeping: String = """
        sleep(for: Duration, tolerance _: Duration? = nil, clock _: C = .continuous) async throws
        sleep(until: DispatchTime, tolerance _: Duration? = nil, clock _: C = .continuous) async throws
        """
    static let taskParameters: String =
        "name _: String? = nil, priority: TaskPriority? = nil, operation: () async throws -> Success"

    mutating func addTasks() {
        define(SourceTask.typeName, conformances: ["Hashable"], Self.defineTask)
        define(CancellationValue.typeName, conformances: ["Error"]) {
            $0.initializer("init()") { _ in Value(CancellationValue()) }
        }
        define("MainActor") { type in
            type.staticMethod("run(resultType _: T.Type = T.self, body: () throws -> T) async -> T") {
                try $0.interpreter.invoke($0.requiredClosure("body"))
            }
            type.staticMethod("assumeIsolated(_ operation: () throws -> T) -> T") {
                try $0.interpreter.invoke($0.requiredClosure())
            }
            type.staticMethod("assertIsolated(_ _: String = \"\"); preconditionIsolated(_ _: String = \"\")") { _ in
                .void
            }
        }
        function("withTaskCancellationHandler(operation: () async throws -> T, onCancel: () -> Void) async -> T") {
            call in
            let (operation, handler) = try (call.requiredClosure("operation"), call.requiredClosure("onCancel"))
            let interpreter: Interpreter = call.interpreter
            return try interpreter.handlingCancellation {
                try interpreter.invoke(operation)
            } with: {
                _ = try $0.invoke(handler)
            }
        }
        function("#asyncLet") { call in
            let task: SourceTask = try call.startTask("async let", nil)
            if call.interpreter.isCancelled { try task.cancel(in: call.interpreter) }
            return Value(ChildTask(task: task))
        }
        define(ChildTask.typeName) { type in
            type.action("cancel()") { (child: ChildTask, call) in try child.task.cancel(in: call.interpreter) }
            type.property("wrappedValue") { call in
                let (task, interpreter) = (try call.this(ChildTask.self).task, call.interpreter)
                return try interpreter.handlingCancellation {
                    try task.value(in: interpreter)
                } with: {
                    try task.cancel(in: $0)
                }
            }
        }
    }

    @Sendable static func sleep(_ call: inout Call) throws -> Value {
        let seconds: Double =
            if call.has("for") { try call.seconds("for") } else if call.has("until") {
                try call.delay(until: "until")
            } else { try call.seconds(call.has("nanoseconds") ? "nanoseconds" : nil) / 1e9 }
        let interpreter: Interpreter = call.interpreter
        return try interpreter.suspend(for: nil, ifCancelled: call.cancellation) {
            $0.resume(after: seconds, in: interpreter)
        }
    }

    @Sendable private static func defineTask(_ type: inout NativeMembers) {
        type.initializer("init(\(taskParameters))") { Value(try $0.startTask("Task", "operation")) }
        type.staticMethod("detached(\(taskParameters))") { Value(try $0.startTask("Task", "operation")) }
        type.staticMethod("immediate(\(taskParameters))") { call in
            let (operation, _) = (try call.requiredClosure("operation"), call.value("priority"))
            return Value(try call.interpreter.runTask(call.origin("Task")) { try $0.invoke(operation) })
        }
        type.staticMethod(
            sleeping + "\nsleep(nanoseconds: UInt64) async throws; sleep(_ duration: UInt64) async", sleep)
        type.staticMethod("yield() async") { call in
            let interpreter: Interpreter = call.interpreter
            return try interpreter.suspend(for: nil) { $0.resume(with: .success(.void), in: interpreter) }
        }
        type.staticProperty("isCancelled: Bool") { .bool($0.interpreter.isCancelled) }
        type.staticMethod("checkCancellation() throws") {
            $0.interpreter.isCancelled ? try $0.cancellation.get() : .void
        }
        type.action("cancel()") { (task: SourceTask, call) in try task.cancel(in: call.interpreter) }
        type.property("isCancelled: Bool") { .bool(try $0.this(SourceTask.self).isCancelled(in: $0.interpreter)) }
        type.property("value") { try $0.this(SourceTask.self).value(in: $0.interpreter) }
        type.property("result") { call in
            let (task, interpreter) = (try call.this(SourceTask.self), call.interpreter)
            return try interpreter.awaiting {
                try task.value(in: interpreter)
            } then: {
                try $1.resultValue($0)
            }
        }
    }
}

extension Call {
    mutating func startTask(_ name: Symbol, _ label: Symbol?) throws -> SourceTask {
        let (operation, type) = (try requiredClosure(label), typeArgument(0))
        let outer: [UInt64: Value] = interpreter.taskLocals
        defer { interpreter.taskLocals = outer }
        if self.name == "detached" { interpreter.taskLocals = [Priority.key: Value(Priority.medium)] }
        if let priority: Priority = try optional("priority") { interpreter.taskLocals[Priority.key] = Value(priority) }
        return interpreter.startTask(origin(name)) { interpreter in
            try interpreter.awaiting {
                try interpreter.invoke(operation)
            } then: {
                try $1.typed($0.get(), as: type)
            }
        }
    }
}

extension Interpreter {
    var isCancelled: Bool { currentTask?.isCancelled(in: self) == true }
}

extension SourceTask {
    fileprivate func value(in interpreter: Interpreter) throws -> Value {
        if let result = result(in: interpreter) { return try result.get() }
        return try interpreter.suspend(for: .event("another task")) { waker in
            onCompletion(in: interpreter) { waker.resume(with: $0, in: $1) }
        }
    }
}
