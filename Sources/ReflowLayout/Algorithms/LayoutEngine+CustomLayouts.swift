/// Types that conform to `Layout`, reached through the hooks.
extension LayoutEngine {
    func customSize(_ node: Int, hook: Int, _ proposal: ProposedSize) throws -> Size {
        var size: Size = try requireHooks(for: node).sizeThatFits(
            hook: hook, proposal: proposal, subviews: subviews(of: node))
        let isProbe: Bool = proposal.width == .infinity || proposal.height == .infinity
        for axis in Axis.allCases where !(size[axis] >= 0 && size[axis].isFinite) {
            if isProbe || proposal[axis] == nil && size[axis] == .infinity {
                // Arithmetic on infinity gives NaN where the layout means "as much as you like".
                size[axis] = size[axis] < 0 ? 0 : .infinity
            } else if size[axis] < 0, proposal.width == 0 || proposal.height == 0 {
                // Subtracting gaps from a probe of zero is no fault either.
                size[axis] = 0
            } else {
                throw LayoutError(node: NodeID(node), cause: .invalidSize(size))
            }
        }
        return size
    }

    /// A subview that the layout does not place is centred, with the layout's own proposal.
    func arrangeCustom(_ node: Int, hook: Int, _ proposal: ProposedSize, _ size: Size, isFinal: Bool) throws {
        let children: NodeStorage.Children = nodes.children(node)
        let origin = isFinal ? boundsOrigin(of: node) : .zero
        let placed = SubviewSlots(owner: node, origin: origin, count: children.count, isFinal: isFinal)
        try requireHooks(for: node).placeSubviews(
            hook: hook, in: Rect(origin: origin, size: size), proposal: proposal,
            subviews: subviews(of: node, placing: placed))
        for (child, slot) in zip(children.lazy.map(Int.init), placed.slots) {
            if let slot {
                nodes.slots[child] = slot
            } else {
                let answer: Size = try offer(proposal, to: child)
                nodes.slots[child].origin = UnitPoint.center.point(in: size) - UnitPoint.center.point(in: answer)
            }
        }
    }

    func customGuide(_ guide: AlignmentGuide, of node: Int, hook: Int, _ proposal: ProposedSize, _ size: Size) throws
        -> Double?
    {
        let value: Double? = try requireHooks(for: node).explicitAlignment(
            hook: hook, of: guide, in: Rect(origin: .zero, size: size), proposal: proposal, subviews: subviews(of: node)
        )
        return try value.map { try checked($0, in: size, node) }
    }

    func customSpacing(_ node: Int, hook: Int) throws -> ViewSpacing? {
        if let known = customSpacings[node] { return known }
        let spacing: ViewSpacing? = try requireHooks(for: node).spacing(hook: hook, subviews: subviews(of: node))
        customSpacings[node] = spacing
        return spacing
    }

    /// A layout's bounds start where it lies in the window, or in the content of the scroll view around it. One that
    /// takes them to start at zero misplaces its subviews, as it does in SwiftUI.
    private func boundsOrigin(of node: Int) -> Point {
        placedOrigin(of: node) { if case .scrollView = $0 { true } else { false } }
    }

    private func subviews(of node: Int, placing slots: SubviewSlots? = nil) -> [LayoutSubview] {
        nodes.children(node).enumerated().map { position, child in
            LayoutSubview(node: NodeID(Int(child)), engine: self, position: position, placed: slots)
        }
    }
}
