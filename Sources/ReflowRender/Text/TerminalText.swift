extension Character {
    /// The cells that it takes in a terminal. The C library's answer depends on the locale, and replay must not.
    package var terminalWidth: Int {
        guard !isASCII, let first = unicodeScalars.first else { return 1 }
        if first.value < 0x300 { return 1 }
        switch first.properties.generalCategory {
        case .nonspacingMark, .enclosingMark, .format: return 0
        default: break
        }
        if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") { return 2 }
        switch first.value {
        case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F,
            0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD:
            return 2
        default: return 1
        }
    }
}

extension String {
    package var terminalWidth: Int {
        if allBytes(satisfy: { $0 < 0x80 }) { return utf8.count }
        var width: Int = 0
        for scalar in unicodeScalars {
            // Latin text, arrows and the minus sign are nearly all that reports hold, and need no segmentation.
            guard scalar.value < 0x300 || (0x2010...0x2027).contains(scalar.value) || scalar == "→" || scalar == "−"
            else { return reduce(0) { $0 + $1.terminalWidth } }
            width += 1
        }
        return width
    }

    /// With each character that a terminal would obey replaced by one that it shows.
    package var printable: String {
        // Each character that has a stand-in has one of these bytes.
        guard !allBytes(satisfy: { $0 >= 0x20 && !(0x7F...0x81).contains($0) && $0 != 0xC2 }),
            unicodeScalars.contains(where: { $0.standIn != nil })
        else { return self }
        return String(String.UnicodeScalarView(unicodeScalars.map { $0.standIn ?? $0 }))
    }

}

extension Unicode.Scalar {
    fileprivate var standIn: Unicode.Scalar? {
        switch value {
        case 0x09: " "
        case 0x0A, 0x2028, 0x2029: "↵"
        case 0x00...0x1F: Unicode.Scalar(0x2400 + value)
        case 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: "\u{FFFD}"
        default: nil
        }
    }
}
