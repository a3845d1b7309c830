/// Starting tasks and going on with them.
extension Interpreter {
    package typealias Operation = @Sendable (Interpreter) throws -> Value

    package var currentTask: SourceTask? { running.task }

    /// The values that are bound for the running code, and for the tasks that it starts.
    package var taskLocals: [UInt64: Value] {
        get { running.taskLocals }
        set { running.taskLocals = newValue }
    }

    /// The task starts when the queue comes to it.
    package func startTask(_ origin: WorkOrigin, _ operation: @escaping Operation) -> SourceTask {
        let task: SourceTask = makeTask(origin, operation)
        schedule(origin) { try $0.resume(task, with: .success(.void)) }
        return task
    }

    /// The task runs now, up to its first wait.
    package func runTask(_ origin: WorkOrigin, _ operation: @escaping Operation) throws -> SourceTask {
        let task: SourceTask = makeTask(origin, operation)
        try containingTraps(in: origin) { try resume(task, with: .success(.void)) }
        return task
    }

    /// Runs code that stands outside any task, such as a typed expression. If it waits, the clock moves on for it.
    func finish(_ code: Code, self receiver: Value) throws -> Value {
        let operation: Operation = { interpreter in
            var (receiver, arguments): (Value, [Argument]) = (receiver, [])
            return try interpreter.run(code, self: &receiver, arguments: &arguments)
        }
        guard code.layout.mayWait else { return try operation(self) }
        let task: SourceTask = makeTask(WorkOrigin("await", at: code.position), operation)
        try resume(task, with: .success(.void))
        try runClock { task.result(in: self) == nil }
        if let result = task.result(in: self) { return try result.get() }
        let request: Wait? = heap.schedule.waits.first { $0.cause == .network }
        let cause: String = request == nil ? "something that never happens" : "the network, which never answers here"
        throw RuntimeError(.limit, "this waits for \(cause)", at: request?.position ?? code.position)
    }

    func resume(_ task: SourceTask, with result: WorkResult) throws {
        let outer = (running.task, taskLocals)
        (running.task, taskLocals) = (task, self[task.state].taskLocals)
        defer { (running.task, taskLocals) = outer }
        var rest: ArraySlice<Suspension.Continuation> = self[task.state].continuations[...]
        for guess in self[task.state].guesses { keep(guess) }
        var ending = CallEnding(result: result)
        while let next = rest.popFirst() {
            do {
                ending = try nested { try proceed(with: next, after: ending) }
            } catch let suspension as Suspension {
                try charge(rest.count)
                return change(task.state) {

                    $0.continuations = suspension.continuations + rest
                    ($0.guesses, $0.taskLocals) = (guesses, taskLocals)

                }
            }
        }
        let handlers = self[task.state].completionHandlers
        change(task.state) { $0 = SourceTask.State(result: ending.result, isCancelled: $0.isCancelled) }
        for handler in handlers { try handler(ending.result, self) }
    }

    private func makeTask(_ origin: WorkOrigin, _ operation: @escaping Operation) -> SourceTask {
        steps &+= 48
        let start: Suspension.Continuation = .native { _, interpreter in try operation(interpreter) }
        return SourceTask(
            origin: origin, state: Stored(SourceTask.State(continuations: [start], taskLocals: taskLocals), in: self))
    }

    private func proceed(with continuation: Suspension.Continuation, after ending: CallEnding) throws -> CallEnding {
        switch continuation {
        case .frame(let suspended): try resume(suspended, after: ending)
        case .native(let body): CallEnding(result: try catching { try body(ending, self) })
        }
    }

    package func catching(_ work: () throws -> Value) throws -> WorkResult {
        do { return .success(try work()) } catch let error as ThrownError { return .failure(error) }
    }
}
