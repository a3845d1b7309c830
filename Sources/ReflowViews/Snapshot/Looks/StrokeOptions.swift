/// A `StrokeStyle`.
package struct StrokeOptions: Sendable, Hashable {
    package var lineWidth: Double = 1
    /// As SwiftUI and SVG both name them.
    package var cap: String = "butt"
    package var join: String = "miter"
    package var dash: [Double] = []
    package var dashPhase: Double = 0

    package init() {}
}
