import ReflowLayout

/// What a link in a chain of modifiers does to the paint of all that it holds. It moves no frame.
package indirect enum Coat: Sendable, Hashable {
    /// A style behind or over the view. At these edges it spreads into any safe area that the view touches.
    case behind(Appearance, bleeding: Edges = [])
    case over(Appearance, bleeding: Edges = [])
    /// What a leaf draws where no report names it, as inside a mask.
    case content(Appearance)
    case clip(ShapeOutline)
    /// The node's second child is the mask of its first.
    case mask
    case effect(PaintEffect)
    case transform(Transform, anchor: UnitPoint)
    case visualEffect(DeferredEffect)
    case zIndex(Double)
    case colorScheme(ColorScheme)
    /// The line under a list's row, with the room at its two ends.
    case separator(Insets)
}
