extension LayoutEngine {
    /// Where a node's first line of text stands, in the window. Without text, that is its bottom edge.
    package func firstBaseline(of node: NodeID, hooks: (any LayoutHooks)? = nil) throws -> Double {
        try using(hooks) {
            enterContainer(of: node.index, size: containerSize(around: node.index))
            let frame = frame(of: node)
            return try frame.minY + guide(.firstTextBaseline, of: node.index, proposal(of: node), frame.size)
        }
    }
}
