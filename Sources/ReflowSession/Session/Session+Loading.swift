import ReflowFiles
import ReflowInterpreter
import ReflowLayout
import ReflowViews

extension Session {
    mutating func load(_ paths: [String], root name: Word? = nil, _ report: inout Report) throws {
        leavePreviewWindow()
        let resolved: [String] = paths.map(resolve)
        let entry: Journal.Entry = .open(
            paths: resolved.map(Disk.absolutePath), scene: nil, view: name.map(Self.viewCommand),
            environment: environment.commands)
        try open(interruptibly { try Project(paths: resolved) }, root: name, saving: entry, &report)
        state.scene = nil
    }

    mutating func load(scene word: Word, root name: Word? = nil, _ report: inout Report) throws {
        guard let scene = configuration.scenes.first(where: { $0.name.folded == word.text.folded }) else {
            throw word.unknown("scene", among: configuration.scenes.map(\.name), otherwise: "`scenes` lists them.")
        }
        leavePreviewWindow()
        let entry: Journal.Entry = .open(
            paths: [], scene: scene.name, view: name.map(Self.viewCommand), environment: environment.commands)
        try open(Project(source: scene.source, path: scene.path), root: name, saving: entry, &report)
        state.scene = scene
    }

    mutating func add(source: String, _ report: inout Report) throws {
        if source.first(where: { !$0.isWhitespace }) == "." {
            // Modifiers on their own go on with the view on show.
            let request = TweakRequest(view: nil, .add(Word(PastedSwift.cleaned(source)), nil))
            return try tweak(
                request, savedAs: Journal.Entry.swift(source).lines(relativeTo: ""), isBrief: false, &report)
        }
        state.pasteCount += 1
        let path: String = "<paste \(state.pasteCount)>"
        let whole = try completing(PastedSwift.cleaned(source), at: path, &report)
        let extended: Project = try interruptibly { [project] in try project.adding(source: whole, path: path) }
        report.warnings += extended.warnings.filter { $0.location.file == path }
        if let root = extended.defaultRoot, root.location.file == path {
            try show(root, of: extended, saving: .swift(source), &report)
        } else {
            state.stage.replaceProject(extended)
            try settle(&report, saving: .swift(source))
            if report.change?.isEmpty != false { report.say("Added the declarations; they show no view of their own.") }
        }
    }

    /// What tutorials call the values that they read from the environment, often without showing the declaration.
    private static let environmentNames: [String: String] = [
        "horizontalSizeClass": "horizontalSizeClass", "sizeClass": "horizontalSizeClass",
        "verticalSizeClass": "verticalSizeClass", "dynamicTypeSize": "dynamicTypeSize", "typeSize": "dynamicTypeSize",
        "sizeCategory": "sizeCategory", "colorScheme": "colorScheme",
    ]

    /// With the `@State` and the like that it uses from earlier pastes, since those work only in the view that reads them.
    private mutating func completing(_ source: String, at path: String, _ report: inout Report) throws -> String {
        guard let fragment = try interruptibly({ Fragment(source: source) }) else { return source }
        // A view of the person's own stays on show, since the variable may be one of its parts.
        let isIdle = root == nil || root?.location.file == scene?.path
        let exhibit = isIdle ? fragment.exhibit : nil
        var known = state.pastedDeclarations
        if exhibit != nil || fragment.hasViews {
            for name in fragment.freeNames.subtracting(known.map(\.name)).sorted() {
                guard let key = Self.environmentNames[name] else { continue }
                let declaration = "@Environment(\\.\(key)) var \(name)"
                known += try interruptibly { Fragment(source: declaration) }?.declarations ?? []
                report.warnings.append(
                    Warning(
                        .sampleValue, "\(name) is not declared, so it is taken to be `\(declaration)`",
                        at: Location(file: path, line: 1)))
            }
        }
        let needed = fragment.needs(among: known, showing: exhibit)
        let names = Set(fragment.declarations.map(\.name))
        state.pastedDeclarations = state.pastedDeclarations.filter { !names.contains($0.name) } + fragment.declarations
        return source + ((exhibit.map { [$0] } ?? []) + needed.map(\.text)).map { "\n" + $0 }.joined()
    }

    /// The root with that name, or the one that the expression makes.
    func root(for word: Word, in project: Project) throws -> Root {
        let name: String = word.text
        if let root = project.root(named: name) ?? project.roots.first(where: { $0.name.folded == name.folded }) {
            return root
        }
        // `Color.red` is an expression, while `Card.Preview` can only have been meant as a name.
        let endsInMember: Bool = name.split(separator: ".").dropFirst().last?.first?.isLowercase == true
        guard endsInMember || name.contains(where: { "({".contains($0) }) else {
            throw word.unknown("view", among: project.roots.map(\.name), otherwise: "`views` lists them.")
        }
        return try project.root(expression: name)
    }

    /// Shows a root with fresh state.
    mutating func show(_ root: Root?, of project: Project, saving entry: Journal.Entry, _ report: inout Report) throws {
        leavePreviewWindow()
        state.stage = Stage(
            project: project, root: root, window: environment.window, interruption: configuration.interruption)
        (state.shown, state.lastStep, state.toldWarnings, lastAudit) = (nil, nil, [], nil)
        try settle(&report, saving: entry)
        guard let root else {
            return report.say("There is no view to show. \(typed: "print") and \(typed: "view") see the declarations.")
        }
        if let size = state.stage.scene.defaultSize, size != environment.size,
            Axis.allCases.allSatisfy({ Environment.lengths.contains(size[$0]) })
        {
            (state.environment.size, state.shown, report.blocks) = (size, nil, [])
            try settle(&report, saving: entry)
            report.say("The window opens at its \("defaultSize", .code), \(size.wording).")
        }
        if let wanted = previewEnvironment(&report) {
            state.previewWindow = (environment, wanted.placeName)
            (state.environment, state.shown, report.blocks) = (wanted, nil, [])
            try settle(&report, saving: entry)
            report.say("The preview asks for \(wanted.placeName).")
        }
        try setUp(root, saving: entry, &report)
        report.title = "\(root.name, .name)  \(root.kind == .expression ? "" : root.location.wording, .place)"
    }

    static func viewCommand(_ name: Word) -> String {
        "view "
            + (CommandText.split("view " + name.text) == ["view " + name.text]
                ? name.text : CommandText.quoted(name.text))
    }

    private mutating func open(
        _ project: Project, root name: Word?, saving entry: Journal.Entry, _ report: inout Report
    )
        throws
    {
        report.warnings += project.warnings
        (state.pasteCount, state.pastedDeclarations, state.untweakedTexts) = (0, [], [:])
        let first: Root? = try name.map { try root(for: $0, in: project) } ?? project.defaultRoot
        let previews: Int = project.roots.count { $0.kind == .preview }
        do {
            try show(first, of: project, saving: entry, &report)
        } catch let error as StageError where error.kind == .runtime && name == nil && previews > 1 {
            // One preview that traps must not lock the person out of the others.
            state.stage = Stage(
                project: project, root: nil, window: environment.window, interruption: configuration.interruption)
            guard let first else { throw error }
            report.warnings.append(
                Warning(.limit, "\(first.name) cannot be shown: \(error.message)", at: error.location ?? first.location)
            )
        }
        for note in project.notes { report.say(Markup(note)) }
        if previews > 1 { report.say("\(previews) previews in all: \(typed: "views") lists them.") }
    }
}
