import ReflowLayout
import ReflowViews

extension NamedSnapshot {
    /// The view to blame for a length: the row that adds it up, or the view that insists on it.
    func culprit(
        within index: Int, along axis: Axis, inside bound: NodeID? = nil, sparingFills: Bool = true,
        room: Double = .infinity
    ) -> Int {
        var current: Int = index
        while true {
            let isFixed: Bool = views[current].modifiers.contains { modifier in
                (current != index || bound.map { modifier.node < $0 } != false) && insists(modifier, along: axis)
            }
            let children: [Int] = content(of: current)
            let form: Form? = Form(arrangement(of: current))
            let addsUp: Bool = children.count > 1 && (form?.axis == axis || form?.tracks ?? 0 > 1)
            // A colour, a scroll view or a pager beside the content is as long as that, but only follows it.
            let rigid: [Int] = sparingFills ? children.filter { !isFill($0, along: axis) } : children
            // Something longer that is hidden, or a clipped decoration, is not what shows past the edge.
            let showing: [Int] = rigid.filter { extent(of: $0, along: axis) > room && !isUnseenPastEdge($0) }
            guard !isFixed, !addsUp, views[current].role != .control,
                let longest = ([showing, rigid].first { !$0.isEmpty } ?? children).max(by: {
                    extent(of: $0, along: axis) < extent(of: $1, along: axis)
                })
            else { return current }
            current = longest
        }
    }

    /// Whether the modifier is a frame whose own fixed or minimum length decided its size.
    func insists(_ modifier: ModifierRecord, along axis: Axis) -> Bool {
        guard modifier.affectsLayout else { return false }
        switch nodeKind(modifier.node) {
        case .frame(let frame): return frame.size[axis] != nil
        case .flexibleFrame(let limits): return limits[axis].minimum == snapshot.frame(of: modifier.node).size[axis]
        default: return false
        }
    }

    private func isFill(_ index: Int, along axis: Axis) -> Bool {
        var takesItsOffer: Bool = views[index].role == .chrome
        if case .scroll(let state) = arrangement(of: index), state.axes.includes(axis) { takesItsOffer = true }
        if takesItsOffer { return !views[index].modifiers.contains { insists($0, along: axis) } }
        return nodeKind(views[index].node) == .flexible
            && !views[index].modifiers.contains { insists($0, along: axis) || $0.name == "aspectRatio" }
    }

    private func isUnseenPastEdge(_ index: Int) -> Bool {
        views[index].isHidden || (views[index].isClipped && !hasText(index))
    }

    func hasText(_ index: Int) -> Bool {
        views[index..<views[index].end].contains { $0.role == .text || $0.role == .control }
    }

    private func extent(of index: Int, along axis: Axis) -> Double {
        max(frame(of: index).size[axis], innerFrame(of: index).size[axis])
    }
}
