/// A ScrollView.
package struct Scroll: Hashable, Sendable {
    package var axes: Axes
    /// How far the user has scrolled, which is kept within the content. Nil starts at `initialAnchor`.
    package var offset: Point?
    /// Where content longer than the scroll view starts.
    package var initialAnchor: UnitPoint?
    /// Where content shorter than the scroll view sits.
    package var alignmentAnchor: UnitPoint?
    package var contentMargins: Insets
    /// The part of `offset` that went into collapsing a large title, and so moved the scroll view and not its content.
    package var retraction: Double = 0
    /// A margin at the sides of the content, which a safe area on one side alone takes the place of.
    package var yieldingMargin: Double = 0

    package init(
        _ axes: Axes = .vertical, offset: Point? = nil, initialAnchor: UnitPoint? = nil,
        alignmentAnchor: UnitPoint? = nil, contentMargins: Insets = .zero
    ) {
        self.axes = axes
        self.offset = offset
        self.initialAnchor = initialAnchor
        self.alignmentAnchor = alignmentAnchor
        self.contentMargins = contentMargins
    }
}
