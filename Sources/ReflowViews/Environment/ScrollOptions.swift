import ReflowLayout

/// What scroll views and their content inherit.
struct ScrollOptions: Sendable, Equatable {
    var contentMargins: Insets = .zero
    /// The edges that were given a margin, even one of zero.
    var marginEdges: Edges = []
    var initialAnchor: UnitPoint?
    var alignmentAnchor: UnitPoint?
    var snapping: ScrollSnapping?
    /// The axis of the enclosing lazy container or list, which builds only so many children.
    var lazyAxis: Axis?
    /// Whether this lies inside another scroll view of the same screen.
    var isNested: Bool = false
}
