import ReflowLayout

/// A coat, where it lies.
package struct PlacedCoat: Sendable {
    package var coat: Coat
    package let node: NodeID
    /// The view that it is on or, for the structure of a built-in view, inside.
    package let view: Int?
    /// The modifier's place in the view's chain, counted from the inside. Nil for structure.
    package let layer: Int?
}
