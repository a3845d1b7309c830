import ReflowFiles
import ReflowSession

/// Commands for taking lessons.
enum TeachingCommands {
    static let all: [Command<Shell>] = [learn, next, check, hint, solution]

    private static let learn: Command<Shell> = Command(
        "learn", [Parameter.word("LESSON").optional.suggesting { _ in Course.lessons.map(\.name) }], group: .shell,
        summary: "List the lessons, or take one",
        help: "LESSON is a name, a number, or the path of a lesson of your own. Progress is kept between runs.",
        examples: ["learn", "learn 3", "learn frames"]
    ) { shell, arguments, report in
        guard let word = arguments.optional(0) else {
            report.blocks += overview(in: shell)
            return
        }
        if let lesson = Course.lesson(named: word.text) { return try take(lesson, in: shell, report: &report) }
        let path: String = shell.session.resolve(path: word.text)
        guard FileStatus(path) != nil || word.text.contains("/") || word.text.contains(".") else {
            throw word.unknown("lesson", among: Course.lessons.map(\.name), otherwise: "`learn` lists them.")
        }
        try take(TextFile.read(path), named: Path.stem(of: path), in: shell, report: &report)
    }

    private static let next: Command<Shell> = Command(
        "next", group: .shell, summary: "Take the next lesson that is not done"
    ) { shell, _, report in
        guard let lesson = nextLesson(in: shell) else {
            return report.say("Every lesson is done. \(typed: "learn 1") takes one again.")
        }
        try take(lesson, in: shell, report: &report)
    }

    private static let check: Command<Shell> = Command(
        "check", group: .shell, summary: "Check the exercise as it is saved"
    ) { shell, _, report in
        (report.blocks, report.failure) = shell.judge(try practice(in: shell))
    }

    private static let hint: Command<Shell> = Command(
        "hint", group: .shell, summary: "Get the exercise's next hint"
    ) { shell, _, report in
        let practice: Practice = try practice(in: shell)
        let hints: [String] = practice.exercise.hints
        guard practice.hintsGiven < hints.count else {
            return report.say("No more hints. \(typed: "solution") shows one way.")
        }
        shell.practice?.hintsGiven += 1
        let label = Markup("Hint \(practice.hintsGiven + 1) of \(hints.count):", .strong)
        report.say("\(label) \(Markup(quotingCode: hints[practice.hintsGiven]))")
    }

    private static let solution: Command<Shell> = Command(
        "solution", group: .shell, summary: "Show one way to solve the exercise"
    ) { shell, _, report in
        let exercise: Exercise = try practice(in: shell).exercise
        report.blocks += Narration.blocks(of: exercise.explanation) + Narration.listing(of: exercise.solution.text)
    }

    private static func practice(in shell: Shell) throws(CommandError) -> Practice {
        guard let practice = shell.practice else {
            throw CommandError("no exercise is open. `learn` lists the lessons.")
        }
        return practice
    }

    /// The first that is not done, looking on from the lesson that is open.
    private static func nextLesson(in shell: Shell) -> Lesson? {
        let done: [String] = shell.finishedLessons
        let start: Int = Course.lessons.firstIndex { $0.name == shell.practice?.lessonName }.map { $0 + 1 } ?? 0
        return (Course.lessons[start...] + Course.lessons[..<start]).first { !done.contains($0.name) }
    }

    private static func overview(in shell: Shell) -> [Block] {
        let done: [String] = shell.finishedLessons
        let rows: [[Markup]] = Course.lessons.enumerated().map { index, lesson in
            let number: String = (index < 9 ? " " : "") + String(index + 1)
            let mark = Markup(done.contains(lesson.name) ? "done" : "", .good)
            return [Markup(number, .faint), Markup(lesson.name, .name), mark, Markup(lesson.title)]
        }
        let way: Markup =
            nextLesson(in: shell).map { "Type \(typed: "next") to take \($0.name, .name), or " } ?? "All done. Type "
        return [.table(rows), .blank, .paragraph("\(way)\(typed: "learn") with a name or a number.")]
    }

    private static func take(_ lesson: Lesson, in shell: Shell, report: inout Report) throws {
        try take(
            TextFile(path: lesson.name + ".reflow", text: lesson.text), named: lesson.name, in: shell, report: &report)
    }

    private static func take(_ file: TextFile, named name: String, in shell: Shell, report: inout Report) throws {
        var presentation = try Talk(Script(file), waitsWithoutTerminal: false)
        presentation.lessonName = name
        let before: Session = shell.session
        shell.session = before.fresh
        do {
            try shell.begin(presentation, report: &report)
        } catch {
            shell.session = before
            throw error
        }
    }
}
