import ReflowSession

/// Commands for presenting a script.
enum TalkCommands {
    static let all: [Command<Shell>] = [ask, answer, note, resume]

    static let ask: Command<Shell> = Command(
        "ask", [.text("QUESTION")], group: .files,
        summary: "In a stepped script, hold back the next result behind a question",
        examples: ["ask \"Row or column?\""]
    ) { _, arguments, report in
        report.blocks.append(.item(label: Markup("?", .accent), Markup(quotingCode: arguments[0].text)))
    }

    static let answer: Command<Shell> = Command(
        "answer", [.word("ANSWER").repeated], group: .files, summary: "After `ask`, say which prediction is right",
        help:
            "Give numbers, or the right choice, `not`, and the wrong ones. A bar separates the spellings of one choice.",
        examples: ["answer column|VStack not row|HStack", "answer 100 100 80"]
    ) { _, arguments, report in
        report.say("  \(try Answer(arguments.words).wording, .faint)")
    }

    static let note: Command<Shell> = Command(
        "note", [.text("TEXT")], group: .files, summary: "In a stepped script, keep a note for the presenter",
        help: "It stays off the screen until `t` is pressed, and out of an exported page.",
        examples: ["note \"Most will say row.\""]
    ) { _, _, _ in }

    private static let resume: Command<Shell> = Command(
        "continue", [.number("STEP", in: 1...100_000).optional], group: .files,
        summary: "Go back to a stepped script or a lesson",
        help: "What was tried at the prompt in between is undone. With a number, it jumps to that step.",
        examples: ["continue", "continue 12"]
    ) { shell, arguments, report in
        guard var presentation = shell.presentation else {
            throw CommandError("no script is waiting. Start one with `run FILE --step`.")
        }
        if let step = arguments.optional(0) {
            guard Int(step.number) <= presentation.slides.count else {
                throw step.error("the script has \(presentation.slides.count.counting("step")).")
            }
            presentation.destination = Int(step.number) - 1
        }
        shell.session = presentation.pausedSession ?? shell.session
        try shell.begin(presentation, report: &report)
    }
}
