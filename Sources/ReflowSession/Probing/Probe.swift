import ReflowInterpreter
import ReflowViews

/// A copy of a session's stage, to be tried in other environments and thrown away.
struct Probe: Sendable {
    private(set) var stage: Stage
    private let interruption: Interruption
    private(set) var shown: NamedSnapshot

    init(_ session: Session) throws(CommandError) {
        shown = try session.requireShown()
        stage = session.state.stage
        interruption = session.configuration.interruption
    }

    @discardableResult
    mutating func move(to environment: Environment, noting reads: TraitReads? = nil) throws(CommandError)
        -> NamedSnapshot
    {
        if interruption.isRequested { throw .interrupted }
        stage.window = environment.window
        stage.window.traits.reads = reads
        do {
            shown = NamedSnapshot(try stage.settle(), in: environment, after: shown)
        } catch {
            var failure = CommandError(error)
            if failure.kind != .interrupted { failure.message = "at \(environment.summary): \(failure.message)" }
            throw failure
        }
        return shown
    }
}
