/// What a stretch of evaluation read and decided. See `Interpreter.record`.
package struct Recording: Sendable {
    package struct Read: Sendable {
        let cell: Cell
        let version: UInt64
    }

    /// How far it had got at some moment.
    typealias Mark = (reads: Int, conditions: Int)

    /// The most conditions, and the most warnings, that are kept.
    private static var cap: Int { 64 }

    package var reads: [Read] = []
    /// The leaf conditions in the order of evaluation.
    package private(set) var conditions: [ConditionRecord] = []
    /// The warnings raised, also those that an earlier evaluation had raised already.
    package private(set) var warnings: [SourceWarning] = []
    /// Whether it made an object, wrote a cell, drew a random number or printed, so that running it again would show.
    package internal(set) var hasEffects: Bool = false
    /// Cells made after this moment are the recorded code's own.
    let start: UInt64

    init(start: UInt64 = 0) { self.start = start }

    mutating func add(_ read: Read) {
        if !reads.suffix(8).contains(where: { $0.cell === read.cell }) { reads.append(read) }
    }

    var mark: Mark { (reads.count, conditions.count) }

    /// Making an object or a global is no reason to run again when it changes, and its conditions explain no layout.
    mutating func forgetMaking(of cells: [Cell], since mark: Mark) {
        conditions.removeSubrange(mark.conditions...)
        guard reads.count > mark.reads else { return }
        // The parts that its initializer made are younger than its own cells.
        let oldest: UInt64 = cells.first?.serial ?? .max
        let kept: [Read] = reads[mark.reads...].filter { $0.cell.serial < oldest }
        reads.replaceSubrange(mark.reads..., with: kept)
    }

    /// A loop's repeats are left out, so that they do not use up the cap.
    func wants(_ site: ConditionSite, outcome: Int) -> Bool {
        conditions.count < Self.cap && !conditions.suffix(4).contains { $0.site === site && $0.outcome == outcome }
    }

    mutating func add(_ condition: ConditionRecord) {
        if wants(condition.site, outcome: condition.outcome) { conditions.append(condition) }
    }

    mutating func add(contentsOf other: Recording) {
        for read in other.reads { add(read) }
        for condition in other.conditions { add(condition) }
        for warning in other.warnings { add(warning) }
        if other.hasEffects { hasEffects = true }
    }

    mutating func add(_ warning: SourceWarning) {
        if let index = warnings.firstIndex(of: warning) {
            if warning.isReliedOn { warnings[index].isReliedOn = true }
        } else if warnings.count < Self.cap * (warning.isReliedOn ? 2 : 1) {
            warnings.append(warning)
        }
    }
}
