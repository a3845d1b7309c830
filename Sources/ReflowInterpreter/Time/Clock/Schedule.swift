/// The virtual clock and all that waits on it. It is part of the heap, so a copy goes on by itself.
package struct Schedule: Sendable {
    /// Nanoseconds since the view was opened.
    package internal(set) var now: Int = 0
    /// First in, first out.
    var ready: ArraySlice<ScheduledWork> = []
    /// The latest first, so that the next is cheap to take.
    var timed: [ScheduledWork] = []
    /// What waits for something other than the clock, by the serial number of the one that waits.
    var blocked: [UInt64: Wait] = [:]
    /// The subjects that hear of writes, by the serial number of a `@Published` property's cell or of its object.
    var watchers: [UInt64: Value] = [:]
    var hasLeases: Bool = false

    /// When the next work falls due.
    package var nextMoment: Int? { timed.last?.due }

    /// What waits for the clock, soonest first, and then the rest, oldest first.
    package var waits: [Wait] {
        timed.reversed().compactMap(\.wait) + blocked.sorted { $0.key < $1.key }.map(\.value)
    }

    /// About 30 years is as good as for ever, and keeps sums from overflowing.
    package static func nanoseconds(_ seconds: Double) -> Int {
        seconds > 0 ? Int((min(seconds, 1e9) * 1e9).rounded()) : 0
    }

    package mutating func advance(to moment: Int) {
        now = max(now, moment)
        while let work = timed.last, work.due <= now { ready.append(timed.removeLast()) }
    }

    /// Of two that are due together, the one added first runs first.
    mutating func add(_ work: ScheduledWork) {
        guard work.due > now else { return ready.append(work) }
        timed.insert(work, at: timed.lastIndex { $0.due > work.due }.map { $0 + 1 } ?? 0)
    }
}
