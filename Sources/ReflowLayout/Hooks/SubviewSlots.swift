/// Collects where a custom layout places its subviews.
final class SubviewSlots {
    let owner: Int
    /// Where the bounds that the layout was given start.
    let origin: Point
    /// Whether the layout is really being placed, and not asked for a guide under some probe, which may be infinite.
    let isFinal: Bool
    var slots: [Slot?]

    init(owner: Int, origin: Point, count: Int, isFinal: Bool) {
        self.owner = owner
        self.origin = origin
        self.isFinal = isFinal
        slots = Array(repeating: nil, count: count)
    }
}
