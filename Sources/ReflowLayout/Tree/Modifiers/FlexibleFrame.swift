/// `frame(minWidth:idealWidth:maxWidth:minHeight:idealHeight:maxHeight:alignment:)`.
package struct FlexibleFrame: Hashable, Sendable {
    /// The limits on one axis, in order: minimum ≤ ideal ≤ maximum.
    package struct Bounds: Hashable, Sendable {
        package let minimum: Double?
        package let ideal: Double?
        package let maximum: Double?

        /// Limits out of order are raised to the one before, as SwiftUI does.
        package init(minimum: Double? = nil, ideal: Double? = nil, maximum: Double? = nil) {
            let least: Double? = minimum.flatMap { $0.isFinite ? max(0, $0) : nil }
            let preferred: Double? = ideal.flatMap { $0.isFinite ? max(least ?? 0, $0) : nil }
            self.minimum = least
            self.ideal = preferred
            self.maximum = maximum.flatMap { $0.isNaN ? nil : max(preferred ?? least ?? 0, $0) }
        }
    }

    package var width: Bounds
    package var height: Bounds
    package var alignment: Alignment

    package init(
        minWidth: Double? = nil, idealWidth: Double? = nil, maxWidth: Double? = nil, minHeight: Double? = nil,
        idealHeight: Double? = nil, maxHeight: Double? = nil, alignment: Alignment = .center
    ) {
        self.width = Bounds(minimum: minWidth, ideal: idealWidth, maximum: maxWidth)
        self.height = Bounds(minimum: minHeight, ideal: idealHeight, maximum: maxHeight)
        self.alignment = alignment
    }

    package subscript(axis: Axis) -> Bounds { axis == .horizontal ? width : height }
}
