import ReflowLayout
import ReflowViews

extension Session {
    /// Lays out again after a command has changed the stage or the environment, and reports the difference.
    mutating func settle(_ report: inout Report, saving entry: Journal.Entry?, tellsWaits: Bool = true) throws {
        pendingEntry = entry
        state.stage.window = environment.window
        guard root != nil else { return }
        let before: NamedSnapshot? = shown
        let after = NamedSnapshot(try state.stage.settle(), in: environment, after: before)
        let change = Change(from: before, to: after)
        change.passOnNames()
        state.shown = after
        state.lastStep = SessionState.Step(command: report.command, change: change)
        report.change = change
        for warning in after.snapshot.warnings where !state.toldWarnings.contains(warning) {
            state.toldWarnings.insert(warning)
            report.warnings.append(warning)
        }
        if tellsWaits { tellWaits(besides: before == nil ? [] : state.toldWaits, in: after, &report) }
        state.toldWaits = state.stage.waits
        remark(on: change, &report)
    }

    /// Applies a change to the environment. If nothing moves, says why, in the words of `reason` where it has any.
    mutating func changeEnvironment(
        _ arguments: Arguments, _ report: inout Report, reason: (NamedSnapshot) -> Markup? = { _ in nil },
        _ edit: (inout Environment) throws -> Void
    ) throws {
        let earlier: Environment = environment
        try edit(&state.environment)
        try keepWithinLimits(from: earlier, &report)
        try settle(&report, saving: .environment(arguments.command))
        guard let shown, report.change?.isEmpty == true else { return }
        let cause: Markup? = earlier == environment ? "that is how it was already." : reason(shown)
        report.say("Nothing moved: \(cause ?? "no view's frame depends on that.")")
    }

    /// Settles after a change of state. If nothing moves, says why.
    mutating func settleState(_ arguments: Arguments, _ report: inout Report, reason: (Session) -> Markup) throws {
        try settle(&report, saving: .state(arguments.command))
        guard let change = report.change, change.isEmpty else { return }
        guard let (index, distance) = change.firstShift else { return report.say("Nothing moved: \(reason(self))") }
        let way = "\(distance.x.signedPoints), \(distance.y.signedPoints)"
        report.say(
            "No frame changed, but an offset draws \(change.after.name(of: index), .name) \(way) from where it was.")
    }

}
