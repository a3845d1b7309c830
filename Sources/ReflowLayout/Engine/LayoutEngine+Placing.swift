extension LayoutEngine {
    /// Records a node's frame, and places its descendants unless they are already where they would go.
    @inline(__always)
    func place(_ node: Int, _ slot: Slot, isMirrored: Bool) throws {

        let isSettled: Bool =
            nodes.placements[node].isSettled && nodes.placements[node].slot.proposal == slot.proposal
            && nodes.placements[node].isMirrored == isMirrored
            && nodes.summaries[node].flags.isDisjoint(with: [.readsContainer, .readsPosition])
        // Subtracting a number from itself gives zero only when it is finite.
        let sum: Double = slot.size.width + slot.size.height + slot.origin.x + slot.origin.y
        guard sum - sum == 0 else { throw Self.unplaceable(node, slot) }
        nodes.placements[node].slot = slot
        nodes.placements[node].isMirrored = isMirrored
        if !isSettled, nodes.firstChild(node) != nil { try placeChildren(node) }
    }

    private func placeChildren(_ node: Int) throws {
        let slot: Slot = nodes.placements[node].slot
        var isMirrored: Bool = nodes.placements[node].isMirrored
        if case .layoutDirection(let direction) = nodes.kinds[node] { isMirrored = direction == .rightToLeft }
        nodes.placements[node].isSettled = false
        try inContainer(node, slot.proposal) {
            for child in try arrange(node, slot.proposal, slot.size, isFinal: true) {
                // Every layout works from left to right, and is mirrored here.
                var childSlot: Slot = nodes.slots[Int(child)]
                if isMirrored { childSlot.origin.x = slot.size.width - childSlot.origin.x - childSlot.size.width }
                try place(Int(child), childSlot, isMirrored: isMirrored)
            }
        }
        nodes.placements[node].isSettled = true
    }

    /// Fills in the slots of a node's children, and returns the children that are shown.
    ///
    /// `isFinal` is false when the node is only being asked for a guide, and has no place in the window yet.
    @inline(__always)
    func arrange(
        _ node: Int, _ proposal: ProposedSize, _ size: Size, isFinal: Bool
    ) throws -> NodeStorage.Children {
        let children: NodeStorage.Children = nodes.children(node)
        switch nodes.kinds[node] {
        case .stack(let stack):
            try arrangeStack(stack, children, proposal, size)
            if isFinal, !stack.pinnedViews.isEmpty { pin(stack.pinnedViews, in: node, along: stack.axis) }
        case .zStack(let alignment):
            try arrangeLayers(node, alignment, size)
        case .grid(let grid):
            let plan: GridPlan = try arrangeGrid(node, grid, proposal)
            if isFinal { nodes.placements[node].counts = (Int32(plan.columns.count), Int32(plan.rows.count)) }
        case .lazyGrid(let grid):
            let flow: LazyGridFlow = try flowLazyGrid(node, grid, proposal, arranges: true)
            if isFinal { nodes.placements[node].counts = (Int32(flow.trackCount), Int32(flow.lineCount)) }
            if isFinal, !grid.pinnedViews.isEmpty { pin(grid.pinnedViews, in: node, along: grid.axis) }
        case .viewThatFits(let axes):
            return try arrangeVariant(node, axes, proposal, isFinal: isFinal)
        case .scrollView(let scroll):
            try arrangeScroll(node, scroll, proposal, size, isFinal: isFinal)
        case .geometryReader:
            for child in children { try offer(ProposedSize(size), to: Int(child)) }
        case .custom(let hook, _):
            try arrangeCustom(node, hook: hook, proposal, size, isFinal: isFinal)
        default:
            try arrangeModifier(node, proposal, size, isFinal: isFinal)
        }
        return children
    }

    /// Makes a proposal to a child, and records it and the answer in the child's slot.
    @inline(__always) @discardableResult
    func offer(_ proposal: ProposedSize, to child: Int, at origin: Point = .zero) throws -> Size {
        let answer: Size = try size(child, proposal)
        nodes.slots[child] = Slot(proposal, answer, at: origin)
        return answer
    }

    /// Where a node that is being placed lies in the window, or in the child of the nearest ancestor of some kind.
    func placedOrigin(of node: Int, within isContainer: (NodeKind) -> Bool) -> Point {
        var origin = Point.zero
        var current = node
        while true {
            let parent = current == root.index ? -1 : nodes.parent(current)
            if parent >= 0, isContainer(nodes.kinds[parent]) { return origin }
            origin = origin + nodes.placements[current].slot.origin
            guard parent >= 0 else { return origin }
            current = parent
        }
    }

    private static func unplaceable(_ node: Int, _ slot: Slot) -> LayoutError {
        let isSizeFinite: Bool = (slot.size.width + slot.size.height).isFinite
        return LayoutError(
            node: NodeID(node), cause: isSizeFinite ? .invalidPosition(slot.origin) : .invalidSize(slot.size))
    }
}
