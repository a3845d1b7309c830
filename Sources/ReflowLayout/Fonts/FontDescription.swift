/// A font, with its size already resolved for the type size.
package struct FontDescription: Hashable, Sendable {
    /// The raw value is the weight on the usual scale of 100 to 900.
    package enum Weight: Int, Hashable, Sendable, CaseIterable {
        case ultraLight = 100
        case thin = 200
        case light = 300
        case regular = 400
        case medium = 500
        case semibold = 600
        case bold = 700
        case heavy = 800
        case black = 900
    }

    package enum Design: Hashable, Sendable {
        case standard, rounded, serif, monospaced
    }

    package enum Width: Hashable, Sendable {
        case compressed, condensed, standard, expanded
    }

    package var size: Double
    /// The distance from one baseline to the next. Nil, as for `.system(size:)`, is the line's own height.
    package var leading: Double?
    /// The text style that the font came from.
    package var style: TextStyle?
    package var weight: Weight
    package var design: Design
    package var width: Width = .standard
    package var isItalic: Bool = false
    package var hasMonospacedDigits: Bool = false
    /// A font of the app's own; nil for the system font.
    package var family: FontFamily?
    /// Whether it has a feature, or is a font, that nothing has measured, so that its sizes are estimates.
    package var isUnmeasured: Bool = false
    /// What the app's language adds to each line.
    package private(set) var extraHeight: Double = 0
    /// The weight that `bold()` gives.
    private var boldWeight: Weight = .bold

    package init(size: Double, weight: Weight = .regular, design: Design = .standard) {
        self.size = size
        self.weight = weight
        self.design = design
    }

    /// The system font for a text style.
    package init(
        _ style: TextStyle, typeSize: TypeSize = .large, platform: Platform = .iOS, script: WritingSystem = .standard
    ) {
        self.init(size: style.size(at: typeSize, on: platform), weight: style.weight(on: platform))
        self.leading = style.leading(at: typeSize, on: platform)
        self.style = style
        self.boldWeight = style.boldWeight(on: platform)
        guard platform == .iOS, script != .standard else { return }
        extraHeight = style.extraHeightInArabic(at: typeSize)
        isUnmeasured = script == .otherTall
    }

    /// The font of a text that names none.
    package static func standard(typeSize: TypeSize, platform: Platform, script: WritingSystem = .standard)
        -> FontDescription
    {
        platform == .iOS ? FontDescription(.body, typeSize: typeSize, script: script) : FontDescription(size: 13)
    }

    /// The font after `bold()`, which makes most text styles semibold.
    package var bolded: FontDescription {
        var font: FontDescription = self
        if boldWeight.rawValue > weight.rawValue { font.weight = boldWeight }
        return font
    }

    package var face: Typeface? { family?.face(weight: weight, isItalic: isItalic) }

    package func scaled(by factor: Double) -> FontDescription {
        var font = self
        font.size *= factor
        font.leading = leading.map { $0 * factor }
        font.extraHeight *= factor
        return font
    }

    package func metrics(on platform: Platform) -> FontMetrics { FontMetrics(self, platform: platform) }
}
