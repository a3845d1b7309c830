import ReflowInterpreter
import ReflowLayout

extension Call {
    /// Takes `padding`'s arguments: insets, or edges and a length. A missing length is the platform's default.
    mutating func insets() throws -> Insets {
        if let length = try length() { return Insets(.all, length) }
        if let edges: Edges = try optional() { return Insets(edges, try length() ?? Platform.iOS.defaultPadding) }
        let insets: Insets? = try optional()
        return insets?.finite ?? Insets(.all, Platform.iOS.defaultPadding)
    }

    /// Takes the width or height of a fixed frame, which ignores a negative one.
    mutating func dimension(_ label: Symbol) throws -> Double? {
        guard let length = try length(label) else { return nil }
        if length < 0 { interpreter.warn("frame ignores a \(label) of \(length)", at: position) }
        return length
    }

    /// Takes a point, a size, or `x:` and `y:`.
    mutating func point() throws -> Point {
        var point = Point(x: try length("x") ?? 0, y: try length("y") ?? 0)
        if let size: Size = try optional() { point = Point(x: size.width, y: size.height) }
        point = try optional() ?? point
        guard !point.x.isFinite || !point.y.isFinite else { return point }
        interpreter.warn("\(name) ignores a point that is not finite", at: position)
        return .zero
    }
}
