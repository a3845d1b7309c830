/// A column of a LazyVGrid or a row of a LazyHGrid; an adaptive item makes several.
package struct GridItem: Hashable, Sendable {
    package enum Sizing: Hashable, Sendable {
        case fixed(Double)
        case flexible(minimum: Double = 10, maximum: Double = .infinity)
        case adaptive(minimum: Double, maximum: Double = .infinity)
    }

    package var sizing: Sizing
    /// The gap to the next track.
    package var spacing: Double?
    package var alignment: Alignment?

    package init(_ sizing: Sizing = .flexible(), spacing: Double? = nil, alignment: Alignment? = nil) {
        self.sizing = sizing
        self.spacing = spacing
        self.alignment = alignment
    }
}
