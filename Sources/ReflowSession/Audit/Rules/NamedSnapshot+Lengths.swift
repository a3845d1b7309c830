import ReflowLayout
import ReflowViews

extension NamedSnapshot {
    /// The view to blame for a length: the row that adds it up, or the view that insists on it.
    func culprit(within index: Int, along axis: Axis, inside bound: NodeID? = nil, sparingFills: Bool = true) -> Int {
        var current: Int = index
        while true {
            let isFixed: Bool = views[current].modifiers.contains { modifier in
                (current != index || bound.map { modifier.node < $0 } != false) && insists(modifier, along: axis)
            }
            let children: [Int] = content(of: current)
            let form: Form? = Form(arrangement(of: current))
            let addsUp: Bool = children.count > 1 && (form?.axis == axis || form?.tracks ?? 0 > 1)
            // A colour behind the content is as long as that, but only follows it.
            let rigid: [Int] = sparingFills ? children.filter { !isFill($0, along: axis) } : children
            guard !isFixed, !addsUp, views[current].role != .control,
                let longest = (rigid.isEmpty ? children : rigid).max(by: {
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
        nodeKind(views[index].node) == .flexible
            && !views[index].modifiers.contains { insists($0, along: axis) || $0.name == "aspectRatio" }
    }

    private func extent(of index: Int, along axis: Axis) -> Double {
        max(frame(of: index).size[axis], innerFrame(of: index).size[axis])
    }
}
