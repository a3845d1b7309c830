import ReflowInterpreter
import ReflowLayout

/// A `Canvas`, whose renderer runs only when a picture is made.
package final class DeferredCanvas: Sendable, Hashable {
    /// One fill or stroke, measured from the canvas's top left corner.
    package struct Stroke: Sendable {
        package let look: Appearance
        package let transform: Transform
        package let opacity: Double
    }

    let draw: @Sendable (Interpreter, Size) throws -> [Stroke]

    init(draw: @escaping @Sendable (Interpreter, Size) throws -> [Stroke]) { self.draw = draw }

    package static func == (left: DeferredCanvas, right: DeferredCanvas) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
