import ReflowInterpreter
import ReflowLayout

/// What a text inherits.
struct TextOptions: Sendable, Equatable {
    enum Case: String, NativeValue, CaseIterable {
        case uppercase, lowercase

        static let typeName: Symbol = "Text.Case"
    }

    enum Legibility: String, NativeValue, CaseIterable {
        case regular, bold

        static let typeName: Symbol = "LegibilityWeight"
    }

    var font: FontValue?
    var variation: FontVariation = FontVariation()
    var legibility: Legibility? = .regular
    /// Where a text has both, tracking wins over kerning.
    var tracking: Double?
    var kerning: Double = 0
    var baselineOffset: Double = 0
    var textCase: Case?
    var minimumLines: Int?
    var maximumLines: Int?
    var lineSpacing: Double = 0
    var lineHeight: LineHeight?
    var hasSecondaryScale: Bool = false
    var minimumScaleFactor: Double = 1
    var truncation: TextContent.Truncation = .tail
    var allowsTightening: Bool = false

    func font(for traits: Traits) -> FontDescription {
        let base =
            font?.description(for: traits)
            ?? .standard(typeSize: traits.typeSize, platform: traits.platform, script: traits.script)
        var resolved = variation.applied(to: base)
        if legibility == .bold, resolved.family == nil {
            // Bold Text makes the system font about two steps heavier. No width has been recorded with it.
            resolved.weight = FontDescription.Weight(rawValue: resolved.weight.rawValue + 200) ?? .black
            resolved.isUnmeasured = true
        }
        return resolved
    }

    func content(of runs: [TextRun]) -> TextContent {
        var content = TextContent(runs: runs)
        content.minimumLines = minimumLines
        content.maximumLines = maximumLines.map { max(1, $0) }
        content.lineSpacing = lineSpacing.isFinite ? max(0, lineSpacing) : 0
        content.minimumScaleFactor = minimumScaleFactor > 0 ? min(1, minimumScaleFactor) : 1
        content.truncation = truncation
        content.allowsTightening = allowsTightening
        return content
    }
}
