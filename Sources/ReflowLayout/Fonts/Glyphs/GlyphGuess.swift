/// How to size a character that the tables lack.
enum GlyphGuess {
    case invisible
    case ems(Double)
    /// As wide as a character that the tables have.
    case like(Unicode.Scalar)

    /// The letter that each of U+00C0 to U+017F is built on or looks most like.
    private static let latinBases: [Unicode.Scalar] = Array(
        """
        AAAAAAWCEEEEIIIIDNOOOOO+OUUUUYPbaaaaaamceeeeiiiionooooo+ouuuuypy\
        AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiNnJjKkkLlLlLlL\
        lLlNnNnNnnNnOoOoOoWwRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzf
        """.unicodeScalars)

    /// The letter that an accented one kerns as.
    static func base(of code: UInt32) -> UInt32 {
        (0xC0...0x17F).contains(code) && code != 0xD7 && code != 0xF7 ? latinBases[Int(code - 0xC0)].value : code
    }

    init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x80...0x9F, 0xAD, 0x200B...0x200F, 0x2028...0x202E, 0x2060...0x2069, 0xFE00...0xFE0F, 0xFEFF:
            self = .invisible
        case 0x2009, 0x200A, 0x202F: self = .ems(0.11)
        case 0x2010, 0x2011: self = .like("-")
        case 0xC0...0x17F: self = .like(Self.latinBases[Int(scalar.value - 0xC0)])
        // Joined Arabic letters, on average over two recorded phrases.
        case 0x621...0x64A, 0x671...0x6D3: self = .ems(0.43)
        case _ where scalar.isWide: self = .ems(1)
        case 0x2190...0x2BFF: self = .like("→")
        default:
            self = scalar.properties.isUppercase ? .like("A") : scalar.properties.isAlphabetic ? .like("n") : .like("0")
        }
    }
}

extension Unicode.Scalar {
    /// Whether this is a Chinese, Japanese or Korean character, a full em wide.
    fileprivate var isWide: Bool {
        switch value {
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFF60,
            0x20000...0x3FFFD:
            true
        default:
            false
        }
    }
}
