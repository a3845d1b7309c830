extension Commands {
    static let control: [Command<Session>] = [undo, redo, reset, help]

    private static let undo: Command<Session> = Command(
        "undo", group: .shell, summary: "Take back the last change",
        help: "It goes back up to \(History.stepLimit) steps, and fewer when there are very many views."
    ) { session, _, report in
        var history = session.history
        guard let step = history.undo(from: session.state) else {
            return report.say("Nothing moved: there is nothing to undo.")
        }
        try session.restoreFiles(to: step.state)
        session.history = history
        session.travel(to: step.state, over: step.entry, saying: "Took back", &report)
    }

    private static let redo: Command<Session> = Command(
        "redo", group: .plainWords, summary: "Bring back what `undo` took back"
    ) { session, _, report in
        var history = session.history
        guard let step = history.redo(from: session.state, configuration: session.configuration) else {
            return report.say("Nothing moved: there is nothing to redo.")
        }
        for file in step.state.writtenFiles.dropFirst(session.state.writtenFiles.count) { try file.write() }
        session.history = history
        session.travel(to: step.state, over: step.entry, saying: "Brought back", &report)
    }

    private static let reset: Command<Session> = Command(
        "reset", group: .shell, summary: "Go back to the first environment and fresh state",
        help: "The same view stays on show."
    ) { session, arguments, report in
        let earlier: SessionState = session.state
        session.state.environment = Environment()
        var fresh: Report = report
        try session.show(session.root, of: session.project, saving: .view(arguments.command), &fresh)
        guard let shown = session.shown else { return }
        let change = Change(from: earlier.shown, to: shown)
        report.change = change
        session.state.lastStep = SessionState.Step(command: report.command, change: change)
        if change.isEmpty { report.say("Nothing moved: these are the first frames.") }
    }

    private static let help: Command<Session> = Command(
        "help", [.word("TOPIC").optional.suggesting { Help.topics(in: $0) }, .flag("--run")], group: .shell,
        summary: "List the commands, or explain a command, a view or a modifier",
        help: "`help all` gives a line for each command, and `help words` lists the plain words that work too. "
            + "For a view or a modifier it gives the layout rule and an example, which --run puts on show.",
        examples: ["help sweep", "help HStack", "help .frame --run"]
    ) { session, arguments, report in
        guard let word = arguments.optional(0) else {
            report.blocks += Help.overview(of: session.signatures)
            return
        }
        guard arguments.has("--run") else {
            report.blocks += try Help.page(on: word, in: session)
            return
        }
        guard let rule = LayoutRule.named(word.text) else {
            throw word.error("that has no example. Try `help HStack --run`.")
        }
        try session.add(source: rule.example + "\n", &report)
        report.title = Markup(rule.example, .code)
    }
}

extension Session {
    fileprivate mutating func travel(
        to goal: SessionState, over entry: Journal.Entry, saying verb: String, _ report: inout Report
    ) {
        let left = shown
        state = goal
        var command = entry.command
        if case .tweak(let lines, _) = entry, lines.count == 1 { command = lines[0] }
        let step = command.map { "`\($0.shortened(to: 60))`" } ?? "the change of source"
        report.title = "\(verb) \(Markup(quotingCode: step))."
        guard let shown else { return }
        let change = Change(from: entry.keepsRoot ? left : nil, to: shown)
        report.change = change
        state.lastStep = SessionState.Step(command: report.command, change: change)
    }
}

extension Journal.Entry {
    fileprivate var keepsRoot: Bool {
        switch self {
        case .environment, .state, .reload, .tweak, .tweaksLeftFiles: true
        case .view(let command): CommandText.name(of: command) == "reset"
        case .open, .swift: false
        }
    }
}
