/// Lets a custom layout hand its subviews to `HStackLayout` or `VStackLayout`.
extension Stack {
    package func sizeThatFits(_ proposal: ProposedSize, subviews: [LayoutSubview]) throws -> Size {
        try withChildren(subviews) { engine, children in try engine.stackSize(self, children, proposal) }
            ?? .zero
    }

    package func placeSubviews(in bounds: Rect, proposal: ProposedSize, subviews: [LayoutSubview]) throws {
        try withChildren(subviews) { engine, children in
            try engine.arrangeStack(self, children, proposal, bounds.size)
        }
        for subview in subviews {
            let slot: Slot = subview.engine.nodes.slots[subview.node.index]
            try subview.place(at: bounds.origin + slot.origin, proposal: slot.proposal)
        }
    }

    private func withChildren<Result>(
        _ subviews: [LayoutSubview], _ work: (LayoutEngine, NodeStorage.Children) throws -> Result
    ) throws -> Result? {
        guard let engine = subviews.first?.engine else { return nil }
        return try subviews.map { Int32($0.node.index) }.withUnsafeBufferPointer { children in
            try engine.settleGaps(self, children)
            return try work(engine, children)
        }
    }
}
