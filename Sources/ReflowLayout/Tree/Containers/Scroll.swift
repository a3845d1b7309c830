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
