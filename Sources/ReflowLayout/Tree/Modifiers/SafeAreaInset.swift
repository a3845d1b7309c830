/// `safeAreaInset(edge:alignment:spacing:)`.
package struct SafeAreaInset: Hashable, Sendable {
    package var spacing: Double?
    /// A guide along the edge.
    package var alignment: AlignmentGuide
    /// One edge.
    package var edge: Edges

    /// A nil alignment is the centre.
    package init(edge: Edges, alignment: AlignmentGuide? = nil, spacing: Double? = nil) {
        self.edge = edge
        self.alignment = alignment ?? (edge.isSubset(of: .vertical) ? .horizontalCenter : .verticalCenter)
        self.spacing = spacing
    }

    /// The axis along which the bar takes room.
    package var axis: Axis { edge.isSubset(of: .vertical) ? .vertical : .horizontal }
}
