import ReflowLayout
import ReflowViews

extension Commands {
    static let interaction: [Command<Session>] = [tap, back, wait, scroll, page, text, menu]

    private static let tap: Command<Session> = Command(
        "tap", [.option("--count", .number("N", in: 1...10)), .text("LABEL").suggesting { $0.tapLabels }],
        group: .state,
        summary: "Press a button, toggle, link, tab or menu item",
        help: "Give its label, part of its label, or its name from `tree`. `--count 2` is a double tap.",
        examples: ["tap \"Show grid\""]
    ) { session, arguments, report in
        let given = arguments.values("--count").last
        guard let count = Int(exactly: given?.number ?? 1) else {
            throw (given ?? arguments[0]).error("give a whole number of taps.")
        }
        let label: String = try session.tap(arguments[0], count: count, &report)
        try session.settleState(arguments, &report) { _ in
            "\(label, .name) changed nothing that a frame depends on."
        }
    }

    private static let back: Command<Session> = Command(
        "back", group: .state, summary: "Return from a link or dismiss a sheet"
    ) { session, arguments, report in
        _ = try session.requireShown()
        guard try session.state.stage.back() else { return report.say("Nothing moved: this is the first screen.") }
        try session.settleState(arguments, &report) { _ in "the earlier screen has the same frames." }
    }

    private static let scroll: Command<Session> = Command(
        "scroll", [.number("Y"), .view().optional], group: .state, summary: "Scroll to an offset from the start",
        help: "Without a view, it moves the first scroll view that has somewhere to go.", examples: ["scroll 300"]
    ) { session, arguments, report in
        let shown: NamedSnapshot = try session.requireShown()
        guard arguments[0].number >= 0 else {
            throw arguments[0].error("an offset counts from the start, so it is 0 or more.")
        }
        let named: Int? = try arguments.optional(1).map(shown.view)
        let range: [Int] = named.map { Array($0..<shown.views[$0].end) + shown.ancestors(of: $0) } ?? shown.shownIndices
        let scrollers: [(index: Int, room: Double)] = range.compactMap { index in
            guard case .scroll(let scroll) = shown.arrangement(of: index) else { return nil }
            return (
                index,
                scroll.maximumOffset[scroll.axes.includes(.vertical) ? .vertical : .horizontal] + scroll.retraction
            )
        }
        guard let scroller = scrollers.first(where: { $0.room > 0 }) ?? scrollers.first else {
            throw CommandError("there is no scroll view on show.")
        }
        let wanted = min(arguments[0].number, scroller.room)
        let offset = shown.snapshot.restingOffset(ofScrollView: scroller.index, releasedAt: wanted)
        try session.state.stage.scroll(view: scroller.index, to: offset)
        try session.settleState(arguments, &report) { _ in
            scroller.room > 0 ? "it is there already." : "the content fits, so there is nothing to scroll."
        }
        if let warning = shown.snapshot.snappingWarning(ofScrollView: scroller.index) {
            report.warnings.append(warning)
        }
        if abs(offset - wanted) > 0.05 { report.say("Its scrollTargetBehavior brings it to rest at \(offset.points).") }
        if arguments[0].number > scroller.room, scroller.room > 0 {
            report.say("The content ends at \(scroller.room.points).")
        }
    }

    private static let page: Command<Session> = Command(
        "page", [.word("N|next|previous").suggesting { _ in ["next", "previous"] }], group: .state,
        summary: "Turn a paged TabView",
        help: "Pages count from 1.", examples: ["page next", "page 3"]
    ) { session, arguments, report in
        _ = try session.requireShown()
        guard let pager = session.state.stage.pager else { throw CommandError("there is no paged TabView on show.") }
        let steps = ["next": 1, "previous": -1]
        let number = steps[arguments[0].text.lowercased()].map { pager.current + 1 + $0 } ?? Int(arguments[0].text)
        guard let number, number >= 1, number <= pager.count else {
            throw arguments[0].error("no such page. This is page \(pager.current + 1) of \(pager.count).")
        }
        try session.state.stage.turn(toPage: number - 1)
        try session.settleState(arguments, &report) { _ in "that page has the same frames." }
    }

    private static let text: Command<Session> = Command(
        "text", [.word("OLD").suggesting { $0.shown?.texts ?? [] }, .text("NEW")], group: .state,
        summary: "Show another string in place of one",
        help: "Try the long name that previews never have. Swapping a string back to the source's ends the swap.",
        examples: ["text Photos \"Photos and home videos\""]
    ) { session, arguments, report in
        let texts: [String] = try session.requireShown().texts
        var swaps: [String: String] = session.state.stage.overrides.textSwaps
        let (typed, new): (String, String) = (arguments[0].text, arguments[1].text)
        let known: [String] = texts + swaps.keys.sorted()
        guard
            let old = known.first(where: { $0 == typed })
                ?? known.first(where: { $0.lowercased() == typed.lowercased() })
        else {
            let whole: String? = texts.first { $0.includes(typed) }.map { "Give all of it: \(CommandText.quoted($0))." }
            throw arguments[0].unknown(
                "text on show", among: texts, otherwise: whole ?? "Put a text with spaces in quotes.")
        }
        let originals: [String] = swaps.filter { $0.value == old }.map(\.key)
        for original in originals.isEmpty ? [old] : originals { swaps[original] = original == new ? nil : new }
        session.state.stage.overrides.textSwaps = swaps
        try session.settleState(arguments, &report) { _ in "the text is the same." }
    }

    private static let menu: Command<Session> = Command(
        "menu", group: .state, summary: "List the menu bar's commands", help: "`tap` runs one."
    ) { session, _, report in
        let items: [MenuItem] = session.state.stage.scene.menu
        if items.isEmpty { report.say("There is no menu: the root is not an App with \(".commands", .code).") }
        let rows: [[Markup]] = items.grouped(by: \.menu).flatMap { group in
            group.enumerated().map { [Markup($0 == 0 ? $1.menu : "", .name), Markup($1.title)] }
        }
        report.blocks.append(.table(rows))
        report.data.append(("menu", .list(items.map { .record(["menu": .text($0.menu), "title": .text($0.title)]) })))
    }
}
