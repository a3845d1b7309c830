import ReflowFiles
import ReflowInterpreter
import ReflowViews

/// A live layout session. It is a value, and each command is a transaction on it.
package struct Session: Sendable {
    package var configuration: Configuration
    var state: SessionState
    var history: History
    /// Named by `mark`, in the order in which they were made.
    var marks: [(name: String, state: SessionState)] = []
    var lastAudit: Audit?
    /// What the running command asks to have saved; it makes the command a step that `undo` takes back.
    var pendingEntry: Journal.Entry?
    private var deferredWarnings: [ReflowViews.Warning] = []

    package init(configuration: Configuration = Configuration()) {
        self.configuration = configuration
        state = SessionState(interruption: configuration.interruption)
        history = History(origin: state)
    }

    package var environment: Environment { state.environment }
    package var shown: NamedSnapshot? { state.shown }
    package var lastChange: Change? { state.lastStep?.change }
    package var project: Project { state.stage.project }
    package var root: Root? { state.stage.root }
    /// Set while a built-in scene is loaded.
    package var scene: Scene? { state.scene }
    package var prompt: String { environment.summary }
    package var signatures: [Signature] { Commands.all.map(\.signature) + configuration.hostCommands }

    /// Runs one command. If it fails, the session is as it was.
    package mutating func run(_ command: String) -> Report {
        transaction(command) { session, report in try session.perform(command, &report) }
    }

    /// Shows the first view: that of the paths if there are any, else that of the scene.
    package mutating func start(paths: [String], scene: String?, view: String?) -> Report {
        let words: [String] = paths.isEmpty ? ["scene", scene ?? ""] : ["load"] + paths
        let report: Report = transaction(words.map(CommandText.quoted).joined(separator: " ")) { session, report in
            let root: Word? = view.map { Word($0) }
            if !paths.isEmpty {
                try session.load(paths, root: root, &report)
            } else if let scene {
                try session.load(scene: Word(scene), root: root, &report)
            }
        }
        history.forgetSteps(at: state)
        return report
    }

    /// Adds Swift source to what is loaded, and shows the view that it declares.
    package mutating func paste(_ source: String) -> Report {
        transaction("swift") { session, report in try session.add(source: source, &report) }
    }

    /// An empty report for a command that is about to run.
    package mutating func report(for command: String) -> Report {
        var report = Report(command: command, environment: environment)
        swap(&report.warnings, &deferredWarnings)
        return report
    }

    /// Keeps the warnings of a report that nobody saw for the next one.
    package mutating func deferWarnings(of report: Report) {
        deferredWarnings += report.warnings
    }

    /// The lines of a script in that folder that restores this session.
    package func script(relativeTo folder: String) -> [String] {
        history.journal.script(relativeTo: Disk.absolutePath(folder.isEmpty ? "." : folder))
    }

    package func resolve(path: String) -> String {
        Path.join(configuration.baseFolder, Path.expandingTilde(path))
    }

    package func view(named word: Word) throws(CommandError) -> Int {
        try requireShown().view(named: word)
    }

    func requireShown() throws(CommandError) -> NamedSnapshot {
        guard let shown else {
            throw CommandError("no view is on show. Open one with `load FILE`, `scene NAME` or `view NAME`.")
        }
        return shown
    }

    /// Runs a command inside the current transaction.
    mutating func perform(_ text: String, _ report: inout Report) throws {
        guard let meant = command(meantBy: text) else { return try perform(spelledOut: text, &report) }
        do {
            try perform(spelledOut: meant, &report)
        } catch {
            throw CommandError(error).retyped(from: meant, as: text)
        }
    }

    private mutating func perform(spelledOut text: String, _ report: inout Report) throws {
        let name: String = CommandText.name(of: text)
        guard let command = Commands.all.first(named: name) else { throw unknownCommand(text) }
        try command.action(&self, command.signature.parse(text), &report)
    }

    private mutating func transaction(_ command: String, _ work: (inout Session, inout Report) throws -> Void) -> Report
    {
        LargeStack.run {
            let earlier: SessionState = state
            let blank: Report = report(for: command)
            var report: Report = blank
            do {
                try work(&self, &report)
                report.environment = environment
                if let pendingEntry { history.add(pendingEntry, from: earlier, configuration: configuration) }
            } catch {
                state = earlier
                report = blank
                report.failure = CommandError(error)
            }
            pendingEntry = nil
            return report
        }
    }

    private func unknownCommand(_ text: String) -> CommandError {
        let word: Word = Word.split(Array(text)).words.first ?? Word("")
        if configuration.hostCommands.contains(where: { $0.name == word.text.lowercased() }) {
            return word.error("\(word.text) cannot run inside another command.")
        }
        let names: [String] = signatures.map(\.name)
        let letters: String = word.text.prefix(while: \.isLetter).lowercased()
        if names.contains(letters), letters != word.text.lowercased() {
            let rest: Substring = text.trimmed.dropFirst(letters.count).drop { "=: ".contains($0) }
            return word.error("no such command. Did you mean `\("\(letters) \(rest)".trimmed.shortened(to: 60))`?")
        }
        return word.unknown(
            "command", among: names + Alias.all.flatMap(\.words).filter { $0.count > 2 },
            otherwise: "`help` lists them.")
    }
}
