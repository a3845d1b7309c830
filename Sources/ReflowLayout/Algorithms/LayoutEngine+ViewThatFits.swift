/// ViewThatFits, which shows the first child whose ideal size fits on its axes, or else the last.
extension LayoutEngine {
    func chosenVariant(_ node: Int, _ axes: Axes, _ proposal: ProposedSize) throws -> Int? {
        let children: NodeStorage.Children = nodes.children(node)
        return children.isEmpty ? nil : Int(children[try chosenPosition(children, axes, proposal)])
    }

    func arrangeVariant(_ node: Int, _ axes: Axes, _ proposal: ProposedSize, isFinal: Bool) throws
        -> NodeStorage.Children
    {
        let children: NodeStorage.Children = nodes.children(node)
        let position: Int = try chosenPosition(children, axes, proposal)
        if isFinal { nodes.placements[node].variant = Int32(position) }
        try offer(proposal, to: Int(children[position]))
        return NodeStorage.Children(rebasing: children[position...position])
    }

    func variantNegotiation(_ node: Int, _ axes: Axes, _ proposal: ProposedSize) throws -> Negotiation {
        let children: NodeStorage.Children = nodes.children(node)
        let variants: [Negotiation.Variant] = try children.map { try variant(Int($0), axes, proposal) }
        return .viewThatFits(axes: axes, variants: variants, chosen: try chosenPosition(children, axes, proposal))
    }

    private func chosenPosition(_ children: NodeStorage.Children, _ axes: Axes, _ proposal: ProposedSize) throws -> Int
    {
        try children.dropLast().firstIndex { try variant(Int($0), axes, proposal).fits } ?? max(0, children.count - 1)
    }

    private func variant(_ child: Int, _ axes: Axes, _ proposal: ProposedSize) throws -> Negotiation.Variant {
        let ideal: Size = try size(child, proposal.unspecified(on: axes))
        func fits(_ axis: Axis) -> Bool { !axes.includes(axis) || ideal[axis] <= (proposal[axis] ?? .infinity) + 1e-6 }
        return Negotiation.Variant(child: NodeID(child), idealSize: ideal, fits: fits(.horizontal) && fits(.vertical))
    }
}
