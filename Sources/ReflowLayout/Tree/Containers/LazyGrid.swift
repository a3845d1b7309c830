/// A LazyVGrid or a LazyHGrid.
package struct LazyGrid: Hashable, Sendable {
    /// The axis along which the grid grows: vertical for a LazyVGrid.
    package var axis: Axis
    package var items: [GridItem]
    /// A guide on the cross axis.
    package var alignment: AlignmentGuide
    /// The gap between lines.
    package var spacing: Double?
    package var pinnedViews: PinnedViews = []

    /// A nil alignment is the centre.
    package init(_ axis: Axis, items: [GridItem], alignment: AlignmentGuide? = nil, spacing: Double? = nil) {
        self.axis = axis
        self.items = items
        self.alignment = alignment ?? Alignment.center[axis.cross]
        self.spacing = spacing
    }
}
