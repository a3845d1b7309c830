import ReflowInterpreter

/// Child tasks, whose results come in the order in which they end.
private struct TaskGroupValue: LiveValue {
    static let typeName: Symbol = "TaskGroup"

    struct State: Sendable {
        var running: [UInt64: SourceTask] = [:]
        var isCancelled: Bool = false
    }

    let state: Stored<State>
    let results: Channel
    let element: RuntimeType?

    var serial: UInt64 { state.serial }

    func isEmpty(in interpreter: Interpreter) -> Bool {
        interpreter[state].running.isEmpty && results.isEmpty(in: interpreter)
    }

    func add(_ task: SourceTask, in interpreter: Interpreter) throws {
        interpreter.change(state) { $0.running[task.serial] = task }
        if interpreter[state].isCancelled { try task.cancel(in: interpreter) }
        task.onCompletion(in: interpreter) { result, interpreter in
            interpreter.change(state) { $0.running[task.serial] = nil }
            results.put(
                try interpreter.catching { .wrapped(try interpreter.typed(result.get(), as: element)) }, in: interpreter
            )
        }
    }

    func next(in interpreter: Interpreter) throws -> Value {
        isEmpty(in: interpreter) ? .null : try results.take(waitingFor: "its child tasks", in: interpreter)
    }

    @Sendable func cancel(in interpreter: Interpreter) throws {
        interpreter.change(state) { $0.isCancelled = true }
        try interpreter.charge(interpreter[state].running.count)
        for (_, task) in interpreter[state].running.sorted(by: { $0.key < $1.key }) { try task.cancel(in: interpreter) }
    }

    /// Waits for every child, and gives `outcome` unless `passesErrors` and one of them threw.
    func drain(in interpreter: Interpreter, passesErrors: Bool, outcome: WorkResult) throws -> Value {
        let latest = Stored(outcome, in: interpreter)
        return try interpreter.repeating { interpreter in
            guard !isEmpty(in: interpreter) else { return .wrapped(try interpreter[latest].get()) }
            return try interpreter.awaiting {
                try next(in: interpreter)
            } then: { result, interpreter in
                if passesErrors, case .failure = result, case .success = interpreter[latest] {
                    interpreter.change(latest) { $0 = result }
                }
                return .null
            }
        }
    }
}

extension Library {
    mutating func addTaskGroups() {
        for kind in ["", "Throwing", "Discarding", "ThrowingDiscarding"] {
            function(
                """
                with\(kind)TaskGroup(of: Child.Type = Child.self, returning _: Output.Type = Output.self,
                    body: (inout TaskGroup) async throws -> Output) async -> Output
                """
            ) { try Self.runGroup(&$0, passesErrors: kind == "ThrowingDiscarding") }
        }
        define(TaskGroupValue.typeName, conformances: ["AsyncSequence"]) { type in
            type.action("addTask(\(Self.taskParameters))") { (group: TaskGroupValue, call) in
                try group.add(call.startTask("child task", "operation"), in: call.interpreter)
            }
            type.method("addTaskUnlessCancelled(\(Self.taskParameters)) -> Bool") { call in
                let group: TaskGroupValue = try call.this()
                guard !call.interpreter[group.state].isCancelled else { return .bool(call.rest().isEmpty) }
                try group.add(call.startTask("child task", "operation"), in: call.interpreter)
                return .bool(true)
            }
            type.method("makeAsyncIterator()") { $0.receiver }
            type.method("next() async throws") { try $0.this(TaskGroupValue.self).next(in: $0.interpreter) }
            type.method("nextResult() async") { call in
                let (group, interpreter) = (try call.this(TaskGroupValue.self), call.interpreter)
                guard !group.isEmpty(in: interpreter) else { return .null }
                return try interpreter.awaiting {
                    try group.next(in: interpreter)
                } then: {
                    .wrapped(try $1.resultValue($0.map(\.unwrappedOnce)))
                }
            }
            type.method("waitForAll() async throws") {
                try $0.this(TaskGroupValue.self).drain(in: $0.interpreter, passesErrors: true, outcome: .success(.void))
            }
            type.action("cancelAll()") { (group: TaskGroupValue, call) in try group.cancel(in: call.interpreter) }
            type.property("isEmpty: Bool") { .bool(try $0.this(TaskGroupValue.self).isEmpty(in: $0.interpreter)) }
            type.property("isCancelled: Bool") {
                .bool($0.interpreter[try $0.this(TaskGroupValue.self).state].isCancelled)
            }
        }
        for name: Symbol in ["ThrowingTaskGroup", "DiscardingTaskGroup", "ThrowingDiscardingTaskGroup"] {
            alias(name, for: TaskGroupValue.typeName)
        }
    }

    private static func runGroup(_ call: inout Call, passesErrors: Bool) throws -> Value {
        let interpreter: Interpreter = call.interpreter
        let element: RuntimeType? = if case .type(let type) = call.value("of") { type } else { nil }
        let group = TaskGroupValue(
            state: Stored(TaskGroupValue.State(), in: interpreter), results: Channel(in: interpreter), element: element)
        let body: Function = try call.requiredClosure("body")
        return try interpreter.handlingCancellation {
            try interpreter.awaiting {
                try interpreter.invoke(body, with: Value(group))
            } then: { outcome, interpreter in
                if case .failure = outcome { try group.cancel(in: interpreter) }
                return try group.drain(in: interpreter, passesErrors: passesErrors, outcome: outcome)
            }
        } with: {
            try group.cancel(in: $0)
        }
    }
}
