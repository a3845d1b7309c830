import ReflowRender
import ReflowSession

/// Shows each slide on the whole of the terminal, and reads the keys.
struct SlideScreen: SlideShow {
    private static let stepKeys: String = "b back · Tab jump · p prompt · q quit"
    private static let questionKeys: String = "Enter alone skips · ← back · Tab jump · Esc prompt"

    private let shell: Shell
    private let terminal: Terminal
    /// Said once, under the next screen.
    private var notice: [Block] = []
    /// What the live page shows beside the layout.
    private var projection: Datum = .null

    init(shell: Shell, terminal: Terminal) {
        self.shell = shell
        self.terminal = terminal
        // What was on the screen goes into the scrollback, and is not wiped.
        shell.surroundings.output.write(String(repeating: "\n", count: shell.surroundings.output.size.rows - 1))
    }

    mutating func pose(_ slide: Slide, of talk: inout Talk) -> SlideChoice {
        project(slide.projection(code: SlideCode.blocks(in: shell.session), prediction: nil), after: nil)
        var typed = ""
        var keys = Markup("Type your prediction · " + Self.questionKeys, .faint)
        return readingKeys { screen in
            while true {
                let footer = screen.footer(of: slide, in: talk)
                var pages = SlidePages(in: screen.shell, reserving: footer.count + 1)
                pages.pose(slide)
                let input: Markup = "\(slide.answer?.form ?? "Your prediction", .accent) › \(typed)"
                screen.draw(talk.heading, pages.pages[0] + footer + screen.rendered([keys, input]))
                switch screen.nextKey() {
                case .enter:
                    let choice = SlideChoice(reply: typed, to: slide)
                    guard choice == .predict(typed.trimmed), slide.answer?.verdict(on: typed) == .unclear else {
                        return choice
                    }
                    keys = Markup("Answer with \(slide.answer?.form ?? "") · Enter alone skips · Esc prompt", .caution)
                    typed = ""
                case .character("\u{7F}"), .character("\u{08}"): _ = typed.popLast()
                case .character("\u{15}"): typed = ""
                case .character("\u{14}"): talk.showsNotes.toggle()
                case .character("\t"): if let choice = screen.chooseSlide(of: talk) { return choice }
                case .character(" ") where typed.isEmpty: return .next
                case .character(let scalar):
                    if scalar.value >= 32, typed.count < 40 { typed.unicodeScalars.append(scalar) }
                case .left where !typed.isEmpty, .right where !typed.isEmpty: continue
                case let key: if let choice = SlideChoice(key) { return choice }
                }
            }
        }
    }

    mutating func reveal(
        _ slide: Slide, of talk: inout Talk, prediction: String, waits: Bool,
        run: (Action) throws(CommandError) -> Report
    ) throws(CommandError) -> SlideChoice {
        let code = slide.questions.isEmpty ? [] : SlideCode.blocks(in: shell.session)
        var results: [(prompt: Markup, report: Report)] = []
        for action in slide.actions {
            let prompt = shell.prompt
            let report = try run(action)
            if report.detail != nil { draw(talk.heading, [""]) }
            shell.accompany(report, slide: projection)
            results.append((prompt, report))
        }
        let projected = code.isEmpty ? SlideCode.blocks(in: shell.session) : code
        project(slide.projection(code: projected, prediction: prediction), after: results.last?.report)
        var page = 0
        return readingKeys { screen in
            while true {
                let footer = screen.footer(of: slide, in: talk)
                var pages = SlidePages(in: screen.shell, reserving: footer.count)
                pages.reveal(slide, prediction: prediction, code: code, results: results)
                page = min(page, pages.pages.count - 1)
                let isLast = page == pages.pages.count - 1
                let notes = talk.slides.contains { !$0.notes.isEmpty } ? " · t notes · l live" : ""
                let keys = Markup("Enter \(isLast ? "next" : "more") · " + Self.stepKeys + notes, .faint)
                screen.draw(talk.heading, pages.pages[page] + footer + screen.rendered([isLast && !waits ? "" : keys]))
                if isLast && !waits { return .next }
                let key = screen.nextKey()
                switch SlideChoice(key) {
                case .next where !isLast: page += 1
                case .back where page > 0: page -= 1
                case let choice?: return choice
                case nil: if let choice = screen.act(on: key, in: &talk) { return choice }
                }
            }
        }
    }

