/// Measures text as iOS does: the system font from its recorded tables, an app's font from its file, and line breaks by
/// Unicode's rules.
package final class SystemTextMeasurer: TextMeasurer {
    /// It holds only tables that never change, so one serves the whole program.
    package static let standard: SystemTextMeasurer = SystemTextMeasurer()

    private let tables: GlyphTables = GlyphTables()
    private let lineBreaks: LineBreaks = LineBreaks()

    package func advances(of string: String, in font: FontDescription) -> [Advance] {
        let system = GlyphMeasurer(font, tables: tables).advances(of: string)
        guard let face = font.face else { return system }
        // A variable font is shaped at its nearest named instance.
        let isBetween = face.isVariable && font.weight != .regular && face.weight != Double(font.weight.rawValue)
        let isEstimated = font.isUnmeasured || isBetween
        // iOS takes a character that a font lacks from another font.
        return zip(face.widths(of: string, hasMonospacedDigits: font.hasMonospacedDigits), system).map {
            ems, fallback in
            ems.map { Advance(width: $0 * font.size, isEstimated: isEstimated) }
                ?? Advance(width: fallback.width, isEstimated: fallback.width > 0)
        }
    }

    package func lineStarts(in characters: [Character]) -> [Bool] { lineBreaks.starts(in: characters) }
}
