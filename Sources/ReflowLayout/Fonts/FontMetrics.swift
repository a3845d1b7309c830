/// A font's vertical measures in points.
package struct FontMetrics: Hashable, Sendable {
    package let ascender: Double
    /// The depth below the baseline, as a positive number; UIFont's is its negative.
    package let descender: Double
    package let capHeight: Double
    package let xHeight: Double
    /// The height of one line, before rounding to pixels.
    package let lineHeight: Double
    /// The distance from the top of a line to its baseline.
    package let baseline: Double
    /// The distance from one baseline to the next.
    package let linePitch: Double

    init(_ font: FontDescription, platform: Platform) {
        if let face = font.face {
            ascender = face.ascender * font.size
            descender = face.descender * font.size
            capHeight = face.capHeight * font.size
            xHeight = face.xHeight * font.size
            baseline = ascender
            lineHeight = ascender + descender
            linePitch = lineHeight + face.lineGap * font.size
            return
        }
        let unit = font.size / 2048
        capHeight = 1443 * unit
        xHeight = 1078 * unit
        switch platform {
        case .iOS:
            lineHeight = 2444 * unit + font.extraHeight
            // A taller line has its baseline elsewhere, by the same share in every recorded style.
            ascender = font.extraHeight > 0 ? lineHeight * 0.756 : 1950 * unit
            descender = lineHeight - ascender
            baseline = ascender
        case .macOS:
            ascender = 1980 * unit
            descender = 432 * unit
            baseline = ascender.rounded()
            // Recorded lines round the descender up in small sizes, and to the nearest point in large ones.
            lineHeight = font.leading ?? baseline + descender.rounded(font.size <= 21 ? .up : .toNearestOrAwayFromZero)
        }
        linePitch = font.leading.map { $0 + font.extraHeight } ?? lineHeight
    }
}