    private mutating func project(_ slide: Datum, after report: Report?) {
        projection = slide
        shell.live?.link.publish(shell.session, after: report, slide: slide)
    }

    /// Meanwhile, what is done on the live page happens to a copy, so that the talk goes on as it was written.
    private func nextKey() -> Key {
        var copy = shell.session
        while let link = shell.live?.link, !terminal.waitForInput(milliseconds: 40),
            !shell.surroundings.interruption.isRequested
        {
            // Undoing could reach a file that was written before the talk.
            for command in link.takeCommands() where CommandText.name(of: command) != "undo" {
                let report = copy.run(command)
                link.publish(copy, after: report, slide: projection)
            }
        }
        return terminal.nextKey()
    }

    private mutating func readingKeys(_ body: (inout SlideScreen) -> SlideChoice) -> SlideChoice {
        var screen = self
        let choice = terminal.modes.readingKeys {
            terminal.discardInterrupts()
            return body(&screen)
        }
        self = screen
        shell.surroundings.output.write("\r" + Escape.clearRestOfLine)
        return choice
    }

    private mutating func act(on key: Key, in talk: inout Talk) -> SlideChoice? {
        switch key {
        case .character("\t"), .character("g"): return chooseSlide(of: talk)
        case .character(let digit) where ("1"..."9").contains(digit): return chooseSlide(of: talk, typed: String(digit))
        case .character("t"), .character("\u{14}"): talk.showsNotes.toggle()
        case .character("l"):
            let report = shell.execute("live")
            project(projection, after: nil)
            notice = report.failure.map { [.paragraph(Markup($0.message, .bad))] } ?? report.blocks
        default: break
        }
        return nil
    }

    /// Lists the steps, and takes a number or the arrow keys.
    private func chooseSlide(of talk: Talk, typed start: String = "") -> SlideChoice? {
        var typed = start
        var chosen = talk.position
        while true {
            if let number = Int(typed) { chosen = min(max(number, 1), talk.slides.count) - 1 }
            let size = shell.surroundings.output.size
            let room = max(1, size.rows - 2)
            let first = max(0, min(chosen - room / 2, talk.slides.count - room))
            let rows = talk.slides.indices.dropFirst(first).prefix(room).map { index -> Markup in
                let title = "\(index < 9 ? " " : "")\(index + 1)  \(talk.slides[index].title)".shortened(
                    to: size.columns - 3)
                return "\(index == chosen ? "▸" : " ", .accent) \(title, index == chosen ? .strong : .plain)"
            }
            draw(talk.heading, rendered(rows + ["\("A number or ↑↓, then Enter · Esc stays ›", .faint) \(typed)"]))
            switch terminal.nextKey() {
            case .enter: return .jump(chosen)
            case .escape, .stop, .character("\t"), .character("q"): return nil
            case .up: (chosen, typed) = (max(0, chosen - 1), "")
            case .down: (chosen, typed) = (min(talk.slides.count - 1, chosen + 1), "")
            case .character("\u{7F}"): _ = typed.popLast()
            case .character(let digit) where ("0"..."9").contains(digit) && typed.count < 4:
                typed.unicodeScalars.append(digit)
            default: continue
            }
        }
    }

    private mutating func footer(of slide: Slide, in talk: Talk) -> [String] {
        let notes = (talk.showsNotes ? slide.notes : []).map {
            Block.item(label: Markup("note", .caution), Markup(quotingCode: $0))
        }
        defer { notice = [] }
        return shell.console.renderer.lines(of: notes + notice)
    }

    private func rendered(_ lines: [Markup]) -> [String] { lines.map(shell.console.renderer.render) }

    private func draw(_ heading: String, _ lines: [String]) {
        let screen = (rendered([Markup(heading, .faint)]) + lines).map { terminal.supportsUnicode ? $0 : $0.asASCII }
        // Wiping after the text would take the last character of a line that fills the width.
        let text = screen.map { Escape.clearRestOfLine + $0 }.joined(separator: "\n")
        shell.surroundings.output.write(Escape.cursorHome + text + Escape.clearRestOfScreen)
    }
}
