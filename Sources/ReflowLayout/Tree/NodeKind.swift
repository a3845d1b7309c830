/// What a node is. A modifier is a node of its own, whose first child is the view that it modifies.
///
/// Lengths must be finite, except for maximums; whoever builds the tree warns about the others.
package enum NodeKind: Equatable, Sendable {
    // MARK: Leaves

    /// A colour or shape: it takes the proposal, and 10 for nil.
    case flexible
    /// A square as large as the smaller dimension proposed.
    case circle
    /// A size that never changes, such as an image or a symbol.
    case fixed(FixedLeaf)
    /// Takes the proposal, and its own size for nil.
    case resizableImage(Size)
    indirect case text(TextContent)
    case spacer(minLength: Double?)
    case divider

    // MARK: Containers

    /// An HStack or VStack, lazy or not.
    case stack(Stack)
    case zStack(Alignment)
    /// A `Grid`. Its children are the cells, and `LayoutTrait.gridRow` sorts them into rows.
    indirect case grid(Grid)
    indirect case lazyGrid(LazyGrid)
    case viewThatFits(Axes)
    /// Scrolls its one child; several views go in a vertical `stack` first.
    indirect case scrollView(Scroll)
    /// Takes the proposal, and puts each child at its top leading corner.
    case geometryReader
    /// A type that conforms to `Layout`. The axis is its `layoutProperties.stackOrientation`.
    case custom(hook: Int, stackAxis: Axis?)

    // MARK: Modifiers

    /// Changes nothing: a place in a chain of modifiers whose frame someone wants.
    case passthrough
    case padding(Insets)
    case frame(FixedFrame)
    indirect case flexibleFrame(FlexibleFrame)
    case fixedSize(Axes)
    /// The children are the view, then any number of views behind it, each aligned by itself.
    case background(Alignment)
    /// The children are the view, then any number of views over it, each aligned by itself.
    case overlay(Alignment)
    /// A nil ratio is that of the child's ideal size.
    case aspectRatio(Double?, ContentMode)
    case offset(Point)
    case position(Point)
    indirect case matchedFrame(MatchedFrame)
    case layoutPriority(Double)
    case alignmentGuide(AlignmentGuide, hook: Int)
    /// Puts a guide at a fraction of the view's length plus a distance, with no call to a hook.
    case fixedGuide(AlignmentGuide, fraction: Double, distance: Double)
    case layoutDirection(LayoutDirection)
    case trait(LayoutTrait)
    indirect case containerRelativeFrame(ContainerRelativeFrame)
    /// Makes its proposal the size that `containerRelativeFrame` refers to, as a navigation stack or a tab does.
    case container
    case ignoresSafeArea(SafeAreaRegions, Edges)
    /// The children are the view, then the bar.
    case safeAreaInset(SafeAreaInset)
    case safeAreaPadding(Insets)
    /// Takes the proposal, and tops up the safe area where it is smaller than these insets, as a system bar does.
    case minimumSafeArea(Insets)
    /// Makes these edges ask for the default gap, whatever text lies inside.
    case plainSpacing(Edges)
}

/// Whether a view with an aspect ratio fits inside its proposal or covers it.
package enum ContentMode: Hashable, Sendable {
    case fit
    case fill
}
