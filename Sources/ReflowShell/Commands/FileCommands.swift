import ReflowFiles
import ReflowRender
import ReflowSession

/// Commands that read and write scripts and pictures.
enum FileCommands {
    static let all: [Command<Shell>] = [run, save, export]

    private static let run: Command<Shell> = Command(
        "run", [.path("FILE"), .flag("--update"), .flag("--step"), .flag("--quiet")], group: .files,
        summary: "Replay a script",
        help: """
            It goes on from the layout on show, and stops at the first command that fails. --update rewrites the \
            recorded output, --step waits for a key before each command, and --quiet prints only what fails.
            """, examples: ["run checks.reflow", "run class.reflow --step"]
    ) { shell, arguments, report in
        let options = ReplayOptions(
            updates: arguments.has("--update"), steps: arguments.has("--step"), isQuiet: arguments.has("--quiet"))
        try shell.play(scriptAt: arguments[0].text, options: options, report: &report)
    }

    private static let save: Command<Shell> = Command(
        "save", [.path("FILE")], group: .files, summary: "Write the commands so far as a script",
        help: "Replaying it gives the same frames, Swift typed at the prompt included.", examples: ["save bug.reflow"]
    ) { shell, arguments, report in
        let path: String = shell.session.resolve(path: arguments[0].text)
        guard !Script.isSwiftFile(path) else {
            throw arguments[0].error("save writes a script, not Swift. End the name in .reflow.")
        }
        let lines: [String] = shell.session.script(relativeTo: Path.folder(of: path))
        try shell.write(SealedOutput(lines.map { $0 + "\n" }.joined(), in: .script), to: arguments[0], report: &report)
        let replay: String = "run " + CommandText.quoted(arguments[0].text)
        report.say("Saved \(arguments[0].text, .place). Replay it with \(typed: replay).")
    }

    private static let export: Command<Shell> = Command(
        "export",
        [
            .path("FILE"), .path("SCRIPT").optional.repeated, .flag("--labels"), .flag("--device"), .flag("--window"),
            .flag("--wall"),
        ],
        group: .files,
        summary: "Write a picture (.png, .svg) or a page (.html)",
        help: """
            A PNG is the window at its scale, and --device adds the device around it. An SVG has the device, and \
            --window leaves it out. --labels adds each view's size. --wall draws every arrangement and each finding of \
            the audit. The page needs no other file: it has the steps so far, the source, a ruler and a type-size picker. \
            Scripts, folders of them or `course` after a page's name make it a page of those lessons.
            """,
        examples: ["export card.png", "export card.svg --labels", "export wall.png --wall", "export card.html"]
    ) { shell, arguments, report in
        guard arguments.words.count == 1 else { return try shell.exportLessons(arguments, report: &report) }
        try Exporter(shell: shell, arguments: arguments).write(reporting: &report)
    }
}
