import ReflowSession

/// Prints slides one below the other, for a pipe or a terminal that cannot move its cursor.
struct SlideTranscript: SlideShow {
    let shell: Shell

    func pose(_ slide: Slide, of talk: inout Talk) -> SlideChoice {
        introduce(slide, of: talk)
        if let first = slide.actions.first { announce(first) }
        for ask in slide.asks { shell.console.print(shell.execute(ask)) }
        if let answer = slide.answer { shell.console.print([.paragraph(Markup(answer.form, .faint), indent: 2)]) }
        while true {
            let choice = SlideChoice(reply: line(for: talk), to: slide)
            guard case .predict(let typed) = choice, let answer = slide.answer, answer.verdict(on: typed) == .unclear
            else { return choice }
            shell.console.print([.paragraph("Answer with \(answer.form), or with an empty line to skip.")])
        }
    }

    func reveal(
        _ slide: Slide, of talk: inout Talk, prediction: String, waits: Bool,
        run: (Action) throws(CommandError) -> Report
    ) throws(CommandError) -> SlideChoice {
        if slide.questions.isEmpty { introduce(slide, of: talk) }
        for (index, action) in slide.actions.enumerated() {
            if index > 0 || slide.questions.isEmpty { announce(action) }
            shell.present(try run(action))
        }
        shell.console.print(slide.response(to: prediction) + Narration.blocks(of: slide.explanation).dropLast())
        let reply = waits ? line(for: talk).trimmed : ""
        if let number = Int(reply), number > 0 { return .jump(number - 1) }
        return reply.unicodeScalars.first.flatMap { SlideChoice(.character($0)) } ?? .next
    }

    private func introduce(_ slide: Slide, of talk: Talk) {
        shell.console.print([.blank, .verbatim(Markup(talk.heading, .faint))] + Narration.blocks(of: slide.narration))
    }

    private func announce(_ action: Action) {
        if case .swift(let source) = action {
            shell.console.print(Narration.listing(of: source) + [.blank])
        } else {
            shell.console.echo(action, after: shell.prompt)
        }
    }

    private func line(for talk: Talk) -> String {
        guard let terminal = shell.surroundings.terminal else {
            guard talk.waitsWithoutTerminal, case .line(let line) = shell.surroundings.input.nextLine(continuing: false)
            else { return "" }
            return line
        }
        shell.console.print([.verbatim(Markup("Enter next · b back · p prompt · q quit, each with Enter", .faint))])
        // The terminal is not in raw mode, so it echoes and edits the line itself.
        var line = ""
        while true {
            switch terminal.nextKey() {
            case .enter: return line
            case .stop: return "quit"
            case .character(let scalar): line.unicodeScalars.append(scalar)
            default: continue
            }
        }
    }
}
