import ReflowViews

extension Commands {
    static let source: [Command<Session>] = [
        load, reload, scene, scenes, view, views, code, find, tweak, modules, doctor,
    ]

    private static let load: Command<Session> = Command(
        "load", [.path("SOURCE").repeated], group: .source, summary: "Open Swift files or folders",
        help: "The environment stays. The first preview is shown, or else the App, ContentView or the last view that "
            + "needs no arguments.",
        examples: ["load Card.swift", "load MyApp/"]
    ) { session, arguments, report in
        try session.load(arguments.words.map(\.text), &report)
    }

    private static let reload: Command<Session> = Command(
        "reload", group: .source, summary: "Read the loaded files again",
        help:
            "The environment and state stay. It reports what the edit moved, and which findings of the last audit it fixed."
    ) { session, _, report in
        let earlier: Project = session.project
        let project: Project = try session.interruptibly { try earlier.reloading() }
        report.warnings += project.warnings.filter { !earlier.warnings.contains($0) }
        guard session.root != nil else {
            return try session.show(project.defaultRoot, of: project, saving: .reload, &report)
        }
        let tweaks = session.tweaks
        session.state.stage.replaceProject(project)
        try session.settle(&report, saving: .reload)
        session.forgetTweaks(tweaks, &report)
        if report.change?.isEmpty == true { report.say("Reloaded; nothing moved.") }
        try session.reviewLastAudit(&report)
    }

    private static let scene: Command<Session> = Command(
        "scene", [.text("NAME").suggesting { $0.configuration.scenes.map(\.name) }], group: .source,
        summary: "Open a built-in scene"
    ) { session, arguments, report in
        try session.load(scene: arguments[0], &report)
    }

    private static let scenes: Command<Session> = Command("scenes", group: .source, summary: "List the built-in scenes")
    {
        session, _, report in
        let scenes: [Scene] = session.configuration.scenes
        let rows: [[Markup]] = scenes.map {
            [Markup($0 == session.scene ? "▸" : "", .accent), Markup($0.name, .name), Markup($0.summary)]
        }
        report.blocks.append(.table(rows))
        report.data.append(
            ("scenes", .list(scenes.map { .record(["name": .text($0.name), "summary": .text($0.summary)]) })))
    }

    private static let view: Command<Session> = Command(
        "view", [.text("NAME|EXPR").suggesting { $0.project.roots.map(\.name) }], group: .source,
        summary: "Show a preview, a view or a Swift expression",
        help: "Its state starts afresh. A view that needs arguments gets sample values, which `set` can change.",
        examples: ["view ContentView", "view Text(\"Hello\").padding()"]
    ) { session, arguments, report in
        let root: Root = try session.root(for: arguments[0], in: session.project)
        try session.show(root, of: session.project, saving: .view(arguments.command), &report)
    }

    private static let views: Command<Session> = Command(
        "views", [.text("WORD").optional], group: .source, summary: "List the previews and views that can be shown",
        help: "With a word, only those whose name or file holds it.", examples: ["views", "views order"]
    ) { session, arguments, report in
        let word: String = arguments[0].text.lowercased()
        var roots: [Root] = session.project.roots.filter {
            $0.name.lowercased().includes(word) || $0.location.wording.lowercased().includes(word)
        }
        // Only running a provider tells what it lists, which is too slow for all of a large app's.
        if roots.count(where: \.isProvider) <= 20 {
            roots = session.project.listingEachView(of: roots)
        } else {
            report.say("With a word that narrows the list, each view of a PreviewProvider is listed too.")
        }
        report.warnings += session.project.checkMembers(quickly: true)
        report.detail = .views(roots, current: session.root)
        if roots.isEmpty {
            report.say(word.isEmpty ? "The source declares no view." : "No view's name or file holds that.")
        }
    }

    private static let code: Command<Session> = Command(
        "source", [.view().optional], group: .source, summary: "Show the code, with the live branch marked",
        help: "Each condition is followed by how it came out.", examples: ["source", "source Card"]
    ) { session, arguments, report in
        report.blocks += try SourceListing(session, view: arguments.optional(0)).blocks
    }

    private static let find: Command<Session> = Command(
        "find", [.text("TEXT").suggesting { $0.shown?.texts ?? [] }], group: .source,
        summary: "Find the view, file and line that show a text",
        help: "It looks at what is on show, and then at the strings in all loaded source.",
        examples: ["find \"Popular\""]
    ) { session, arguments, report in
        guard !arguments[0].text.trimmed.isEmpty else { throw arguments[0].error("there is nothing to look for.") }
        TextSearch(for: arguments[0].text, in: session).tell(&report)
    }

    private static let doctor: Command<Session> = Command(
        "doctor", [.choice(["all", "stand-ins"]).optional], group: .source,
        summary: "List what was guessed for this view, and what to do about it",
        help:
            "`all` ranks the guesses of every preview by how many each one spoils. `stand-ins` writes declarations to start from for what is missing.",
        examples: ["doctor all"]
    ) { session, arguments, report in
        switch arguments[0].text {
        case "all": try ProjectDiagnosis(session).tell(&report)
        case "stand-ins": try session.tellStandIns(&report)
        default: try Diagnosis(session).tell(&report)
        }
    }
}
