import ReflowLayout

extension Commands {
    static let explanation: [Command<Session>] = [why, measure, sweep, map, audit, fix, compare, mark, animate]

    private static let why: Command<Session> = Command(
        "why", [.view().optional], group: .explain, summary: "Explain the last change, or a view's size",
        help: "Alone, it follows the last command through each condition that flipped to the container that switched. "
            + "With a view, it tells who offered it what, and what decided its answer.",
        examples: ["why", "why Photos"]
    ) { session, arguments, report in
        let shown: NamedSnapshot = try session.requireShown()
        if let word = arguments.optional(0) {
            report.blocks += try SizeStory.blocks(for: shown.view(named: word), in: shown, on: session.state.stage)
        } else if let step = session.state.lastStep {
            report.blocks += try ChangeStory(step, on: session.state.stage).blocks
        }
    }

    private static let measure: Command<Session> = Command(
        "measure", [.view()], group: .explain, summary: "Give a view's minimum, ideal and maximum size",
        help: "These are its answers when it is offered nothing, left to choose, and offered everything.",
        examples: ["measure Photos"]
    ) { session, arguments, report in
        let shown: NamedSnapshot = try session.requireShown()
        let index: Int = try shown.view(named: arguments[0])
        let range = try SizeRange(of: shown.views[index].outerNode, on: session.state.stage)
        let mark: String = shown.isEstimated(index) ? "≈" : ""
        let sizes: [(String, Size, String)] = [
            ("minimum", range.minimum, "offered 0×0"), ("ideal", range.ideal, "left to choose"),
            ("maximum", range.maximum, "offered ∞×∞"), ("now", shown.frame(of: index).size, ""),
        ]
        report.title = "\(shown.name(of: index), .name)  \(shown.location(of: index).wording, .place)"
        report.blocks.append(
            .table(sizes.map { [Markup($0.0), Markup(mark + $0.1.wording, .strong), Markup($0.2, .faint)] }, indent: 2))
        let record: Datum = .record([
            "view": .text(shown.name(of: index)), "minimum": .size(range.minimum), "ideal": .size(range.ideal),
            "maximum": .size(range.maximum), "estimated": .flag(shown.isEstimated(index)),
        ])
        report.data.append(("measure", record))
    }

    private static let bounds: [Parameter] = [
        .number("A", in: Environment.lengths).optional, .number("B", in: Environment.lengths).optional,
    ]

    private static func range(
        in words: ArraySlice<Word>, default standard: ClosedRange<Double>
    ) throws(CommandError) -> ClosedRange<Double> {
        guard let first = words.first, let last = words.last else { return standard }
        guard words.count == 2 else { throw first.error("a range needs both ends, such as 100 1400.") }
        return min(first.number, last.number)...max(first.number, last.number)
    }

    private static let sweep: Command<Session> = Command(
        "sweep", [.choice(["width", "height", "type"])] + bounds, group: .explain,
        summary: "Find every breakpoint, to the pixel",
        help:
            "It lists each change of axis, column count, variant, truncation and size class from A to B, or from 100 to "
            + "1400, and says where growing and shrinking differ. The session stays as it was.",
        examples: ["sweep width 100 1400", "sweep type"]
    ) { session, arguments, report in
        let axis: Axis? = ["width": .horizontal, "height": .vertical][arguments[0].text]
        if axis == nil, let extra = arguments.optional(1) {
            throw extra.error("`sweep type` takes no range: it tries all 12 sizes.")
        }
        let dimension: Sweep.Dimension =
            try axis.map { .length($0, try range(in: arguments.words.dropFirst(), default: Sweep.usualRange)) } ?? .type
        report.detail = .sweep(try Sweeper(session, dimension).sweep())
    }

    private static let map: Command<Session> = Command(
        "map", bounds, group: .explain, summary: "Draw width against type size, a letter for each arrangement",
        help: "Widths run from A to B, or from 200 to 1400. A small letter means that some text is truncated.",
        examples: ["map", "map 300 500"]
    ) { session, arguments, report in
        try ArrangementMap(session, widths: range(in: arguments.words[...], default: 200...1400)).tell(&report)
    }

    private static let compare: Command<Session> = Command(
        "compare",
        [.code("A [vs B] [with COMMAND]").suggesting { $0.marks.map(\.name) + $0.project.roots.map(\.name) }],
        group: .explain, summary: "Put two layouts side by side",
        help: "Each side is a mark, a view, `now`, or commands to run on a copy. With one side, the other is now. "
            + "`with` runs a command on both and shows what it did to each.",
        examples: ["compare width 200 vs type ax3", "compare before", "compare GoodRow vs BadRow with width 200"]
    ) { session, arguments, report in
        let comparison = try Comparison(arguments[0], in: session)
        report.change = comparison.change
        report.detail = .comparison(comparison)
    }

    private static let mark: Command<Session> = Command(
        "mark", [.word("NAME").optional], group: .explain, summary: "Name the present layout, to compare with later",
        help: "Without a name, it lists the marks.", examples: ["mark before"]
    ) { session, arguments, report in
        guard let name = arguments.optional(0)?.text else {
            if session.marks.isEmpty { report.say(Markup(quotingCode: "There are no marks. `mark NAME` makes one.")) }
            return report.blocks.append(
                .table(session.marks.map { [Markup($0.name, .name), Markup($0.state.environment.summary)] }))
        }
        _ = try session.requireShown()
        session.marks = session.marks.filter { $0.name != name }.suffix(History.stepLimit) + [(name, session.state)]
        report.say("Marked. \(typed: "compare " + CommandText.quoted(name)) shows what has changed since.")
    }

    private static let animate: Command<Session> = Command(
        "animate", [.command], group: .explain, summary: "Play a change with the source's own animation",
        help:
            "Views that keep their identity glide, and replaced ones fade. In a script or JSON it gives sampled frames.",
        examples: ["animate width 200", "animate tap \"Show grid\""]
    ) { session, arguments, report in
        let inner: Word = arguments[0]
        let name: String = CommandText.name(of: inner.text)
        let group: Signature.Group? = Commands.group(of: inner.text)
        if group == .explain || group == .inspect || group == .files {
            throw inner.error("\(name) changes nothing, so there is nothing to play. Try `animate width 200`.")
        }
        do {
            try session.perform(inner.text, &report)
        } catch {
            throw CommandError(error).shifted(by: inner.range.lowerBound)
        }
        if let change = report.change, !change.isEmpty { report.detail = .motion(Motion(change)) }
    }
}
