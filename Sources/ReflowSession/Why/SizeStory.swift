import ReflowLayout
import ReflowViews

/// The negotiation behind one view's size, in plain words.
struct SizeStory {
    private static let turnLimit: Int = 12
    private let inspector: Inspector
    private var blocks: [Block] = []
    private var shown: NamedSnapshot { inspector.shown }

    static func blocks(for index: Int, in shown: NamedSnapshot, on stage: Stage) throws -> [Block] {
        try Inspector.run(shown, on: stage) { inspector in
            var story = SizeStory(inspector: inspector)
            try story.tell(index)
            return story.blocks
        }
    }

    private mutating func tell(_ index: Int) throws {
        let frame: Rect = shown.frame(of: index)
        let extent: Markup = "\(shown.sizeWording(of: index), .strong) at \(frame.x.points), \(frame.y.points)"
        say("\(shown.name(of: index), .name) is \(extent)   \(shown.location(of: index).wording, .place)")
        try tellOffer(to: index)
        var chain: [Int] = [index]
        while let last = chain.last, shown.views[last].role == .component, case let children = shown.content(of: last),
            children.count == 1
        {
            chain += children
        }
        let innermost: Int = chain.last ?? index
        blocks.append(.blank)
        let heading: [Markup] = ["outside in", "offered", "answers", ""].map { Markup($0, .faint) }
        blocks.append(.table([heading] + (try chain.flatMap(modifierRows)) + [ownRow(of: innermost)], indent: 2))
        try tellChildren(of: innermost, marking: nil)
        for link in chain {
            guard let swollen = try inspector.swollenFrame(of: link) else { continue }
            blocks += [.blank, .paragraph(inspector.lesson(about: swollen, of: link))]
        }
        for hint in try inspector.hints(about: index) { blocks += [.blank, .paragraph(hint)] }
        if shown.isEstimated(index) { say(Markup(quotingCode: "≈ rests on an estimated size; `doctor` says which.")) }
    }

    private mutating func tellOffer(to index: Int) throws {
        var child: Int = index
        while let parent = shown.views[child].parent, shown.views[parent].role == .component,
            shown.views[parent].node == shown.views[child].outerNode,
            shown.views[parent].outerNode == shown.views[parent].node
        {
            child = parent
        }
        let proposal: ProposedSize = inspector.engine.proposal(of: shown.views[index].outerNode)
        let note: String = proposal.width == nil || proposal.height == nil ? ", where “any” asks for its ideal" : ""
        guard let parent = shown.views[child].parent else {
            return say("The window offers it \(proposal.wording): its own size less the safe area.")
        }
        let role: String = shown.views[child].attachment == .content ? "" : ", as its \(shown.views[child].attachment),"
        say("\(shown.name(of: parent), .name) offers it\(role) \(proposal.wording)\(note).")
        guard shown.views[child].attachment == .content else { return }
        if case .grid = shown.arrangement(of: parent), let form = Form(shown.arrangement(of: parent)) {
            let length: Double = shown.innerFrame(of: parent).size[form.axis?.cross ?? .horizontal]
            say("That is its track, in a grid of \(form.wording) across \(length.points).")
        }
        try tellChildren(of: parent, marking: shown.views[child].outerNode)
    }

    private func modifierRows(of index: Int) throws -> [[Markup]] {
        try shown.views[index].modifiers.filter(\.affectsLayout).compactMap { modifier in
            guard let effect = try effect(of: modifier.node) else { return nil }
            let line: String = "(line \(modifier.position.line))"
            return row(Markup("." + modifier.name, .code), modifier.node, "\(effect) \(line, .place)")
        }
    }

    private func row(_ title: Markup, _ node: NodeID, _ note: Markup) -> [Markup] {
        [title, Markup(inspector.engine.proposal(of: node).wording), Markup(inspector.size(of: node).wording), note]
    }

