/// One subview of a custom layout. Use it only while the engine is calling a hook.
package struct LayoutSubview {
    package let node: NodeID
    let engine: LayoutEngine
    let position: Int
    let placed: SubviewSlots?

    package var priority: Double { engine.nodes.summaries[node.index].priority }

    package func sizeThatFits(_ proposal: ProposedSize) throws -> Size { try engine.size(node.index, proposal) }

    package func dimensions(in proposal: ProposedSize) throws -> ViewDimensions {
        ViewDimensions(size: try sizeThatFits(proposal), engine: engine, node: node.index, proposal: proposal)
    }

    package func spacing() throws -> ViewSpacing { try engine.spacing(of: node.index) }

    /// Puts the subview's anchor at a point. Outside `placeSubviews` it does nothing.
    package func place(at point: Point, anchor: UnitPoint = .topLeading, proposal: ProposedSize) throws {
        guard let placed else { return }
        guard (point.x + point.y).isFinite || !placed.isFinal else {
            throw LayoutError(node: NodeID(placed.owner), cause: .invalidPosition(point))
        }
        let size: Size = try sizeThatFits(proposal)
        placed.slots[position] = Slot(proposal, size, at: point - placed.origin - anchor.point(in: size))
    }
}
