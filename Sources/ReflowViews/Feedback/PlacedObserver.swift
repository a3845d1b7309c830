import ReflowLayout

/// An observer and where it ended up in a layout tree.
struct PlacedObserver: Sendable {
    let observer: Observer
    let node: NodeID
    /// The index of the view that it modifies.
    let view: Int
    /// The enclosing coordinate spaces, outermost first, as indices into the outline's.
    let spaces: [Int]
}