    /// Nil for a modifier that leaves the size alone.
    private func effect(of node: NodeID) throws -> String? {
        switch inspector.engine.tree[node] {
        case .padding(let insets), .safeAreaPadding(let insets):
            return "adds \(Size(width: insets.horizontal, height: insets.vertical).wording)"
        case .frame(let frame):
            return "fixes "
                + Axis.allCases.compactMap { axis in frame.size[axis].map { "\(axis.lengthName) \($0.points)" } }
                .listed()
        case .flexibleFrame(let frame):
            guard case .flexibleFrame(let width, let height) = try inspector.negotiation(of: node) else { return nil }
            let rules: [(Axis, Negotiation.FrameRule)] = [(.horizontal, width), (.vertical, height)]
            return rules.filter { frame[$0.0] != FlexibleFrame.Bounds() }.map { Self.wording(of: $0.1, on: $0.0) }
                .joined(separator: ", ")
        case .fixedSize: return "asks for the ideal size"
        case .aspectRatio(let ratio, let mode):
            return "\(mode)s the offer at " + (ratio.map { "ratio " + $0.wording(decimals: 2) } ?? "the ideal ratio")
        case .layoutPriority(let priority): return "priority \(priority.points) in its stack"
        case .offset(let offset): return "moves it by \(offset.x.points), \(offset.y.points)"
        case .position: return "takes the whole offer"
        case .containerRelativeFrame: return "takes its size from the container"
        case .ignoresSafeArea: return "offers the safe area too"
        case .safeAreaInset: return "keeps room for its bar"
        default: return nil
        }
    }

    private static func wording(of rule: Negotiation.FrameRule, on axis: Axis) -> String {
        switch rule {
        case .child: return "its child's \(axis.lengthName)"
        case .childExceedsProposal: return "child too \(axis.adjective) for the offer"
        case .proposal: return "the \(axis.lengthName) offered"
        case .minimum: return "min\(axis.labelSuffix) decides"
        case .ideal: return "ideal\(axis.labelSuffix) decides"
        case .maximum: return "max\(axis.labelSuffix) decides"
        }
    }

    private func ownRow(of index: Int) -> [Markup] {
        let view: ViewRecord = shown.views[index]
        return row(Markup(view.kind, .code), view.node, Markup(nature(of: index)))
    }

    private func nature(of index: Int) -> String {
        if let fit = shown.textFit(of: index) {
            let scale: String =
                fit.scaleFactor < 1 ? ", shrunk to \((fit.scaleFactor * 100).wording(decimals: 0))%" : ""
            guard fit.isTruncated, case .text(let text) = inspector.engine.tree[shown.views[index].node] else {
                return (fit.lineCount > 1 ? "wraps onto \(fit.lineCount) lines" : "fits on one line") + scale
            }
            let limit: String =
                text.maximumLines == fit.lineCount ? "lineLimit(\(fit.lineCount))" : "the height offered"
            return "\(limit) cuts it to “\(shown.remnant(of: index))”" + scale
        }
        switch inspector.engine.tree[shown.views[index].node] {
        case .flexible, .resizableImage, .geometryReader: return "takes what it is offered, and 10 for “any”"
        case .circle: return "takes the largest square that fits"
        case .fixed: return "has one size, whatever the offer"
        case .spacer: return "takes what its stack has left"
        case .stack(let stack): return "a \(stack.axis == .horizontal ? "row" : "column") of its children and gaps"
        case .zStack: return "as large as its largest child"
        case .grid, .lazyGrid: return Form(shown.arrangement(of: index))?.wording ?? ""
        case .viewThatFits: return "as large as the variant that it shows"
        case .scrollView: return "takes the offer along its axis, and its content's size across"
        case .custom: return "its own sizeThatFits decides"
        default: return ""
        }
    }

    private mutating func tellChildren(of index: Int, marking: NodeID?) throws {
        guard shown.views[index].role != .component || shown.content(of: index).count > 1 else { return }
        switch try inspector.negotiation(of: shown.views[index].node) {
        case .stack(let axis, let gaps, let turns) where turns.count > 1 || marking == nil:
            if marking == nil { blocks.append(.blank) }
            tellStack(index, along: axis, gaps: gaps, turns: turns, marking: marking)
        case .viewThatFits(let axes, let variants, let chosen):
            if marking == nil { blocks.append(.blank) }
            tellVariants(of: index, on: Axis.allCases.filter(axes.includes), variants, chosen: chosen)
        default: break
        }
    }

