import ReflowInterpreter
import ReflowLayout

/// One link in a view's chain of modifiers. Those that change nothing reflow models are left out.
package struct ModifierRecord: Sendable {
    package var name: String
    package var position: SourcePosition
    /// The node whose frame is the view's at this point of the chain, this modifier included.
    package var node: NodeID
    /// Whether `node` is the modifier's own, so that it can have changed the size or position.
    package var affectsLayout: Bool
    /// Set for `.id(…)`.
    package var id: String?
    /// Drawn behind the view at this point of the chain, as by `.background(.red, in: .capsule)`.
    package var appearance: Appearance?
    /// The outline that everything inside this point of the chain is clipped to.
    package var clip: ShapeOutline?
    package var animation: AnimationRule?
    /// Views with the same `matchedGeometryEffect` id and namespace have the same value here.
    package var matchedGeometry: UInt64?
}
