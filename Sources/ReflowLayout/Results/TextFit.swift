/// How a text fitted the room it was given.
package struct TextFit: Hashable, Sendable {
    package let size: Size
    package let lineCount: Int
    package let isTruncated: Bool
    /// Whether a word is wider than its line, and so goes on in the next. iOS may hyphenate it somewhere else.
    package let breaksWord: Bool
    /// Below 1 when `minimumScaleFactor` shrank the text.
    package let scaleFactor: Double
    package let firstBaseline: Double
    package let lastBaseline: Double
}
