import ReflowInterpreter
import ReflowLayout

extension ObservedLayout {
    /// Moves a scroll view to a position, and tells whether it had to. A view is looked for among the observed one's own.
    func scroll(to position: ScrollPosition, in scrollView: NodeID?) throws -> Bool {
        switch position.destination {
        case .view(let id):
            guard let target = try target(for: id) else { return false }
            var hasMoved = false
            for axis in Axis.allCases {
                let around = sequence(first: target, next: engine.parent).dropFirst()
                guard let node = around.first(where: { outline.scrollers[$0]?.axes.includes(axis) == true }) else {
                    continue
                }
                let shift = distance(to: target, in: node, along: axis, anchor: position.anchor)
                if move(node, along: axis, to: { $0.offset[axis] + shift }) { hasMoved = true }
            }
            return hasMoved
        case .edge(let edge):
            let axis: Axis = edge.isSubset(of: .vertical) ? .vertical : .horizontal
            return scrollView.map {
                move($0, along: axis) { edge == .top || edge == .leading ? -.infinity : $0.maximumOffset[axis] }
            } ?? false
        case .point(let x, let y):
            let moves = zip(Axis.allCases, [x, y]).map { axis, distance in
                guard let scrollView, let distance else { return false }
                return move(scrollView, along: axis) { distance - $0.retraction }
            }
            return moves.contains(true)
        case nil: return false
        }
    }

    /// The id of the view at a scroll view's anchor, or at its start. It is of the same type as `known`, if that is not nil.
    func leadingTarget(in scrollView: NodeID, anchor: UnitPoint?, like known: Value) -> Value? {
        guard let scroller = outline.scrollers[scrollView] else { return nil }
        let axis: Axis = scroller.axes.includes(.vertical) ? .vertical : .horizontal
        let inside = outline.scrollTargets.filter { entry in
            engine.isPlaced(entry.node)
                && (known.isNil || interpreter.type(of: entry.target.id).name == interpreter.type(of: known).name)
                && sequence(first: entry.node, next: engine.parent).dropFirst().first { outline.scrollers[$0] != nil }
                    == scrollView
        }
        return inside.map {
            ($0.target.id, abs(distance(to: $0.node, in: scrollView, along: axis, anchor: anchor ?? .topLeading)))
        }.min { $0.1 < $1.1 }?.0
    }

    /// The first view with this id, or the list's row around it.
    private func target(for id: Value) throws -> NodeID? {
        let hash = try interpreter.hash(of: id.unwrapped)
        let all = outline.scrollTargets.filter { $0.target.hash == hash && engine.isPlaced($0.node) }.map(\.node)
        guard let first = all.first(where: { isInside($0, node) }) ?? all.first else { return nil }
        return all.last { isInside(first, $0) }
    }

    /// How much further to scroll so that the anchors meet. With no anchor, the least that shows the whole view.
    private func distance(to target: NodeID, in scrollView: NodeID, along axis: Axis, anchor: UnitPoint?) -> Double {
        guard case .scrollView(let scroll) = outline.tree[scrollView] else { return 0 }
        let isMirrored = outline.scrollers[scrollView]?.isMirrored == true
        let sight = engine.frame(of: scrollView).inset(
            by: isMirrored ? scroll.contentMargins.mirrored : scroll.contentMargins)
        let frame = engine.frame(of: target)
        let start =
            isMirrored && axis == .horizontal ? sight.maxX - frame.maxX : frame.origin[axis] - sight.origin[axis]
        let end = start + frame.size[axis] - sight.size[axis]
        guard let anchor else {
            return start < 0 && end < 0 ? max(start, end) : start > 0 && end > 0 ? min(start, end) : 0
        }
        return start + (end - start) * (axis == .horizontal ? anchor.x : anchor.y)
    }

    private func move(_ scrollView: NodeID, along axis: Axis, to offset: (ScrollState) -> Double) -> Bool {
        guard let scroller = outline.scrollers[scrollView], scroller.axes.includes(axis),
            case .scroll(let state) = engine.arrangement(of: scrollView)
        else { return false }
        let wanted = min(offset(state), state.maximumOffset[axis])
        let retraction = axis == .vertical ? state.retraction : 0
        guard !wanted.isNaN, abs(max(wanted, -retraction) - state.offset[axis]) > 0.001 else { return false }
        scroller.move(to: max(0, wanted + retraction), along: axis, in: interpreter)
        return true
    }
}
