/// What an `async` built-in is made of. A wait unwinds the built-in, so all that comes after one goes in a closure.
extension Interpreter {
    /// Makes the running task wait. `register` hands the waker to whatever will end the wait.
    ///
    /// A wait for the clock needs no `cause`. With `ifCancelled`, cancelling the task ends the wait with that result.
    package func suspend(for cause: Wait.Cause?, ifCancelled: WorkResult? = nil, _ register: (Waker) throws -> Void)
        throws -> Value
    {
        guard let task = running.task else {
            return relying(on: unknown("await", "this is outside any task, so it cannot wait for its result"))
        }
        let waker = Waker(task: task, ticket: heap.tick())
        func wait() throws -> Value {
            if waker.isWaiting(in: self) { try register(waker) }
            if let cause, waker.isWaiting(in: self) {
                heap.schedule.blocked[task.serial] = Wait(origin: task.origin, cause: cause, position: position)
            }
            throw Suspension()
        }
        change(task.state) { $0.ticket = waker.ticket }
        guard let ifCancelled else { return try wait() }
        return try handlingCancellation(wait) { waker.resume(with: ifCancelled, in: $0) }
    }

    /// Runs `work`, and then `next` with its result, however long that takes to come.
    package func awaiting(
        _ work: () throws -> Value, then next: @escaping @Sendable (WorkResult, Interpreter) throws -> Value
    ) throws -> Value {
        try next(try resuming(with: { try next($0.result, $1) }) { try catching(work) }, self)
    }

    /// Runs `round` until it gives a wrapped value, which is the result, and not `nil`.
    package func repeating(_ round: @escaping Operation) throws -> Value {
        let rest: @Sendable (CallEnding, Interpreter) throws -> Value = { ending, interpreter in
            if case .wrapped(let value) = try ending.result.get() { value } else { try interpreter.repeating(round) }
        }
        while true {
            try charge(4)
            if case .wrapped(let value) = try resuming(with: rest, { try round(self) }) { return value }
        }
    }

    /// Calls a closure that may write to its arguments.
    package func invoke(_ function: Function, updating arguments: inout [Argument]) throws -> Value {
        try invoke(function, &arguments)
    }

    /// Calls a method that may both wait and mutate the value in the cell.
    package func callAwaiting(_ name: Symbol, onValueIn cell: Cell) throws -> Value {
        var (receiver, arguments): (Value, [Argument]) = (peek(cell), [])
        defer { write(receiver, to: cell) }
        return try resuming { ending, interpreter in
            if let changed = ending.receiver { interpreter.write(changed, to: cell) }
            return try ending.result.get()
        } _: {
            try invokeMethod(name, on: &receiver, &arguments)
        }
    }

    /// `handler` runs if the task is cancelled before `work` has ended.
    package func handlingCancellation(_ work: () throws -> Value, with handler: @escaping ScheduledWork.Action) throws
        -> Value
    {
        guard let task = running.task else { return try work() }
        if task.isCancelled(in: self) { try handler(self) }
        change(task.state) { $0.cancellationHandlers.append(handler) }
        return try awaiting(work) { result, interpreter in
            interpreter.change(task.state) { _ = $0.cancellationHandlers.popLast() }
            return try result.get()
        }
    }

    private func resuming<Output>(
        with rest: @escaping @Sendable (CallEnding, Interpreter) throws -> Value, _ work: () throws -> Output
    ) throws -> Output {
        do {
            return try work()
        } catch var suspension as Suspension {
            suspension.continuations.append(.native(rest))
            throw suspension
        }
    }
}
