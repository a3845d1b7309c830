import ReflowInterpreter
import ReflowViews

/// All that `undo` restores and a failed command leaves alone.
struct SessionState: Sendable {
    /// A command and what it did, for `why`.
    struct Step: Sendable {
        let command: String
        let change: Change
    }

    var stage: Stage
    var environment: Environment = Environment()
    var shown: NamedSnapshot?
    var scene: Scene?
    var lastStep: Step?
    /// Each warning is given once for each view that is shown.
    var toldWarnings: Set<ReflowViews.Warning> = []
    var toldWaits: [PendingWork] = []
    var pasteCount: Int = 0
    /// What has been written to source files, so that `undo` can put it back.
    var writtenFiles: [WrittenFile] = []
    /// Each tweaked file, as it was loaded.
    var untweakedTexts: [String: String] = [:]
    /// The environment from before the preview on show chose a window, and the name of that window.
    var previewWindow: (earlier: Environment, chosen: String)?
    /// The top-level variables and functions of the pastes so far.
    var pastedDeclarations: [Fragment.Declaration] = []

    init(interruption: Interruption) {
        stage = Stage(project: Project(), root: nil, window: environment.window, interruption: interruption)
    }

    /// Whether the two would give the same frames, now and after any further command.
    func isEquivalent(to other: SessionState) -> Bool {
        guard environment == other.environment, stage.overrides == other.stage.overrides,
            stage.root == other.stage.root, stage.time == other.stage.time, stage.waits == other.stage.waits,
            stage.variables.elementsEqual(
                other.stage.variables, by: { ($0.name, $0.value, $0.kind) == ($1.name, $1.value, $1.kind) })
        else { return false }
        guard let shown, let otherShown = other.shown else { return shown == nil && other.shown == nil }
        return Change(from: shown, to: otherShown).isEmpty
            && shown.views.indices.allSatisfy { index in
                other.shown?.views.indices.contains(index) == true
                    && shown.snapshot.state(ofView: index).map(\.value)
                        == otherShown.snapshot.state(ofView: index).map(\.value)
            }
    }
}
