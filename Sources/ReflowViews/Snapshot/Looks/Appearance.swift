/// A filled or stroked shape. It is only drawn, and never affects layout.
package struct Appearance: Sendable, Hashable {
    package var silhouette: Silhouette
    package var paint: Paint
    /// Nil when the shape is filled.
    package var strokeWidth: Double?

    package init(_ silhouette: Silhouette = .rectangle(cornerRadius: 0), paint: Paint, strokeWidth: Double? = nil) {
        self.silhouette = silhouette
        self.paint = paint
        self.strokeWidth = strokeWidth
    }
}
