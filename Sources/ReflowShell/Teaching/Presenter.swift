import ReflowRender
import ReflowSession

/// Shows a presentation: narration, then a command, then its result, and waits for a key in between.
struct Presenter {
    enum Ending {
        case finished, paused, abandoned
    }

    private enum Choice {
        case next, back, pause, abandon
    }

    private static let keys: String = "Enter next · b back · p prompt · q quit"

    private let shell: Shell
    /// The steps before any exercise.
    private let steps: ArraySlice<Script.Step>
    private(set) var presentation: Presentation
    private var pausesAfterStep: Bool = false

    init(_ presentation: Presentation, in shell: Shell, stepCount: Int?) {
        self.presentation = presentation
        self.shell = shell
        steps = presentation.script.steps.prefix(stepCount ?? .max)
    }

    /// `waitsAtEnd` keeps the last result on screen until a key is pressed.
    mutating func run(waitsAtEnd: Bool) throws(CommandError) -> Ending {
        while presentation.position < steps.count {
            let start: (position: Int, session: Session) = (presentation.position, shell.session)
            var choice: Choice = try presentStep()
            if choice == .next {
                presentation.past.append(start)
                if presentation.position < steps.count || waitsAtEnd || pausesAfterStep {
                    choice = pausesAfterStep ? .pause : wait()
                }
                // From a result, going back means to the step before the one on screen.
                if choice == .back { (presentation.position, shell.session) = presentation.past.removeLast() }
            } else {
                (presentation.position, shell.session) = start
            }
            switch choice {
            case .next: continue
            case .back:
                if let earlier = presentation.past.popLast() { (presentation.position, shell.session) = earlier }
            case .pause:
                presentation.pausedSession = shell.session
                return .paused
            case .abandon: return .abandoned
            }
        }
        return .finished
    }

    /// One screen: a step, and the question before it if there is one.
    private mutating func presentStep() throws(CommandError) -> Choice {
        var rows: Int = shell.console.print([
            .blank, .verbatim(Markup("── \(presentation.past.count + 1) of \(screenCount) ──", .faint)),
        ])
        var question: Report?
        while presentation.position < steps.count {
            let step: Script.Step = steps[presentation.position]
            presentation.position += 1
            rows += shell.console.print(Narration.blocks(of: step.narration))
            guard step.commandName != "ask" else {
                if let question { shell.console.print(question) }
                question = try execute(step.actions[0], of: step)
                continue
            }
            for action in step.actions {
                var isLong: Bool = false
                if case .swift(let source) = action {
                    rows += shell.console.print(Narration.listing(of: source) + [.blank])
                    isLong = rows > shell.surroundings.output.size.rows - 14
                } else {
                    rows += shell.console.echo(action, after: shell.prompt)
                }
                // Source that the drawing would push off the screen gets time to be read, as a question does.
                if question != nil || isLong {
                    rows += question.map { shell.console.print($0) } ?? 0
                    let choice: Choice = wait()
                    // A question at the prompt is about the source on screen, so that is loaded first.
                    pausesAfterStep = choice == .pause && question == nil
                    guard choice == .next || pausesAfterStep else { return choice }
                    (question, rows) = (nil, isLong ? 0 : rows)
                }
                var report: Report = try execute(action, of: step)
                // The source is on screen, and needs no heading.
                if case .swift = action { report.title = nil }
                shell.present(report, reservingRows: rows)
            }
            break
        }
        if let question { shell.console.print(question) }
        return .next
    }

    private var screenCount: Int {
        steps.count { $0.commandName != "ask" } + (steps.last?.commandName == "ask" ? 1 : 0)
    }

    private func execute(_ action: Action, of step: Script.Step) throws(CommandError) -> Report {
        shell.surroundings.interruption.reset()
        let report: Report = shell.withPaths(relativeTo: presentation.script) { shell.execute(action) }
        // With a class watching, an error is something to talk about; unattended, it is a fault in the script.
        guard let failure = report.failure, !shell.surroundings.hasTerminal else { return report }
        shell.present(report)
        throw presentation.script.error("stopped at: \(report.command)", at: step.lines.lowerBound, kind: failure.kind)
    }

    private func wait() -> Choice {
        guard let terminal = shell.surroundings.terminal else {
            guard presentation.waitsWithoutTerminal,
                case .line(let line) = shell.surroundings.input.nextLine(continuing: false)
            else { return .next }
            return line.trimmed.unicodeScalars.first.flatMap { Self.choice(for: .character($0)) } ?? .next
        }
        let output: TextOutput = shell.surroundings.output
        return terminal.modes.readingKeys {
            terminal.discardInterrupts()
            output.write(
                shell.console.renderer.render(Markup(terminal.supportsUnicode ? Self.keys : Self.keys.asASCII, .faint)))
            defer { output.write(shell.surroundings.isCapable ? "\r" + Escape.clearRestOfLine : "\n") }
            while true {
                if let choice = Self.choice(for: terminal.nextKey()) { return choice }
            }
        }
    }

    /// Page Up and Page Down are what a presenter's clicker sends.
    private static func choice(for key: Key) -> Choice? {
        switch key {
        case .enter, .right, .down, .pageDown, .character(" "), .character("n"): .next
        case .left, .up, .pageUp, .character("b"), .character("\u{7F}"): .back
        case .character("p"), .character(":"), .escape: .pause
        case .character("q"), .stop: .abandon
        default: nil
        }
    }
}
