/// A string literal, with what a string catalog needs to translate it.
package final class StringLiteral: Sendable {
    /// One `\(…)`.
    package struct Interpolation: Sendable {
        /// All that stands between the parentheses.
        package let arguments: [Argument]
        /// The value as it reads, with any `specifier:` or `format:` applied.
        package let text: String

        /// The value itself, which may be a host's image or text.
        package var value: Value { arguments.first?.value.unwrapped ?? .void }
    }

    /// The text as a `String` would hold it.
    package let text: String
    /// The text around the interpolations: one more piece than there are interpolations.
    package let pieces: [String]
    package let interpolations: [Interpolation]
    /// The format specifier of each interpolation, such as `%lld`.
    package let specifiers: [String]
    /// Whether it has become a `LocalizedStringKey`, and so stays a literal when stored.
    let isKey: Bool

    package convenience init(_ text: String, isKey: Bool = false) {
        self.init(text: text, pieces: [text], interpolations: [], specifiers: [], isKey: isKey)
    }

    init(text: String, pieces: [String], interpolations: [Interpolation], specifiers: [String], isKey: Bool) {
        self.text = text
        self.pieces = pieces
        self.interpolations = interpolations
        self.specifiers = specifiers
        self.isKey = isKey
    }

    /// The key in a string catalog: `Hi %lld` for `"Hi \(count)"`.
    package var key: String {
        guard !specifiers.isEmpty else { return text }
        var key: String = ""
        for (index, piece) in pieces.enumerated() {
            for character in piece { key += character == "%" ? "%%" : String(character) }
            if index < specifiers.count { key += specifiers[index] }
        }
        return key
    }

    package var asKey: StringLiteral {
        StringLiteral(text: text, pieces: pieces, interpolations: interpolations, specifiers: specifiers, isKey: true)
    }
}
