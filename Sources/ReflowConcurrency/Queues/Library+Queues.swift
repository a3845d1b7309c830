import ReflowInterpreter

/// A dispatch queue, an operation queue or a run loop. They all feed the one queue of the virtual clock.
struct QueueValue: NativeValue, Equatable {
    static let typeName: Symbol = "DispatchQueue"

    var typeName: Symbol = QueueValue.typeName
    var label: String = "com.apple.main-thread"

    var nativeDescription: String { "\(typeName)(\(label))" }
}

extension Library {
    private static let queueOptions: String = "qos _: DispatchQoS = .unspecified, flags _: DispatchWorkItemFlags = []"

    mutating func addQueues() {
        define("DispatchQueue", conformances: ["Scheduler"], Self.defineDispatchQueue)
        define("OperationQueue", conformances: ["Scheduler"]) { type in
            type.constant("main: OperationQueue; current: OperationQueue?", QueueValue(typeName: "OperationQueue"))
            type.initializer("init()") { _ in Value(QueueValue(typeName: "OperationQueue", label: "")) }
            type.method("addOperation(_ block: () -> Void)") { try $0.enqueue("OperationQueue.addOperation", nil) }
        }
        define("RunLoop", conformances: ["Scheduler"]) { type in
            type.constant("main: RunLoop; current: RunLoop", QueueValue(typeName: "RunLoop"))
            type.method("perform(_ block: () -> Void)") { try $0.enqueue("RunLoop.perform", nil) }
            type.method("add(_ timer: Timer, forMode _: RunLoop.Mode)") { call in
                (try call.required() as TimerValue).start(in: call.interpreter)
                return .void
            }
        }
        define("Scheduler", isProtocol: true) { type in
            type.method("schedule(_ action: () -> Void)") { try $0.enqueue("schedule", nil) }
        }
        define("ImmediateScheduler", conformances: ["Scheduler"]) {
            $0.constant("shared: ImmediateScheduler", QueueValue(typeName: "ImmediateScheduler"))
        }
        for name in ["DispatchQueue", "RunLoop", "OperationQueue"] {
            alias(Symbol(name + ".SchedulerTimeType.Stride"), for: Delay.typeName)
        }
        define("Thread") { $0.constant("isMainThread: Bool", true) }
        function("dispatchPrecondition(condition _: DispatchPredicate)") { _ in .void }
    }

    @Sendable private static func defineDispatchQueue(_ type: inout NativeMembers) {
        type.constant("main: DispatchQueue", QueueValue())
        type.staticMethod("global(qos _: DispatchQoS.QoSClass = .default) -> DispatchQueue") { _ in
            Value(QueueValue(label: "com.apple.root.default-qos"))
        }
        type.initializer(
            """
            init(label: String, qos _: DispatchQoS = .unspecified, attributes _: Attributes = [],
                autoreleaseFrequency _: AutoreleaseFrequency = .inherit, target _: DispatchQueue? = nil)
            """
        ) { Value(QueueValue(label: try $0.requiredValue("label").asString ?? "")) }
        type.reading("label: String") { (queue: QueueValue) in queue.label }
        type.method("sync(flags _: DispatchWorkItemFlags = [], execute work: () throws -> T) -> T") {
            try $0.interpreter.invoke($0.requiredClosure("execute"))
        }
        type.method("async(group: DispatchGroup? = nil, \(queueOptions), execute work: () -> Void)") { call in
            let isMain: Bool = try call.this() == QueueValue()
            let group: WorkGroup? = try call.optional("group")
            let work: ScheduledWork.Action = try call.work("execute")
            group?.enter(in: call.interpreter)
            call.interpreter.schedule(call.origin(isMain ? "DispatchQueue.main.async" : "DispatchQueue.async")) {
                try work($0)
                try group?.leave(in: $0)
            }
            return .void
        }
        for label: Symbol in ["deadline", "wallDeadline"] {
            type.method("asyncAfter(\(label): DispatchTime, \(queueOptions), execute work: () -> Void)") {
                try $0.enqueue("asyncAfter", "execute", after: $0.delay(until: label))
            }
        }
        type.staticMethod("concurrentPerform(iterations: Int, execute work: (Int) -> Void)") { call in
            let count: Int = try call.checkedCount(call.required("iterations"))
            let work: Function = try call.requiredClosure("execute")
            for index in 0..<count { _ = try call.interpreter.invoke(work, with: .int(index)) }
            return .void
        }
    }
}

extension Call {
    /// A closure or a `DispatchWorkItem`.
    mutating func work(_ label: Symbol?) throws -> ScheduledWork.Action {
        if let item = peek(label)?.native(WorkItem.self) {
            _ = value(label)
            return item.perform
        }
        let function: Function = try requiredClosure(label)
        return { _ = try $0.invoke(function) }
    }

    fileprivate mutating func enqueue(_ name: Symbol, _ label: Symbol?, after delay: Double = 0) throws -> Value {
        interpreter.schedule(origin(name), after: delay, try work(label))
        return .void
    }
}
