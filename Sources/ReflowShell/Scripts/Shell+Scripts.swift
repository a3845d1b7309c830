import ReflowFiles
import ReflowSession

extension Shell {
    /// A script that fails for any reason but an expectation leaves the layout session as it was.
    /// Without `repeatsFailure`, one that a command inside has reported is not thrown again.
    func play(scriptAt path: String, options: ReplayOptions, repeatsFailure: Bool = true, report: inout Report)
        throws
    {
        let script = try Script(TextFile.read(session.resolve(path: path)))
        guard !options.updates || !Script.isSwiftFile(script.file.path) else {
            throw CommandError(
                "\(path) is Swift, so --update cannot record in it. Record in a .reflow script that loads it.")
        }
        if options.steps {
            guard runningScripts.isEmpty else { throw CommandError("a script cannot step through another.") }
            return try begin(Talk(script, waitsWithoutTerminal: true), report: &report)
        }
        // Warnings from loading belong to the script's first command.
        session.deferWarnings(of: report)
        report.warnings = []
        let before: Session = session
        let wasQuiet: Bool = console.isQuiet
        try runningScripts.enter(script.file.path)
        console.isQuiet = wasQuiet || options.isQuiet
        var player = ScriptPlayer(script, in: self, options: options)
        defer {
            runningScripts.leave()
            console.isQuiet = wasQuiet
            innerStatus = player.status
            // `quit` ends only the script.
            isLeaving = false
        }
        do {
            report.say(try withPaths(relativeTo: script) { try player.play() })
        } catch {
            if CommandError(error).kind != .expectation { session = before }
            if repeatsFailure || !player.hasPrintedFailure { throw error }
        }
    }

    func withPaths<Result>(relativeTo script: Script, _ body: () throws -> Result) rethrows -> Result {
        let outer: String = session.configuration.baseFolder
        let folder: String = Path.folder(of: script.file.path)
        session.configuration.baseFolder = folder == "." ? "" : folder
        defer { session.configuration.baseFolder = outer }
        return try body()
    }
}
