import ReflowInterpreter
import ReflowLayout

extension Call {
    /// Takes any style.
    mutating func paint(_ label: Symbol? = nil) throws -> Paint? {
        guard let style = paintedValue(label)?.unwrapped, !style.isNil else { return nil }
        return try interpreter.paint(of: style, as: "ShapeStyle", "Color")
    }

    /// Takes a shape, as the outline that is drawn for it.
    mutating func shapeOutline(_ label: Symbol? = nil) throws -> ShapeOutline? {
        let shape: ShapeValue? = try optional(label)
        return shape?.outline
    }

    /// Takes an argument that is only drawn. No frame can depend on it, so one that is not understood has no warning.
    mutating func drawn<T: ValueConvertible>(_ label: Symbol? = nil, as type: T.Type = T.self) throws -> T? {
        guard let given = value(label)?.unwrapped, !given.isNil else { return nil }
        return try interpreter.silently { [interpreter] in try T.convert(given, in: interpreter) }
    }

    mutating func drawnNumber(_ label: Symbol? = nil) throws -> Double? {
        try drawn(label, as: Double.self).flatMap { $0.isFinite ? $0 : nil }
    }

    mutating func radians(_ label: Symbol? = nil) throws -> Double? {
        try drawn(label, as: Angle.self).flatMap { $0.radians.isFinite ? $0.radians : nil }
    }

    /// Takes the factors of `scaleEffect` or of a shape's `scale`.
    mutating func scaling() throws -> Transform {
        if let size: Size = try optional() { return .scale(x: size.width, y: size.height) }
        let both = try drawnNumber() ?? 1
        return .scale(x: try drawnNumber("x") ?? both, y: try drawnNumber("y") ?? both)
    }
}

extension Interpreter {
    /// `types` are those in which an implicit member is looked for.
    func paint(of value: Value, as types: Symbol...) throws -> Paint {
        var style = value.unwrapped
        for type in types {
            guard case .implicit(let chain) = style else { break }
            style = try silently { try resolve(chain, as: type) }?.unwrapped ?? style
        }
        if case .unknown(let unknown) = style { return Paint(.unknown(unknown.name)) }
        return style.native(ColorValue.self)?.paint ?? Paint(.unknown(style.summary))
    }
}
