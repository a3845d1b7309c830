import ReflowLayout
import ReflowViews

/// What is wrong with a view, and what to try.
struct Advice {
    /// Follows the view's name.
    let message: String
    let fix: String

    init(for symptom: Symptom, in shown: NamedSnapshot) {
        let index: Int = symptom.index
        switch symptom.detail {
        case .truncation:
            let share: String = (symptom.severity * 100).wording(decimals: 0)
            message = "loses \(share)% of its text: “\(shown.remnant(of: index))”"
            fix = Self.truncationFix(of: index, in: shown)
        case .overflow(let axis, let room, let owner, let modifier):
            let frame: String? = modifier.map { "the frame at \(shown.snapshot.location(of: $0.position).wording)" }
            let bound: String = frame ?? owner.map(shown.name) ?? "the window"
            let isFramed: Bool =
                modifier.map { shown.insists($0, along: axis) && shown.nodeKind($0.node).isFixedFrame } == true
            message = "overflows \(bound), which is \(room.points) \(axis.adjective), by \(symptom.severity.points)"
            fix = Self.overflowFix(of: index, along: axis, isFramed: isFramed, in: shown)
        case .overlap(let other, let size):
            message = "overlaps \(shown.name(of: other)) by \(size.wording)"
            fix = "Remove the offset, negative spacing or tight frame. If it is meant, use a ZStack or an overlay."
        case .tapTarget:
            message = "is a tap target of only \(shown.targetSize(of: index).wording)"
            fix = "Give its label .frame(minWidth: 44, minHeight: 44) and .contentShape(.rect)."
        case .stateReset(let event):
            let names: String = if case .stateReset(let names, _) = event.kind { names.listed(limit: 3) } else { "" }
            message = "is rebuilt and loses its state (\(names))" + (event.cause.map { " when " + $0.wording } ?? "")
            fix = "Switch with AnyLayout, which keeps identity, or move the state above the switch."
        case .layoutLoop(let loop):
            message = "never settles: " + (loop.values + loop.values.prefix(1)).joined(separator: " → ")
            fix = """
                Measure the room that is offered, such as a .frame(minWidth: 0, maxWidth: .infinity), and not the \
                content.
                """
        }
    }

    private static func truncationFix(of index: Int, in shown: NamedSnapshot) -> String {
        guard case .text(let text) = shown.nodeKind(shown.views[index].node), let limit = text.maximumLines,
            limit == shown.textFit(of: index)?.lineCount
        else { return "It runs out of height: put the content in a ScrollView, or remove a fixed height." }
        guard shown.views[index].isImplicit, limit == 1 else {
            return "Raise or remove lineLimit(\(limit)), or give the text more width."
        }
        return isBarTitle(index, in: shown)
            ? "A bar keeps it to one line. Shorten it, or use .navigationBarTitleDisplayMode(.inline)."
            : "It is kept to one line here. Shorten it, or give it more width."
    }

    private static func isBarTitle(_ index: Int, in shown: NamedSnapshot) -> Bool {
        guard let parent = shown.views[index].parent, shown.views[shown.subject(of: parent)].role != .control
        else { return false }
        let builtIn: [Int] = shown.ancestors(of: index).prefix(while: { shown.views[$0].isImplicit })
        return builtIn.contains { shown.views[$0].role == .chrome }
    }

    private static func overflowFix(of index: Int, along axis: Axis, isFramed: Bool, in shown: NamedSnapshot) -> String
    {
        let view: ViewRecord = shown.views[index]
        if axis == .vertical {
            return isFramed
                ? "Use minHeight in place of a fixed height, or scale it with @ScaledMetric."
                : "Put the content in a ScrollView."
        }
        if view.kind == "AnyLayout", view.modifiers.contains(where: { $0.name == "onGeometryChange" }) {
            return "It measures its content, not the room. Add minWidth: 0 to the frame before onGeometryChange."
        }
        if shown.arrangement(of: index) == .stack(.horizontal) {
            return "Let its children shrink, or make it a column when narrow, with ViewThatFits or AnyLayout."
        }
        if view.modifiers.contains(where: { $0.name == "fixedSize" }) {
            return "Remove fixedSize, so that it can wrap or shrink."
        }
        if view.role == .image {
            return "Make the image .resizable() and .scaledToFit(), or scale its frame with @ScaledMetric."
        }
        return "Use maxWidth or minWidth in place of a fixed width."
    }
}

extension NodeKind {
    fileprivate var isFixedFrame: Bool {
        if case .frame = self { true } else { false }
    }
}
