import ReflowFiles
import ReflowRender
import ReflowSession

/// The ways in which a shell is started and fed.
extension Shell {
    private typealias Outcome = (status: Report.Status, hasStopped: Bool)

    /// Shows the first view; false where the source cannot load. A quiet start keeps its warnings for the first command.
    package func start(paths: [String] = [], scene: String? = nil, view: String? = nil, isQuiet: Bool) -> Bool {
        let isPlain: Bool = paths.isEmpty && scene == nil
        let report: Report = session.start(paths: paths, scene: isPlain ? Scene.welcome.name : scene, view: view)
        guard report.failure == nil else {
            console.print(report)
            return false
        }
        if isQuiet || console.writesJSON {
            session.deferWarnings(of: report)
        } else if isPlain && view == nil {
            if drawing.isAutomatic { drawChange(in: report, leaving: Gallery.greeting.count) }
            console.print(Gallery.greeting)
        } else {
            present(report)
        }
        return true
    }

    /// Takes commands until the input ends. A person's mistakes do not count against the exit code.
    package func interact() -> Report.Status {
        let prompt: Prompt? = surroundings.terminal.flatMap { Prompt(shell: self, terminal: $0) }
        person = prompt
        var reader = EntryReader(prompt ?? surroundings.input)
        var worst: Report.Status = .fine
        while !isLeaving, !surroundings.output.hasFailed, let entry = reader.next() {
            prompt?.remember(entry.content)
            // A pipe has no idle moments in which to notice an edit.
            if prompt == nil && watcher?.hasChange() == true { reload() }
            // Typed commands on one line stop at the first that fails; piped ones all run.
            let stops: Bool = surroundings.hasTerminal
            worst = max(worst, perform(entry.content, echoing: prompt == nil, stopsAtFailure: stops).status)
        }
        if let failure = surroundings.input.failure { return console.complain(failure.description) }
        return prompt == nil ? worst : .fine
    }

    /// Runs the text after `-c`, up to the first command that fails.
    package func perform(_ text: String) -> Report.Status {
        var reader = EntryReader(TextLines((try? TextFile(path: "-c", bytes: Array(text.utf8)))?.text ?? text))
        let hasSeveral: Bool = text.contains(where: \.isNewline) || CommandText.split(text).count > 1
        var worst: Report.Status = .fine
        while !isLeaving, let entry = reader.next() {
            let outcome: Outcome = perform(entry.content, echoing: hasSeveral, stopsAtFailure: true)
            worst = max(worst, outcome.status)
            if outcome.hasStopped { break }
        }
        return worst
    }

    /// `reflow run`: plays a script from a fresh start.
    package func run(scriptAt path: String, options: ReplayOptions) -> Report.Status {
        console.isQuiet = options.isQuiet && !options.steps
        guard start(isQuiet: true) else { return .error }
        var report: Report = session.report(for: console.writesJSON ? "run " + CommandText.quoted(path) : "run")
        do {
            try play(scriptAt: path, options: options, repeatsFailure: false, report: &report)
        } catch {
            report.failure = CommandError(error)
        }
        // In JSON, only the script's own commands have an object.
        if !console.writesJSON || report.failure != nil { console.print(report) }
        return max(report.status, innerStatus)
    }

    /// Whether a talk or a lesson has left the person at the prompt.
    package var awaitsPrompt: Bool { presentation != nil || practice != nil || servesPerson }

    /// `reflow audit`: every preview, or only the view that was named.
    package func audit(options: [String], everyPreview: Bool) -> Report.Status {
        var worst: Report.Status = .fine
        session.audit(options: options, everyPreview: everyPreview, isForPrograms: console.writesJSON) { report in
            console.print(report, separatingFailure: false, isOneOfMany: true)
            worst = max(worst, report.status)
        }
        return worst
    }

    private func perform(_ content: Entry.Content, echoing: Bool, stopsAtFailure: Bool) -> Outcome {
        var worst: Report.Status = .fine
        for action in content.actions where !isLeaving {
            if echoing { console.echo(action, after: prompt) }
            let report: Report = execute(action)
            worst = max(worst, present(report))
            if stopsAtFailure && report.failure != nil { return (worst, true) }
        }
        return (worst, false)
    }
}
