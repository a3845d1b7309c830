/// The room that one character takes along its line, in points.
package struct Advance: Sendable {
    package var width: Double
    /// What is added against the character before, unless this one starts a line.
    package var kerning: Double
    package var isEstimated: Bool

    package init(width: Double, kerning: Double = 0, isEstimated: Bool = false) {
        self.width = width
        self.kerning = kerning
        self.isEstimated = isEstimated
    }
}
