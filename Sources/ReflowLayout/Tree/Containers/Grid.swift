/// A `Grid` or `GridLayout`.
package struct Grid: Hashable, Sendable {
    package var alignment: Alignment
    package var horizontalSpacing: Double?
    package var verticalSpacing: Double?

    package init(alignment: Alignment = .center, horizontalSpacing: Double? = nil, verticalSpacing: Double? = nil) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }
}
