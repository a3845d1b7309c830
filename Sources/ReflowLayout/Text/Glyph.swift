/// One character as a reader sees it, measured.
struct Glyph {
    enum Role: UInt8 {
        case visible, space, newline

        init(_ scalar: Unicode.Scalar) {
            switch scalar {
            case " ", "\t", "\u{3000}": self = .space
            case "\n", "\r", "\u{2028}", "\u{2029}", "\u{85}": self = .newline
            default: self = .visible
            }
        }
    }

    /// The width of the text up to and including this character.
    var end: Double
    /// The part of its advance that is kerning against the character before.
    var kerning: Float
    var run: UInt16
    var role: Role
}
