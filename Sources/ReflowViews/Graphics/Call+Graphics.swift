import ReflowInterpreter

extension Call {
    /// Takes any style, as the colour that stands for it.
    mutating func paint(_ label: Symbol? = nil) throws -> Paint? {
        guard var style = peek(label)?.unwrapped else { return nil }
        if case .implicit(let chain) = style {
            style =
                try interpreter.silently {
                    try interpreter.resolve(chain, as: "ShapeStyle") ?? interpreter.resolve(chain, as: "Color")
                } ?? style
        }
        _ = value(label)
        return style.isNil ? nil : style.native(ColorValue.self)?.paint ?? .gray
    }

    /// Takes a shape, as the outline that is drawn for it.
    mutating func silhouette(_ label: Symbol? = nil) throws -> Silhouette? {
        let shape: ShapeValue? = try optional(label)
        return shape?.silhouette
    }
}
