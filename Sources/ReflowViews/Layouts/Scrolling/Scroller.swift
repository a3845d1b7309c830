import ReflowInterpreter
import ReflowLayout

/// The state of a scroll view, which commands and source both move.
struct Scroller: Sendable {
    let axes: Axes
    /// How far it has been scrolled, or nil while it rests where it started.
    let offset: Cell
    let isMirrored: Bool
    let snapping: ScrollSnapping?

    func move(to distance: Double, along axis: Axis, in interpreter: Interpreter) {
        var point = (try? interpreter.convert(interpreter.read(offset), to: Point.self)) ?? .zero
        point[axis] = distance
        interpreter.write(point.asValue, to: offset)
    }
}
