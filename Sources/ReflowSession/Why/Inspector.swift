import ReflowLayout
import ReflowViews

/// Asks the engine how the layout on show came about.
struct Inspector {
    let shown: NamedSnapshot
    let engine: LayoutEngine
    let hooks: (any LayoutHooks)?

    static func run<Output>(_ shown: NamedSnapshot, on stage: Stage, _ body: (Inspector) throws -> Output) throws
        -> Output
    {
        try stage.inspect { engine, hooks in try body(Inspector(shown: shown, engine: engine, hooks: hooks)) }
    }

    func size(of node: NodeID) -> Size { engine.frame(of: node).size }

    func negotiation(of node: NodeID) throws -> Negotiation? { try engine.negotiation(of: node, hooks: hooks) }

    /// The name of the child view whose nodes include this one.
    func name(ofChild node: NodeID, in parent: Int) -> String {
        let range: Range<Int> = parent + 1..<shown.views[parent].end
        var current: NodeID? = node
        while let candidate = current {
            if let index = range.first(where: { shown.views[$0].outerNode == candidate }) {
                return shown.name(of: index)
            }
            current = engine.tree.children(of: candidate).first
        }
        return "its content"
    }

    /// The axis on which a view's flexible frame is longer than its offer because its content is, and that frame.
    func swollenFrame(of index: Int) throws -> (axis: Axis, frame: ModifierRecord)? {
        for modifier in shown.views[index].modifiers.reversed() where modifier.affectsLayout {
            guard case .flexibleFrame = engine.tree[modifier.node],
                case .flexibleFrame(let width, let height) = try negotiation(of: modifier.node)
            else { continue }
            if width == .childExceedsProposal { return (.horizontal, modifier) }
            if height == .childExceedsProposal { return (.vertical, modifier) }
        }
        return nil
    }

    /// Tells a newcomer why such a frame is too long, and how to make it take the offer.
    func lesson(about swollen: (axis: Axis, frame: ModifierRecord), of index: Int) -> Markup {
        let axis: Axis = swollen.axis
        let suffix: String = axis.labelSuffix
        let offer: String = engine.proposal(of: swollen.frame.node)[axis]?.points ?? "less"
        let answer: String = size(of: swollen.frame.node)[axis].points
        let place: String = shown.snapshot.location(of: swollen.frame.position).wording
        let isMeasured: Bool = shown.views[index].modifiers.contains { $0.name == "onGeometryChange" }
        let effect: String = isMeasured ? " So onGeometryChange measures \(answer), the content, and not the room." : ""
        let comparative: String = axis == .horizontal ? "narrower" : "shorter"
        return """
            The frame at \(place, .place) is offered \(offer) but answers \(answer, .strong): a frame with only \
            max\(suffix) is never \(comparative) than its child, and the child needs \(answer).\(effect) Add \
            \(typed: "min\(suffix): 0") to make the frame take exactly what it is offered.
            """
    }
}

extension Axis {
    /// As in `minWidth` and `maxHeight`.
    var labelSuffix: String { self == .horizontal ? "Width" : "Height" }
}

extension ProposedSize {
    /// `362×any`, where `any` leaves the length to the view.
    var wording: String { (width?.points ?? "any") + "×" + (height?.points ?? "any") }
}
