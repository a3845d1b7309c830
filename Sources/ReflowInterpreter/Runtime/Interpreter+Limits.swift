/// Counting work, so that no source runs for ever.
extension Interpreter {
    /// Counts the host's own work against its step limit, and notices an interruption.
    package func spend(_ count: Int = 1) throws {
        hostSteps &+= count
        guard hostSteps <= limits.hostSteps else { throw tooLong(limits.hostSteps) }
        if interruption?.isRequested == true { try checkLimits() }
    }

    @inline(__always)
    package func charge(_ count: Int = 1) throws {
        steps &+= count
        if steps >= checkpoint { try checkLimits() }
    }

    /// Counts the host's own recursion against the depth limit.
    @inline(__always)
    package func nested<Output>(_ work: () throws -> Output) throws -> Output {
        guard depth < limits.depth, LargeStack.address > stackFloor else { throw tooDeep() }
        depth += 1
        defer { depth -= 1 }
        return try work()
    }

    /// Accounts for making a string or collection of `count` items.
    package func allocate(_ count: Int, bytesEach: Int = MemoryLayout<Value>.stride) throws {
        try checkSize(count, bytesEach: bytesEach)
        try charge(max(count, 0) * bytesEach / 24)
    }

    package func checkSize(_ count: Int, bytesEach: Int = MemoryLayout<Value>.stride) throws {
        guard count > limits.bytes / max(bytesEach, 1) else { return }
        throw RuntimeError(.limit, "a string or collection grew past \(limits.bytes >> 20) MiB", at: position)
    }

    /// Only `Any` lets optionals nest without end, and every look at one goes through all its layers.
    func checkLayers(of optional: Value) throws {
        var (inner, layers) = (optional, 0)
        while case .wrapped(let next) = inner { (inner, layers) = (next, layers + 1) }
        if layers > 16 { throw RuntimeError(.limit, "an optional is nested \(layers) deep", at: position) }
    }

    func checkLimits() throws {
        if interruption?.isRequested == true { throw RuntimeError(.interrupted, "interrupted", at: position) }
        guard steps <= limits.steps else { throw tooLong(limits.steps) }
        checkpoint = min(steps + 4096, limits.steps) + 1
    }

    func tooLong(_ limit: Int) -> RuntimeError {
        RuntimeError(.limit, "stopped after \(limit) steps: is this an endless loop?", at: position)
    }

    func tooDeep() -> RuntimeError {
        RuntimeError(.limit, "calls are nested \(depth) deep: is this an endless recursion?", at: position)
    }
}
