import ReflowFiles
import ReflowSession

/// The scripts that are under way, each inside the one before.
struct RunningScripts {
    /// Scripts that each run the next one twice would otherwise take for ever without being a cycle.
    private static let runLimit: Int = 1000

    private var paths: [String] = []
    private var runCount: Int = 0

    var isEmpty: Bool { paths.isEmpty }

    mutating func enter(_ path: String) throws(CommandError) {
        let real: String = Disk.absolutePath(path)
        if let first = paths.firstIndex(of: real) {
            let cycle: String = (paths[first...] + [real]).map(Path.name(of:)).joined(separator: " → ")
            throw CommandError("a script cannot run itself: \(cycle).")
        }
        runCount = paths.isEmpty ? 1 : runCount + 1
        guard runCount <= Self.runLimit else {
            throw CommandError("one script may run at most \(Self.runLimit) others.")
        }
        paths.append(real)
    }

    mutating func leave() { _ = paths.popLast() }
}
