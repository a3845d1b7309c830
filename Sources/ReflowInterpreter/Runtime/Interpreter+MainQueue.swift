extension Interpreter {
    /// Runs `work` with the main queue held, and hands over what was queued meanwhile.
    package func holdingMainQueue<Output>(_ work: () throws -> Output) rethrows -> (
        output: Output, queued: [QueuedWork]
    ) {
        heldWork = []
        defer { heldWork = nil }
        return (try work(), heldWork ?? [])
    }

    func enqueue(_ function: Function) throws -> Value {
        guard heldWork != nil else { return try invoke(function) }
        try charge(16)
        heldWork?.append(QueuedWork(function: function, position: position))
        recording.hasEffects = true
        return .void
    }
}
