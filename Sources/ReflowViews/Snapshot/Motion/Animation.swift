/// How a change moves over time.
package struct Animation: Sendable, Equatable {
    package enum Curve: Sendable, Equatable {
        /// A spring of mass 1.
        case spring(response: Double, dampingFraction: Double)
        /// A cubic Bézier from (0, 0) to (1, 1).
        case timing(duration: Double, x1: Double, y1: Double, x2: Double, y2: Double)
    }

    /// As SwiftUI spells it, without the dot: `smooth`, `easeInOut`.
    package var name: String
    package var curve: Curve
    package var delay: Double = 0
    package var speed: Double = 1

    package init(_ name: String, _ curve: Curve) {
        self.name = name
        self.curve = curve
    }
}
