import ReflowInterpreter
import ReflowLayout

/// An outline that the source draws. No frame depends on it, so its code runs only when a picture is made.
package final class DeferredOutline: Sendable, Hashable {
    package let name: String
    let draw: @Sendable (Interpreter, Size) throws -> ShapeOutline?

    init(_ name: String, draw: @escaping @Sendable (Interpreter, Size) throws -> ShapeOutline?) {
        self.name = name
        self.draw = draw
    }

    package static func == (left: DeferredOutline, right: DeferredOutline) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
