import ReflowFiles
import ReflowSession
import ReflowViews

/// Commands for changing the source while it is on show.
enum SourceCommands {
    static let all: [Command<Shell>] = [watch, edit]

    private static let watch: Command<Shell> = Command(
        "watch", [Parameter.onOrOff.optional], group: .source, summary: "Reload whenever a loaded file is saved",
        help: "The environment and the state stay. A broken edit shows its error and keeps the last good layout.",
        examples: ["watch", "watch off"]
    ) { shell, arguments, report in
        guard arguments.optional(0)?.text != "off" else {
            shell.watcher = nil
            return report.say("No longer watching.")
        }
        let watcher = SourceWatcher(shell.session.project)
        guard !watcher.files.isEmpty, shell.session.scene == nil else {
            throw CommandError("nothing on show comes from a file. Use `load`, or `edit` to copy a scene out.")
        }
        shell.watcher = watcher
        let what: String = watcher.files.count == 1 ? watcher.files[0] : watcher.files.count.counting("file")
        report.say("Watching \(what, .place).")
    }

    private static let edit: Command<Shell> = Command(
        "edit", [Parameter.view().optional], group: .source, summary: "Open your editor at a view's line",
        help: """
            It runs $VISUAL or $EDITOR, and watches the file from then on. A built-in scene is first copied into the \
            working folder.
            """, examples: ["edit", "edit Photos"]
    ) { shell, arguments, report in
        guard shell.runningScripts.isEmpty else { throw CommandError("a script cannot open an editor.") }
        var place: Location = try location(of: arguments.optional(0), in: shell.session)
        if let scene = shell.session.scene, place.file == scene.path {
            place.file = try copyOut(scene)
            shell.console.print([.paragraph("Copied the scene to \(place.file, .place).")])
            try shell.execute("load " + CommandText.quoted(place.file), into: &report)
            (report.change, report.title) = (nil, nil)
        }
        guard FileStatus(place.file)?.kind == .file else {
            throw CommandError(
                "this Swift is in no file. Type it again to change it, or put it in a file and load that.")
        }
        let watcher: SourceWatcher = shell.watcher ?? SourceWatcher(shell.session.project)
        watcher.follow(shell.session.project)
        try Editor(in: shell.surroundings).open(place.file, atLine: place.line)
        shell.surroundings.interruption.reset()
        shell.watcher = watcher
        guard watcher.hasChange() else { return report.say("No change yet. Watching \(place.file, .place).") }
        try shell.execute("reload", into: &report)
    }

    private static func location(of view: Word?, in session: Session) throws(CommandError) -> Location {
        guard let shown = session.shown, let root = session.root else { throw .nothingShown }
        if let view { return shown.location(of: try session.view(named: view)) }
        // A preview mostly just names a view, whose declaration is what there is to edit.
        let declaration: (file: String, lines: ClosedRange<Int>)? = shown.views.first.flatMap {
            session.project.declarationLines(of: $0.kind)
        }
        return declaration.map { Location(file: $0.file, line: $0.lines.lowerBound) } ?? root.location
    }

    /// Never writes over a file that has been changed.
    private static func copyOut(_ scene: Scene) throws(FileError) -> String {
        var path: String = scene.path
        var number: Int = 1
        while FileStatus(path) != nil && (try? TextFile.read(path))?.text != scene.source {
            number += 1
            path = "\(scene.name)-\(number).swift"
        }
        if FileStatus(path) == nil { try FileWriter().create(scene.source, at: path) }
        return path
    }
}
