import ReflowFiles

/// How a shape, a text or an image looks. It is only drawn, and never affects layout.
package struct Appearance: Sendable, Hashable {
    package indirect enum Detail: Sendable, Hashable {
        case stroke(StrokeOptions)
        case evenOddFill
        case lettering(Lettering)
        /// An SF Symbol, with its weight from 100 to 900.
        case symbol(String, weight: Int)
        /// A template takes the paint in place of its own colours.
        case image(ImageAsset, isTemplate: Bool)
        case ornament(Ornament)
        case canvas(DeferredCanvas)
        /// What stands here cannot be drawn, for this reason.
        case missing(String)
    }

    package var shapeOutline: ShapeOutline
    package var paint: Paint
    /// Nil when the shape is filled.
    package var strokeWidth: Double?
    package var detail: Detail?

    package init(
        _ shapeOutline: ShapeOutline = .rectangle(cornerRadius: 0), paint: Paint, strokeWidth: Double? = nil,
        detail: Detail? = nil
    ) {
        self.shapeOutline = shapeOutline
        self.paint = paint
        self.strokeWidth = strokeWidth
        self.detail = detail
    }
}
