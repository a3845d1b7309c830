/// A stretch of text in one font.
package struct TextRun: Hashable, Sendable {
    package var string: String
    package var font: FontDescription
    /// Points added after each character, from `tracking` or `kerning`.
    package var tracking: Double = 0
    package var baselineOffset: Double = 0
    /// From one baseline to the next, in place of the font's own. No recording shows it, so it makes an estimate.
    package var linePitch: Double?
    /// An image in the text. It stands in for the whole string, which only names it.
    package var attachment: FixedLeaf?
    /// Set where the run is drawn unlike the text around it.
    package var look: RunLook?

    package init(_ string: String, font: FontDescription, attachment: FixedLeaf? = nil) {
        self.string = string
        self.font = font
        self.attachment = attachment
    }
}
