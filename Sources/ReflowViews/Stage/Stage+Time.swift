import ReflowInterpreter

/// The virtual clock, which moves only when it is told to.
extension Stage {
    /// What one `wait` may cost in all, and what each moment in it costs besides its work.
    private static let waitSteps: Int = 30_000_000
    private static let stepsPerMoment: Int = 1_500

    /// Seconds since the view was opened.
    package var time: Double { Double(heap.schedule.now) / 1e9 }

    /// What has started and not ended: first what waits for the clock, soonest first.
    package var waits: [PendingWork] {
        heap.schedule.waits.map { PendingWork($0, now: heap.schedule.now, in: project) }
    }

    /// Moves the clock, and lays out at each moment on the way at which work falls due. `settle` shows the end.
    package mutating func wait(seconds: Double) throws(StageError) {
        let end: Int = heap.schedule.now + Schedule.nanoseconds(seconds)
        let start: Double = time
        var steps: Int = 0
        while let moment = heap.schedule.nextMoment, moment < end {
            guard steps <= Self.waitSteps else {
                let reached: Double = ((time - start) * 1000).rounded(.down) / 1000
                let message: String = "this keeps too busy to play for that long. Wait at most \(reached) s at a time"
                throw StageError(.runtime, message, at: waits.first?.location)
            }
            heap.schedule.advance(to: moment)
            steps += try settleUnseen() + Self.stepsPerMoment
        }
        heap.schedule.advance(to: end)
    }
}
