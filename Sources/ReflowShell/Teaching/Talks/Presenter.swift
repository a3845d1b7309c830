import ReflowSession

/// Takes a presentation from slide to slide: forwards, backwards, or straight to one.
struct Presenter {
    enum Ending {
        case finished, paused, abandoned
    }

    private let shell: Shell
    private var show: any SlideShow
    private(set) var presentation: Talk

    init(_ presentation: Talk, in shell: Shell) {
        self.presentation = presentation
        self.shell = shell
        if let terminal = shell.surroundings.terminal, shell.surroundings.isCapable {
            show = SlideScreen(shell: shell, terminal: terminal)
        } else {
            show = SlideTranscript(shell: shell)
        }
    }

    /// `waitsAtEnd` keeps the last result on screen until a key is pressed.
    mutating func run(waitsAtEnd: Bool) throws(CommandError) -> Ending {
        if let destination = presentation.destination { try go(to: destination) }
        presentation.destination = nil
        while presentation.position < presentation.slides.count {
            let position = presentation.position
            switch try presentSlide(waits: waitsAtEnd || position + 1 < presentation.slides.count) {
            case .next, .predict: continue
            case .back: try go(to: max(0, position - 1))
            case .jump(let destination): try go(to: destination)
            case .pause:
                presentation.pausedSession = shell.session
                return .paused
            case .abandon: return .abandoned
            }
        }
        return .finished
    }

    private mutating func presentSlide(waits: Bool) throws(CommandError) -> SlideChoice {
        let slide = presentation.slides[presentation.position]
        var prediction = ""
        if !slide.questions.isEmpty {
            switch show.pose(slide, of: &presentation) {
            case .predict(let typed): prediction = typed
            case .next: break
            case let other: return other
            }
        }
        let (before, script) = (shell.session, presentation.script)
        let choice = try show.reveal(slide, of: &presentation, prediction: prediction, waits: waits) {
            [shell] action throws(CommandError) in try Self.execute(action, of: slide, from: script, in: shell)
        }
        presentation.past.append(before)
        return choice
    }

    /// The slides on the way forwards are run unseen.
    private mutating func go(to destination: Int) throws(CommandError) {
        if destination < presentation.position {
            shell.session = presentation.past[destination]
            presentation.past.removeSubrange(destination...)
        }
        while presentation.position < min(destination, presentation.slides.count) {
            let slide = presentation.slides[presentation.position]
            presentation.past.append(shell.session)
            for action in slide.actions {
                _ = try Self.execute(action, of: slide, from: presentation.script, in: shell)
            }
        }
    }

    private static func execute(_ action: Action, of slide: Slide, from script: Script, in shell: Shell)
        throws(CommandError) -> Report
    {
        shell.surroundings.interruption.reset()
        var report = shell.withPaths(relativeTo: script) { shell.execute(action) }
        // The source is on screen, and needs no heading.
        if case .swift = action { report.title = nil }
        // With a class watching, an error is something to talk about; unattended, it is a fault in the script.
        guard let failure = report.failure else { return report }
        report.failure?.message = "\(script.place(of: slide.line)): \(failure.message)"
        guard !shell.surroundings.hasTerminal else { return report }
        shell.present(report)
        throw script.error("stopped at: \(report.command)", at: slide.line, kind: failure.kind)
    }
}
