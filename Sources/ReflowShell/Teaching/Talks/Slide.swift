import ReflowSession

/// One step of a talk: a line of commands or some Swift, with all that is said and asked about it.
struct Slide {
    private(set) var narration: [String] = []
    /// For the presenter alone.
    private(set) var notes: [String] = []
    /// The `ask` commands.
    private(set) var asks: [String] = []
    private(set) var questions: [String] = []
    private(set) var answer: Answer?
    /// The comments above the `answer` line, which wait until the result is out.
    private(set) var explanation: [String] = []
    private(set) var actions: [Action] = []
    private(set) var line: Int = 1

    /// The steps of a script up to its exercise.
    static func all(in script: Script) throws(CommandError) -> [Slide] {
        var slides: [Slide] = []
        var slide = Slide()
        for step in script.steps.prefix(while: { $0.commandName != "exercise" }) {
            // These prove the answer when the script is run, and are nothing to look at.
            let isProof = step.commandName == "expect" && step.narration.isEmpty && slides.last?.answer != nil
            if isProof && slide.isEmpty { continue }
            do {
                guard try slide.add(step) else { continue }
            } catch {
                throw script.error(error.message, at: step.lines.lowerBound)
            }
            slides.append(slide)
            slide = Slide()
        }
        return slides + (slide.isEmpty ? [] : [slide])
    }

    /// The Swift that it puts on show.
    var source: String? {
        actions.lazy.compactMap { if case .swift(let source) = $0 { source } else { nil } }.last
    }

    /// For a list of the steps.
    var title: String {
        let command = actions.lazy.compactMap { if case .command(let command) = $0 { command } else { nil } }.first
        let said = narration.first { !$0.trimmed.isEmpty }
        return questions.first ?? said ?? command ?? source?.sourceLines.first ?? ""
    }

    /// What follows a prediction, once the result is out.
    func response(to prediction: String) -> [Block] {
        let said: Markup = prediction.isEmpty ? "" : "You said \(prediction, .strong)."
        guard let answer else { return said.isEmpty ? [] : [.paragraph(said)] }
        if answer.verdict(on: prediction) == .right { return [.paragraph("\("Right:", .good) \(answer.wording).")] }
        let opening: Markup = said.isEmpty ? "" : "\("Not so.", .bad) \(said) "
        return [.paragraph("\(opening)The answer: \(answer.wording, .strong).")]
    }

    /// What the live page shows of it. Without a prediction, the question is still open.
    func projection(code: [Block], prediction: String?) -> Datum {
        func parts(_ kind: String, _ texts: [String]) -> [Datum] {
            texts.filter { !$0.isEmpty }.map { .record(["kind": .text(kind), "text": .text($0)]) }
        }
        let listing = source?.trimmed ?? code.flatMap(\.plainLines).joined(separator: "\n")
        let ending = prediction.map { response(to: $0) + Narration.blocks(of: explanation) }?.flatMap(\.plainLines)
        return .list(
            parts("words", Narration.blocks(of: narration).flatMap(\.plainLines)) + parts("code", [listing])
                + parts("question", questions) + parts("words", ending ?? [answer?.form ?? ""]))
    }

    private var isEmpty: Bool { narration.isEmpty && notes.isEmpty && questions.isEmpty && actions.isEmpty }

    /// Tells whether the step completes the slide.
    private mutating func add(_ step: Script.Step) throws(CommandError) -> Bool {
        let command = step.command ?? ""
        line = step.lines.lowerBound
        guard step.commandName != "answer" else {
            guard !questions.isEmpty, answer == nil else { throw CommandError("an answer has to follow its `ask`.") }
            answer = try Answer(TalkCommands.answer.signature.parse(command).words)
            explanation = step.narration
            return false
        }
        narration += step.narration
        switch step.commandName {
        case "ask":
            guard answer == nil else { throw CommandError("the last question needs a command to show its answer.") }
            questions.append(try TalkCommands.ask.signature.parse(command)[0].text)
            asks.append(command)
        case "note": notes.append(try TalkCommands.note.signature.parse(command)[0].text)
        default:
            actions = step.actions
            return true
        }
        return false
    }
}
