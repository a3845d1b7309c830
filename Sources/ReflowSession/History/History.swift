/// The steps that `undo` can take back, and the journal of all of them. Both stay small however long a session runs.
struct History: Sendable {
    /// A class, because dropping the oldest step moves all the others.
    private final class Step: Sendable {
        let earlier: SessionState

        init(from earlier: SessionState) { self.earlier = earlier }

        /// The number of views that it keeps alive.
        var weight: Int { earlier.shown?.views.count ?? 0 }
    }

    static let stepLimit: Int = 100
    /// A session with very many views keeps fewer steps, though never under the minimum.
    private static let weightLimit: Int = 40_000
    private static let minimumSteps: Int = 3
    private static let batch: Int = 500

    private(set) var journal: Journal = Journal()
    /// One for each of the journal's last entries.
    private var steps: [Step] = []
    private var weight: Int = 0
    /// What `undo` took back since the last new step, the latest last.
    private var undone: [(state: SessionState, entry: Journal.Entry)] = []
    /// The state after the first `base.count` entries. Those after it can be shortened.
    private var base: (state: SessionState, count: Int)
    private var nextShortening: Int = History.batch

    init(origin: SessionState) {
        base = (origin, 0)
    }

    mutating func add(_ entry: Journal.Entry, from earlier: SessionState, configuration: Configuration) {
        undone = []
        journal.entries.append(entry)
        let step = Step(from: earlier)
        steps.append(step)
        weight += step.weight
        while steps.count > Self.stepLimit || (weight > Self.weightLimit && steps.count > Self.minimumSteps) {
            weight -= steps.removeFirst().weight
            retire(configuration)
        }
    }

    /// The state before the last step, and that step.
    mutating func undo(from present: SessionState) -> (state: SessionState, entry: Journal.Entry)? {
        guard let step = steps.popLast(), let entry = journal.entries.popLast() else { return nil }
        weight -= step.weight
        undone.append((present, entry))
        return (step.earlier, entry)
    }

    /// The state after the step that `undo` took back last, and that step.
    mutating func redo(from present: SessionState, configuration: Configuration)
        -> (state: SessionState, entry: Journal.Entry)?
    {
        guard let step = undone.popLast() else { return nil }
        let later = undone
        add(step.entry, from: present, configuration: configuration)
        undone = later
        return step
    }

    /// Makes the present the state that `undo` stops at.
    mutating func forgetSteps(at state: SessionState) {
        (steps, weight, undone) = ([], 0, [])
        base = (state, journal.entries.count)
    }

    /// Looks after the entries that can no longer be undone.
    private mutating func retire(_ configuration: Configuration) {
        let end: Int = journal.entries.count - steps.count
        guard let oldest = steps.first, end > 0 else { return }
        var reached: SessionState { oldest.earlier }
        if case .open = journal.entries[end - 1] {
            journal.entries.removeFirst(end - 1)
            (base, nextShortening) = ((reached, 1), Self.batch)
        } else if journal.entries[end - 1].command == nil {
            (base, nextShortening) = ((reached, end), Self.batch)
        } else if end - base.count >= nextShortening {
            let old: ArraySlice<Journal.Entry> = journal.entries[base.count..<end]
            let short: [Journal.Entry]? = Self.shortenings(of: old, reaching: reached.environment).first { entries in
                var replay = Session(configuration: configuration)
                replay.state = base.state
                let ran: Bool = entries.compactMap(\.command).allSatisfy { replay.run($0).failure == nil }
                return ran && replay.state.isEquivalent(to: reached)
            }
            if let short { journal.entries.replaceSubrange(base.count..<end, with: short) }
            nextShortening = (short ?? Array(old)).count * 2 + Self.batch
        }
    }

    /// Guesses at fewer commands with the same outcome. Only a replay can tell whether one is right.
    private static func shortenings(of entries: ArraySlice<Journal.Entry>, reaching environment: Environment)
        -> [[Journal.Entry]]
    {
        let start: Int = entries.lastIndex { if case .view = $0 { true } else { false } } ?? entries.startIndex
        let settings: [Journal.Entry] = environment.everyCommand.map(Journal.Entry.environment)
        let changes: [Journal.Entry] = entries[start...].filter { if case .environment = $0 { false } else { true } }
        let subjects: [[Int]] = changes.indices.grouped { subject(of: changes[$0].command ?? "") }
        // A toggle that is tapped twice is as it was, so the second guess keeps the parity of the taps.
        let lasts: [Int] = subjects.flatMap { $0.suffix(1) }
        let pairs: [Int] = subjects.flatMap { $0.suffix(2 - $0.count % 2) }
        let guesses: [[Journal.Entry]] = [lasts, pairs].map { $0.sorted().map { changes[$0] } + settings }
        return (guesses + [changes + settings]).filter { $0.count < min(entries.count, batch) }
    }

    /// Commands with the same subject overwrite each other.
    private static func subject(of command: String) -> String {
        let name: String = CommandText.name(of: command)
        if name == "set" { return command.split(separator: " ").prefix(2).joined(separator: " ") }
        return ["grid", "columns", "scroll"].contains(name) ? name : command
    }
}
