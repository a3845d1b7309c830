/// Measures characters in one style of the system font, in points.
struct GlyphMeasurer {
    private let tables: GlyphTables
    private let size: Double
    private let isMonospaced: Bool
    private let hasMonospacedDigits: Bool
    /// How much of each master the font has, times points a unit.
    private let blend: GlyphTables.Masters
    private let tracking: Double
    /// Whether the font is one with no measurements of its own.
    private let isEstimated: Bool

    init(_ font: FontDescription, tables: GlyphTables) {
        self.tables = tables

        let optical = tables.opticalSize(font.size, isRounded: font.design == .rounded)
        let unit: Double = font.size / 2048 * font.design.widthFactor * font.width.factor
        let (bold, display): (Double, Double) = (font.weight.boldness, optical.displayShare)
        let boldness = GlyphTables.Masters(1 - bold, bold, 1 - bold, bold)
        size = font.size
        isMonospaced = font.design == .monospaced
        hasMonospacedDigits = font.hasMonospacedDigits
        blend = boldness * GlyphTables.Masters(1 - display, 1 - display, display, display) * unit
        tracking = optical.tracking * unit
        let isMeasured: Bool = font.design == .standard && font.width == .standard && bold >= 0 && bold <= 1
        isEstimated = font.isUnmeasured || !isMonospaced && (!isMeasured || font.isItalic)
    }

    func advances(of string: String) -> [Advance] {
        var previous: UInt32 = 0
        func measure(_ scalar: Unicode.Scalar, isEmoji: Bool) -> Advance {
            defer { previous = scalar.value }
            let own = advance(of: scalar, isEmoji: isEmoji)
            return Advance(
                width: own.width, kerning: kerning(previous, scalar.value), isEstimated: isEstimated || own.isEstimated)
        }
        if string.hasOneCharacterPerByte { return string.utf8.map { measure(Unicode.Scalar($0), isEmoji: false) } }
        return string.map { measure(tables.scalar(of: $0), isEmoji: $0.isDrawnAsEmoji) }
    }

    /// The advance of a character, and whether it is only a guess.
    private func advance(of scalar: Unicode.Scalar, isEmoji: Bool = false) -> (width: Double, isEstimated: Bool) {
        if isEmoji { return (size + min(6, max(3, 6 - (size - 17) / 4), size * 0.36), true) }
        var code: UInt32 = scalar.value
        if code < 32 { return (code == 9 ? 28 : 0, code == 9) }
        if code == 0xA0 { code = 32 }
        if hasMonospacedDigits, (48...57).contains(code) { code = 48 }
        let known = tables.advance(of: code)
        if let masters = known ?? tables.letterAdvance(of: code) {
            return (isMonospaced ? 1266 * size / 2048 : (masters * blend).sum() + tracking, known == nil)
        }
        switch GlyphGuess(scalar) {
        case .invisible: return (0, false)
        case .ems(let ems): return (ems * size, true)
        case .like(let letter): return (advance(of: letter).width, true)
        }
    }

    private func kerning(_ left: UInt32, _ right: UInt32) -> Double {
        if isMonospaced || hasMonospacedDigits && ((48...57).contains(left) || (48...57).contains(right)) { return 0 }
        return (tables.kerning(GlyphGuess.base(of: left), GlyphGuess.base(of: right)) * blend).sum()
    }
}

extension Character {
    fileprivate var isDrawnAsEmoji: Bool {
        unicodeScalars.contains { $0.value == 0xFE0F || $0.value > 0x2000 && $0.properties.isEmojiPresentation }
    }
}

extension FontDescription.Weight {
    /// The position between the regular and bold masters. Weights beyond them are fitted to the width of a pangram.
    fileprivate var boldness: Double {
        switch self {
        case .ultraLight: -0.65
        case .thin: -0.5
        case .light: -0.21
        case .regular: 0
        case .medium: 0.3667
        case .semibold: 0.6333
        case .bold: 1
        case .heavy: 1.5
        case .black: 2
        }
    }
}

extension FontDescription.Design {
    /// The width of a recorded phrase in this design, against the standard one.
    fileprivate var widthFactor: Double { self == .rounded ? 1.005 : self == .serif ? 1.051 : 1 }
}

extension FontDescription.Width {
    /// A guess: no other width has been recorded.
    fileprivate var factor: Double {
        switch self {
        case .compressed: 0.72
        case .condensed: 0.86
        case .standard: 1
        case .expanded: 1.2
        }
    }
}
