import ReflowViews

extension Commands {
    static let inspection: [Command<Session>] = [frames, tree, inspect, printValue]

    private static let frames: Command<Session> = Command(
        "frames", group: .inspect, summary: "List every frame",
        help:
            "Frames are in points from the window's top left, modifiers included. ≈ marks a size that rests on an estimate."
    ) { session, _, report in
        report.detail = .frames(try session.requireShown())
    }

    private static let tree: Command<Session> = Command(
        "tree", [.view().optional], group: .inspect, summary: "Show the views as an outline, with their names",
        examples: ["tree", "tree Photos"]
    ) { session, arguments, report in
        let shown: NamedSnapshot = try session.requireShown()
        report.blocks += TreeListing(shown, from: try arguments.optional(0).map(shown.view)).blocks
    }

    private static let inspect: Command<Session> = Command(
        "inspect", [.view()], group: .inspect, summary: "List a view's modifiers as layers",
        help: """
            From the view outward, it tells what each layer was offered, what it answered and where it paints. A \
            modifier such as `font`, which hands a setting to the views inside it, has their frame.
            """, examples: ["inspect Photos"]
    ) { session, arguments, report in
        let shown = try session.requireShown()
        let index = try shown.view(named: arguments[0])
        let layering = Layering(of: index, in: shown, of: session.project)
        report.title = "\(shown.name(of: index), .name)  \(shown.location(of: index).wording, .place)"
        report.blocks += layering.blocks
        report.data.append(("layers", layering.datum))
    }

    private static let printValue: Command<Session> = Command(
        "print", [.code("EXPR")], group: .inspect, summary: "Evaluate a Swift expression",
        help: "The expression sees the loaded declarations.", examples: ["print (402 - 40) / 3.0"]
    ) { session, arguments, report in
        let result: (value: String, warnings: [Warning]) = try session.state.stage.evaluate(arguments[0].text)
        // A guess is no answer to a name that was typed wrongly.
        if let unknown = result.warnings.first(where: {
            $0.location.file == "<command>" && $0.message.hasPrefix("unknown name")
        }) {
            throw arguments[0].error(unknown.message)
        }
        report.detail = .value(result.value)
        report.warnings += result.warnings
    }
}
