import ReflowFiles
import ReflowRender
import ReflowSession

/// A layout session with everything around it that touches the outside: input, output, files and the terminal.
package final class Shell {
    static let commands: [Command<Shell>] =
        DrawingCommands.all + FileCommands.all + SourceCommands.all + TeachingCommands.all + TalkCommands.all
        + [LivePage.command, clear, quit]

    private static let quit: Command<Shell> = Command("quit", group: .shell, summary: "Leave; so does Ctrl-D") {
        shell, _, _ in
        shell.isLeaving = true
    }
    private static let clear: Command<Shell> = Command("clear", group: .plainWords, summary: "Wipe the screen") {
        shell, _, _ in
        guard shell.audience != nil, shell.surroundings.isCapable else { return }
        shell.surroundings.output.write(Escape.cursorHome + Escape.clearRestOfScreen)
    }

    package internal(set) var session: Session
    let surroundings: Surroundings
    var console: Console
    var drawing: DrawingMode
    var watcher: SourceWatcher?
    var live: LivePage?
    lazy var artwork: Artwork = Artwork()
    /// A talk that the teacher has broken out of.
    var presentation: Talk?
    var isPresenting: Bool = false
    var practice: Practice?
    var runningScripts: RunningScripts = RunningScripts()
    var isLeaving: Bool = false
    /// The prompt, while somebody is typing at it.
    weak var person: Prompt?
    /// Said after a report. They depend on what was on the disk, so a script does not record them.
    var asides: [Markup] = []
    /// The worst outcome of the commands inside a `run`, which its own report does not carry.
    var innerStatus: Report.Status = .fine

    package init(surroundings: Surroundings, writesJSON: Bool = false) {
        var configuration = Configuration()
        configuration.scenes = Gallery.scenes
        configuration.hostCommands = Self.commands.map(\.signature)
        configuration.interruption = surroundings.interruption
        configuration.isAttended = surroundings.hasTerminal
        console = Console(surroundings: surroundings, writesJSON: writesJSON)
        if let bar = console.progressBar { configuration.progress = { bar.show(done: $0, total: $1) } }
        session = Session(configuration: configuration)
        self.surroundings = surroundings
        drawing = DrawingMode(
            isAutomatic: surroundings.terminal != nil, isASCII: surroundings.terminal?.supportsUnicode == false,
            imageProtocol: ImageProtocol(in: surroundings))
    }

    /// The terminal, while a person is there to watch and no script is racing ahead.
    var audience: Terminal? { runningScripts.isEmpty ? surroundings.terminal : nil }

    var prompt: Markup { "\(session.prompt, .faint) \("›", .accent) " }

    func execute(_ action: Action) -> Report {
        guard case .command(let command) = action else { return session.perform(action) }
        return execute(command)
    }

    /// Runs one command, and prints nothing of its own report.
    func execute(_ command: String) -> Report {
        let meant = session.command(meantBy: command) ?? command
        guard let own = Self.commands.first(named: CommandText.name(of: meant)) else {
            return executeInSession(command)
        }
        var report: Report = session.report(for: command)
        var shell: Shell = self
        own.run(meant, in: &shell, report: &report)
        if meant != command { report.failure = report.failure?.retyped(from: meant, as: command) }
        report.environment = session.environment
        return report
    }

    /// Runs a command inside one of the shell's own, whose report takes over its result.
    func execute(_ command: String, into report: inout Report) throws(CommandError) {
        var inner: Report = executeInSession(command)
        if var failure = inner.failure {
            failure.range = nil
            throw failure
        }
        inner.command = report.command
        inner.warnings = report.warnings + inner.warnings
        inner.blocks = report.blocks + inner.blocks
        report = inner
    }

    /// Prints a report, and for a person also draws what changed.
    @discardableResult
    func present(_ report: Report, reservingRows reserved: Int = 0) -> Report.Status {
        accompany(report)
        // The terminal has echoed ^C.
        if report.failure?.kind == .interrupted, surroundings.hasTerminal { surroundings.output.write("\n") }
        let printed: Int = console.print(report)
        for aside in asides { console.print(aside: aside) }
        asides = []
        if drawing.isAutomatic, runningScripts.isEmpty, report.failure == nil, report.change != nil {
            drawChange(in: report, leaving: printed + reserved)
        }
        defer { innerStatus = .fine }
        return max(report.status, innerStatus)
    }

    /// What goes with a report however it is shown.
    func accompany(_ report: Report, slide: Datum = .null) {
        live?.link.publish(session, after: report, slide: slide)
        if case .motion(let motion) = report.detail, let terminal = audience, let change = report.change {
            AnimationPlayer(shell: self, terminal: terminal).play(motion, of: change, in: report.environment)
        }
        watcher?.follow(session.project)
    }

    /// Loads again what changed on disk, and says what that did.
    func reload() {
        surroundings.interruption.reset()
        let names: String = (watcher?.changedFiles ?? []).map(Path.name(of:)).listed(limit: 3)
        let rows: Int = console.print([.item(label: Markup("saved", .accent), Markup(names))])
        let report: Report = execute("reload")
        present(report, reservingRows: rows)
        if report.failure != nil { console.print([.paragraph("The last good layout stays on show.")]) }
    }

    /// Reloading an exercise also checks it.
    private func executeInSession(_ command: String) -> Report {
        guard CommandText.name(of: command) == "reload" else { return session.run(command) }
        _ = watcher?.hasChange()
        var report: Report = session.run(command)
        if report.failure == nil, let practice, session.project.files.contains(practice.path) {
            let (blocks, failure) = judge(practice)
            // The verdict has a drawing of its own, and both would not fit on the screen.
            if failure != nil, surroundings.hasTerminal { (report.change, report.blocks) = (nil, []) }
            report.blocks += blocks
        }
        return report
    }
}
