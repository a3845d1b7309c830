import ReflowInterpreter
import ReflowLayout

/// A `scrollTargetBehavior`.
enum ScrollSnapping: Sendable, Equatable {
    case paging, viewAligned
    case custom(SourcePosition)

    /// The coordinate space that marks a `scrollTargetLayout`.
    static let layoutSpace: String = ".scrollTargetLayout"
}

extension Snapshot {
    /// Where a scroll view comes to rest when a person lets go of it at an offset. It can always rest at its ends.
    package func restingOffset(ofScrollView index: Int, releasedAt offset: Double) -> Double {
        let node = views[index].node
        guard let scroller = outline.scrollers[node], let snapping = scroller.snapping,
            case .scroll(let state) = placements[index]?.arrangement
        else { return offset }
        let axis: Axis = scroller.axes.includes(.vertical) ? .vertical : .horizontal
        let end = state.maximumOffset[axis] + state.retraction
        var stops: [Double]
        switch snapping {
        case .custom: return offset
        case .paging:
            let page = frame(of: node).size[axis]
            stops = page > 0 ? [(offset / page).rounded() * page] : []
        case .viewAligned:
            guard let content = outline.tree.children(of: node).first.map(frame) else { return offset }
            stops = targets(in: node).map(frame).map {
                let isMirrored = scroller.isMirrored && axis == .horizontal
                return state.retraction + (isMirrored ? content.maxX - $0.maxX : $0.origin[axis] - content.origin[axis])
            }
        }
        guard !stops.isEmpty else { return offset }
        stops = stops.map { min(max(0, $0), end) } + [0, end]
        return stops.min { abs($0 - offset) < abs($1 - offset) } ?? offset
    }

    /// Set where a scroll view has a behaviour of the app's own. It bears on nothing until the view is scrolled.
    package func snappingWarning(ofScrollView index: Int) -> Warning? {
        guard case .custom(let position) = outline.scrollers[views[index].node]?.snapping else { return nil }
        return Warning(
            .unknownModifier, "only .paging and .viewAligned snap, so this scroll view rests where it is put",
            at: location(of: position))
    }

    /// The children of a scroll view's own target layouts.
    private func targets(in scrollView: NodeID) -> [NodeID] {
        let nested = outline.scrollers.keys.filter { $0 != scrollView && outline.holds($0, in: scrollView) }
        let layouts = outline.spaces.filter { $0.name == ScrollSnapping.layoutSpace }.map(\.node).filter { layout in
            outline.holds(layout, in: scrollView) && !nested.contains { outline.holds(layout, in: $0) }
        }
        return layouts.flatMap { layout in
            var core = layout
            while outline.tree[core].isModifier, let inner = outline.tree.children(of: core).first { core = inner }
            return outline.tree.children(of: core).filter { proposal(of: $0) != nil }
        }
    }
}
