/// Pinned headers and footers, which stay in the scroll view's sight for as long as their section does.
extension LayoutEngine {
    /// Moves the slots of a lazy container's headers and footers. The container itself is placed already.
    func pin(_ pinned: PinnedViews, in node: Int, along axis: Axis) {
        guard let sight = sight(of: node, along: axis) else { return }
        var section: [Int] = []
        for child in nodes.children(node).lazy.map(Int.init) {
            guard !section.isEmpty || traits(of: child).contains(where: { $0 == .sectionHeader || $0 == .sectionStart })
            else { continue }
            section.append(child)
            guard endsSection(child) else { continue }
            let whole: (start: Double, end: Double) = extent(of: section, along: axis)
            if pinned.contains(.sectionHeaders) {
                shift(.sectionHeader, of: section, along: axis) { max(0, min(sight.start - $0, whole.end - $1)) }
            }
            if pinned.contains(.sectionFooters) {
                shift(.sectionFooter, of: section, along: axis) { min(0, max(sight.end - $1, whole.start - $0)) }
            }
            section.removeAll()
        }
    }

    @inline(__always)
    func endsSection(_ child: Int) -> Bool {
        nodes.summaries[child].flags.contains(.hasTraits) && traits(of: child).contains(.sectionEnd)
    }

    /// Moves the views of one part of a section together, by a distance worked out from their start and end.
    private func shift(
        _ part: LayoutTrait, of section: [Int], along axis: Axis, by distance: (Double, Double) -> Double
    ) {
        let views: [Int] = section.filter { traits(of: $0).contains(part) }
        guard !views.isEmpty else { return }
        let (start, end): (Double, Double) = extent(of: views, along: axis)
        for view in views { nodes.slots[view].origin[axis] += distance(start, end) }
    }

    private func extent(of views: [Int], along axis: Axis) -> (start: Double, end: Double) {
        var result: (start: Double, end: Double) = (.infinity, -.infinity)
        for view in views {
            let start: Double = nodes.slots[view].origin[axis]
            result = (min(result.start, start), max(result.end, start + nodes.slots[view].size[axis]))
        }
        return result
    }

    /// What the nearest scroll view on an axis shows inside its margins, measured from the node's leading or top edge.
    private func sight(of node: Int, along axis: Axis) -> (start: Double, end: Double)? {
        var position: Double = 0
        var current: Int = node
        while current != root.index, nodes.parent(current) >= 0 {
            position += nodes.placements[current].slot.origin[axis]
            current = nodes.parent(current)
            guard case .scrollView(let scroll) = nodes.kinds[current], scroll.axes.includes(axis) else { continue }
            let margins: Insets = scroll.contentMargins
            let length: Double = nodes.placements[current].slot.size[axis]
            guard axis == .horizontal else { return (margins.top - position, length - margins.bottom - position) }
            if nodes.placements[node].isMirrored {
                position = length - position - nodes.placements[node].slot.size.width
            }
            return (margins.leading - position, length - margins.trailing - position)
        }
        return nil
    }
}
