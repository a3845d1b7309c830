/// Where a node ended up in the last layout.
struct PlacedNode {
    /// The origin is measured from the parent's left edge, whatever the direction.
    var slot: Slot = Slot(.unspecified, .zero)
    /// How many of each a grid has. Those of a lazy grid are its tracks and its lines.
    var counts: (columns: Int32, rows: Int32) = (0, 0)
    /// The child that a ViewThatFits shows.
    var variant: Int32 = 0
    /// Whether the node's own direction is right to left.
    var isMirrored: Bool = false
    /// Whether the node's descendants are placed for this proposal and direction.
    var isSettled: Bool = false
}
