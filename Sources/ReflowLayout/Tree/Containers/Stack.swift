/// An HStack or a VStack.
package struct Stack: Hashable, Sendable {
    /// Nil lets each pair of neighbours negotiate.
    package var spacing: Double?
    /// A guide on the cross axis.
    package var alignment: AlignmentGuide
    package var axis: Axis
    /// A lazy stack fills its cross axis and gives each child its ideal length.
    package var isLazy: Bool
    package var pinnedViews: PinnedViews = []

    /// A nil alignment is the centre.
    package init(_ axis: Axis, alignment: AlignmentGuide? = nil, spacing: Double? = nil, isLazy: Bool = false) {
        self.axis = axis
        self.alignment = alignment ?? Alignment.center[axis.cross]
        self.spacing = spacing
        self.isLazy = isLazy
    }
}
