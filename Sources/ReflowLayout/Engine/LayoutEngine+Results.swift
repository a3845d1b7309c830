/// Questions about the last layout.
extension LayoutEngine {
    package func parent(of node: NodeID) -> NodeID? {
        nodes.parent(node.index) < 0 ? nil : NodeID(nodes.parent(node.index))
    }

    /// False inside a variant that a ViewThatFits did not choose, and outside the root.
    package func isPlaced(_ node: NodeID) -> Bool { windowOrigin(of: node) != nil }

    /// The frame in window coordinates, as a GeometryReader would report it. It is zero for a node not placed.
    package func frame(of node: NodeID) -> Rect {
        windowOrigin(of: node).map { Rect(origin: $0, size: nodes.placements[node.index].slot.size) } ?? .zero
    }

    /// The frame measured from the top left corner of the parent node.
    package func frameInParent(of node: NodeID) -> Rect {
        Rect(origin: nodes.placements[node.index].slot.origin, size: nodes.placements[node.index].slot.size)
    }

    /// The proposal with which the node was placed.
    package func proposal(of node: NodeID) -> ProposedSize { nodes.placements[node.index].slot.proposal }

    /// The safe area beyond each edge that touches it, as a GeometryReader would report it.
    package func safeAreaInsets(of node: NodeID) -> Insets { safeAreaInsets(of: node.index, in: .all) }

    package func arrangement(of node: NodeID) -> Arrangement? {
        let counts: (columns: Int32, rows: Int32) = nodes.placements[node.index].counts
        switch nodes.kinds[node.index] {
        case .stack(let stack): return .stack(stack.axis)
        case .custom(_, let axis): return axis.map(Arrangement.stack)
        case .zStack: return .layers
        case .grid: return .grid(axis: .vertical, columns: Int(counts.columns), rows: Int(counts.rows))
        case .lazyGrid(let grid):
            let (columns, rows): (Int32, Int32) = grid.axis == .vertical ? counts : (counts.rows, counts.columns)
            return .grid(axis: grid.axis, columns: Int(columns), rows: Int(rows))
        case .viewThatFits: return .variant(Int(nodes.placements[node.index].variant))
        case .scrollView(let scroll): return .scroll(scrollState(node.index, scroll))
        default: return nil
        }
    }

    package func textFit(of node: NodeID) -> TextFit? { text(at: node)?.fit(in: proposal(of: node)) }

    package func shownText(of node: NodeID) -> ShownText? { text(at: node)?.shown(in: proposal(of: node)) }

    /// Whether a leaf's size rests on an estimate.
    package func isEstimated(_ node: NodeID) -> Bool {
        if case .fixed(let leaf) = nodes.kinds[node.index] { return leaf.isEstimated }
        guard let text = text(at: node) else { return false }
        return text.isEstimated || text.fit(in: proposal(of: node)).breaksWord
    }

    /// How a stack, a ViewThatFits or a flexible frame reached its size; nil for other nodes.
    package func negotiation(of node: NodeID, hooks: (any LayoutHooks)? = nil) throws -> Negotiation? {
        try using(hooks) {
            enterContainer(of: node.index, size: containerSize(around: node.index))
            let slot: Slot = nodes.placements[node.index].slot
            switch nodes.kinds[node.index] {
            case .stack(let stack): return try stackNegotiation(node.index, stack, slot)
            case .viewThatFits(let axes): return try variantNegotiation(node.index, axes, slot.proposal)
            case .flexibleFrame(let frame):
                guard let child = nodes.firstChild(node.index) else { return nil }
                let answer: Size = try size(child, frame.childProposal(slot.proposal))
                return .flexibleFrame(
                    width: frame.width.resolve(slot.proposal.width, child: answer.width).rule,
                    height: frame.height.resolve(slot.proposal.height, child: answer.height).rule)
            default: return nil
            }
        }
    }

    private func text(at node: NodeID) -> TextLayout? {
        guard case .text = nodes.kinds[node.index], nodes.summaries[node.index].text >= 0 else { return nil }
        return texts[Int(nodes.summaries[node.index].text)]
    }

    private func windowOrigin(of node: NodeID) -> Point? {
        if windowOrigins.isEmpty { resolveWindowOrigins() }
        return windowOrigins[node.index]
    }

    private func resolveWindowOrigins() {
        var origins: [Point?] = Array(repeating: nil, count: nodes.count)
        origins[root.index] = nodes.placements[root.index].slot.origin
        for node in (0...root.index).reversed() {
            guard let origin = origins[node] else { continue }
            var children: Slice<NodeStorage.Children> = nodes.children(node)[...]
            if case .viewThatFits = nodes.kinds[node] {
                children = children.dropFirst(Int(nodes.placements[node].variant)).prefix(1)
            }
            for child in children { origins[Int(child)] = origin + nodes.placements[Int(child)].slot.origin }
        }
        windowOrigins = origins
    }
}
