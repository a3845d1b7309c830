import ReflowLayout

/// The breakpoints along one dimension.
package struct Sweep: Sendable {
    package enum Dimension: Sendable {
        case length(Axis, ClosedRange<Double>)
        /// Values are the places of the type sizes, from 0.
        case type

        package var name: String {
            if case .length(let axis, _) = self { axis.lengthName } else { "type" }
        }

        package var range: ClosedRange<Double> {
            if case .length(_, let range) = self { range } else { 0...Double(TypeSize.allCases.count - 1) }
        }

        /// The type size that a value stands for, in a sweep of type.
        package func typeSize(at value: Double) -> TypeSize? {
            guard case .type = self else { return nil }
            return TypeSize.allCases.first { Double($0.index) == value }
        }

        /// A third of a point is rounded up, so that typing the number in gives the new arrangement.
        package func wording(of value: Double) -> String {
            typeSize(at: value)?.shortName ?? ((value * 100 - 1e-6).rounded(.up) / 100).wording(decimals: 2)
        }
    }

    static let usualRange: ClosedRange<Double> = 100...1400

    package let dimension: Dimension
    /// In rising order.
    package var breakpoints: [Breakpoint] = []
    /// Where views come or go, with no event.
    package var presenceChanges: [(at: Double, wording: String)] = []

    /// Whether growing and shrinking switch at different values.
    package var hasHysteresis: Bool { breakpoints.contains { $0.direction != .both } }
}