    private mutating func tellStack(
        _ index: Int, along axis: Axis, gaps: Double, turns: [Negotiation.Turn], marking: NodeID?
    ) {
        guard let room = inspector.engine.proposal(of: shown.views[index].node)[axis] else {
            let lengths: String = turns.sorted { $0.child < $1.child }.map(\.answer.points).listed(limit: 8)
            return say(
                """
                With no limit on its \(axis.lengthName), the stack gives each child its ideal: \(lengths), and \
                \(gaps.points) of gaps.
                """)
        }
        let hasPriorities: Bool = Set(turns.map(\.priority).filter(\.isFinite)).count > 1
        let order: String = hasPriorities ? "highest priority first, then least flexible" : "least flexible first"
        say("The stack shares a \(axis.lengthName) of \(room.points), less \(gaps.points) of gaps, \(order):")
        tell(turns, of: index, marking: marking)
        let excess: Double = turns.map(\.answer).reduce(gaps, +) - room
        guard excess > 0.05 else { return }
        say(
            Markup(
                "They take \(excess.points) more than there is. A stack never asks twice, so it overflows.", .caution))
    }

    private mutating func tellVariants(of index: Int, on axes: [Axis], _ variants: [Negotiation.Variant], chosen: Int) {
        let proposal: ProposedSize = inspector.engine.proposal(of: shown.views[index].node)
        let limits: [(axis: Axis, length: Double)] = axes.compactMap { axis in proposal[axis].map { (axis, $0) } }
        let room: String =
            limits.isEmpty ? "its unlimited room" : limits.map { "\($0.length.points) \($0.axis.adjective)" }.listed()
        say("ViewThatFits shows the first variant whose ideal size fits \(room), or else the last:")
        let rows: [[Markup]] = variants.enumerated().map { place, variant in
            let excesses: [String] = limits.filter { variant.idealSize[$0.axis] > $0.length }.map {
                "\((variant.idealSize[$0.axis] - $0.length).points) too \($0.axis.adjective)"
            }
            return [
                Markup(place == chosen ? "▸" : "", .accent), Markup(Event.variantName(place)),
                Markup(inspector.name(ofChild: variant.child, in: index), .name),
                Markup("ideal " + variant.idealSize.wording),
                variant.fits ? Markup("fits", .good) : Markup(excesses.listed(), .caution),
            ]
        }
        blocks.append(.table(rows, indent: 2))
    }

    private mutating func tell(_ turns: [Negotiation.Turn], of index: Int, marking: NodeID?) {
        let marked: Int = turns.firstIndex { $0.child == marking } ?? 0
        let start: Int = max(0, min(marked - 2, turns.count - Self.turnLimit))
        let rows: [[Markup]] = turns.enumerated().dropFirst(start).prefix(Self.turnLimit).map { place, turn in
            let range: String =
                turn.minimum == turn.maximum ? turn.minimum.points : "\(turn.minimum.points)…\(turn.maximum.points)"
            let share: String = turn.sharers > 1 ? "\(turn.roomLeft?.points ?? "") ÷ \(turn.sharers) = " : ""
            let priority: String =
                turn.priority != 0 && turn.priority.isFinite ? "priority " + turn.priority.points : ""
            return [
                "\(turn.child == marking ? "▸" : " ", .accent) \(place + 1)",
                Markup(inspector.name(ofChild: turn.child, in: index), .name),
                Markup(range), Markup(share + (turn.offer?.points ?? "any")), Markup(turn.answer.points),
                Markup(priority, .faint),
            ]
        }
        blocks.append(.table([["", "", "can be", "offered", "takes", ""].map { Markup($0, .faint) }] + rows))
        if turns.count > rows.count { say(Markup("  of \(turns.count) children", .faint)) }
    }

    private mutating func say(_ text: Markup) { blocks.append(.paragraph(text)) }
}
