import ReflowFiles
import ReflowViews

extension Session {
    /// Runs the script that the project keeps for the view on show, and reports the result as if it had opened so.
    mutating func setUp(_ root: Root, saving entry: Journal.Entry, _ report: inout Report) throws {
        guard let script = project.setUpScript(for: root) else { return }
        for (index, line) in script.text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
        where !line.hasPrefix("|") {
            for command in CommandText.split(String(line)) {
                do { try performSetUp(command) } catch {
                    var failure = CommandError(error)
                    guard failure.kind != .interrupted else { throw error }
                    failure.message =
                        "\(Path.name(of: script.path)):\(index + 1): `\(command)` failed: \(failure.message)"
                    (failure.kind, failure.range) = (.source, nil)
                    throw failure
                }
            }
        }
        report.warnings.removeAll(where: state.toldWarnings.contains)
        (state.shown, state.lastStep, state.toldWarnings, report.blocks) = (nil, nil, [], [])
        try settle(&report, saving: entry)
        report.say("Set up by \(Path.name(of: script.path), .place).")
    }

    private mutating func performSetUp(_ command: String) throws {
        let signature: Signature? = Commands.all.first(named: CommandText.name(of: command))?.signature
        if let signature, ![.window, .environment, .state].contains(signature.group) || signature.name == "undo" {
            throw CommandError("a set-up script can only change the window, the environment and state.")
        }
        var unseen = Report(command: command, environment: environment)
        try perform(command, &unseen)
    }
}
