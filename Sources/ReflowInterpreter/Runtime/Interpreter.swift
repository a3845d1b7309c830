/// Evaluates a program for one transaction, on one thread. Make and use it inside `LargeStack.run`.
///
/// To commit, keep `takeHeap()`. To roll back, drop the interpreter: the heap it started from is untouched.
package final class Interpreter {
    package let program: Program
    package let library: Library
    package let limits: Limits
    /// Whatever the host's native functions need to reach.
    package var host: AnyObject?
    /// An identifier such as `en_US`.
    package var locale: String = "en_US"
    /// Reads a file of the app's bundle by name, such as `missions.json`. It is source's only way to the disk.
    package var readResource: (String) -> [UInt8]? = { _ in nil }
    /// Translates a literal, for `String(localized:)` and `NSLocalizedString`.
    package var localize: (StringLiteral) -> String = { $0.text }
    /// The call that is being evaluated.
    package internal(set) var position: SourcePosition = .nowhere
    /// Where the expression stands, after a view builder whose block is a single expression.
    package var builtPosition: SourcePosition = .nowhere
    /// What was guessed, once for each place.
    package internal(set) var warnings: [Warning] = []
    /// What source has printed, up to a cap.
    package internal(set) var output: String = ""
    /// How many writes have changed a cell.
    package internal(set) var changeCount: Int = 0

    let interruption: Interruption?
    let stackFloor: UInt = LargeStack.floor
    var heap: Heap
    var epoch: Cell.Epoch = Cell.Epoch()
    var steps: Int = 0
    var hostSteps: Int = 0
    /// The step count at which limits and interruption are next looked at.
    var checkpoint: Int = 0
    var depth: Int = 0
    var silence: Int = 0
    var warned: Set<Warning> = []
    var recording: Recording = Recording()
    var isRecording: Bool = false
    var lineages: SymbolTable<Lineage> = SymbolTable()
    /// Globals whose initial value is being evaluated.
    var initializing: Set<UInt64> = []
    /// Properties whose observers are running, and so do not fire again.
    var observing: [UInt64] = []

    package init(
        program: Program, library: Library, heap: Heap = Heap(), limits: Limits = Limits(),
        interruption: Interruption? = nil
    ) {
        self.program = program
        self.library = library
        self.heap = heap
        self.limits = limits
        self.interruption = interruption
        if heap.program !== program.identity {
            self.heap.globals = [:]
            self.heap.program = program.identity
        }
    }

    /// The heap as it is now. Going on with this interpreter does not change the copy.
    package func takeHeap() -> Heap {
        epoch = Cell.Epoch()
        heap.prune()
        return heap
    }

    /// Counts the host's own work against its step limit, and notices an interruption.
    package func spend(_ count: Int = 1) throws {
        hostSteps &+= count
        guard hostSteps <= limits.hostSteps else { throw tooLong(limits.hostSteps) }
        if interruption?.isRequested == true { try checkLimits() }
    }

    @inline(__always)
    func charge(_ count: Int = 1) throws {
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

    package func trap(_ message: String) -> RuntimeError { RuntimeError(.trap, message, at: position) }

    package func warn(_ message: String, at position: SourcePosition? = nil) {
        steps &+= 12
        guard silence == 0 else { return }
        let warning: Warning = Warning(message: message, position: position ?? self.position)
        if isRecording, recording.warnings.count < 64, !recording.warnings.contains(warning) {
            recording.warnings.append(warning)
        }
        if warned.insert(warning).inserted { warnings.append(warning) }
    }

    /// Runs work that cannot affect layout, without warnings.
    package func silently<Output>(_ work: () throws -> Output) rethrows -> Output {
        silence += 1
        defer { silence -= 1 }
        return try work()
    }

    /// Warns that `name` is not known, and gives the value that stands for it.
    package func unknown(_ name: String, _ message: String? = nil) -> Value {
        warn(message ?? "unknown name '\(name)'")
        return .unknown(Unknown(name: name, position: position))
    }

    /// Accounts for making a string or collection of `count` items.
    func allocate(_ count: Int, bytesEach: Int = MemoryLayout<Value>.stride) throws {
        try checkSize(count, bytesEach: bytesEach)
        try charge(max(count, 0) * bytesEach / 24)
    }

    func checkSize(_ count: Int, bytesEach: Int = MemoryLayout<Value>.stride) throws {
        guard count > limits.bytes / max(bytesEach, 1) else { return }
        throw RuntimeError(.limit, "a string or collection grew past \(limits.bytes >> 20) MiB", at: position)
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
