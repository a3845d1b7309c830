/// Where a scroll view stands.
package struct ScrollState: Hashable, Sendable {
    package let axes: Axes
    package let contentSize: Size
    /// How far it is scrolled from its start.
    package let offset: Point
    /// The furthest it can be scrolled.
    package let maximumOffset: Point
    /// How much further it was scrolled to collapse a large title.
    package let retraction: Double
    /// The content margins and the safe area that the content scrolls under.
    package let contentInsets: Insets
}
