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
        let options: ReplayOptions = ReplayOptions(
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
        "export", [.path("FILE"), .path("SCRIPT").optional.repeated, .flag("--labels")], group: .files,
        summary: "Write a picture (.svg) or a page (.html)",
        help: """
            The picture shows the device, colours and wrapped text; --labels adds each view's size. The page needs no \
            other file: it has the steps so far, the source, a width slider and a type-size picker. After a page's \
            name, scripts, folders of them or `course` make it a page of those lessons.
            """, examples: ["export card.svg --labels", "export card.html"]
    ) { shell, arguments, report in
        guard arguments.words.count == 1 else { return try shell.exportLessons(arguments, report: &report) }
        let picture: Picture = try shell.picture()
        let document: String
        switch Path.fileExtension(of: arguments[0].text) {
        case "svg": document = SVGRenderer(picture, showsSizes: arguments.has("--labels")).document
        case "html", "htm": document = try PageBuilder(session: shell.session).page().document
        default: throw arguments[0].error("export writes .svg or .html. End the name in one of them.")
        }
        try shell.write(SealedOutput(document, in: .markup), to: arguments[0], report: &report)
        report.say("Wrote \(arguments[0].text, .place).")
    }
}
