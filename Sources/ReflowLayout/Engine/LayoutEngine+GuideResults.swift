extension LayoutEngine {
    /// Where one of a placed node's guides lies, measured from its top left corner.
    package func value(of guide: AlignmentGuide, in node: NodeID, hooks: (any LayoutHooks)? = nil) throws -> Double {
        try using(hooks) {
            enterContainer(of: node.index, size: containerSize(around: node.index))
            return try ViewDimensions(
                size: frame(of: node).size, engine: self, node: node.index, proposal: proposal(of: node)
            )
            .value(of: guide)
        }
    }
}
