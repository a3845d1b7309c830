import ReflowInterpreter
import ReflowLayout

/// A `Canvas`, whose renderer runs only when a picture is made.
package final class DeferredCanvas: Sendable, Hashable {
    /// One thing that is drawn, measured from the canvas's top left corner.
    package struct Stroke: Sendable {
        package enum Content: Sendable {
            case shape
            case text(TextContent, Rect)
            case image(Rect)
        }

        package let content: Content
        package let look: Appearance
        package let transform: Transform
        /// The clips and filters in force, outermost first, each with the transform under which it was added.
        package let coats: [(coat: Coat, transform: Transform)]
    }

    let draw: @Sendable (Interpreter, Size) throws -> [Stroke]

    init(draw: @escaping @Sendable (Interpreter, Size) throws -> [Stroke]) { self.draw = draw }

    package static func == (left: DeferredCanvas, right: DeferredCanvas) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
