extension Substring.UnicodeScalarView {
    private static let controls: [Unicode.Scalar: Unicode.Scalar] = [
        "n": "\n", "t": "\t", "r": "\r", "b": "\u{08}", "f": "\u{0C}",
    ]

    /// Takes all up to a closing quote, and reads the escapes that JSON and `.strings` files share.
    mutating func popQuotedText() -> String {
        // An escaped emoji is written as two halves of UTF-16.
        var units: [UInt16] = []
        while let scalar = popFirst(), scalar != "\"" {
            guard scalar == "\\", let escaped = popFirst() else {
                units += scalar.utf16
                continue
            }
            if escaped == "U" || escaped == "u", let unit = UInt16(String(prefix(4)), radix: 16) {
                units.append(unit)
                self = dropFirst(4)
            } else {
                units += (Self.controls[escaped] ?? escaped).utf16
            }
        }
        return String(decoding: units, as: UTF16.self)
    }
}
