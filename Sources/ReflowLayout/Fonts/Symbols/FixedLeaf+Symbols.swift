extension FixedLeaf {
    /// An SF Symbol. Its size is an estimate unless it was recorded in this font, on a screen of this scale.
    package init(symbol name: String, font: FontDescription, scale: SymbolScale = .medium, displayScale: Double = 2) {
        func halves(_ length: Double) -> Double { (length * 2).rounded() / 2 }
        func pixels(_ length: Double) -> Double { (length * displayScale).rounded() / displayScale }
        func recording(at displayScale: Double) -> SymbolSizes.Recording? {
            SymbolSizes.recording(of: name, font: font, scale: scale, displayScale: displayScale)
        }
        let exact = recording(at: displayScale)
        let nearest = exact ?? recording(at: 2)
        let plain = SymbolSizes.size(of: name, fontSize: font.size * scale.sizeFactor)
        let factor = font.weight.symbolFactor
        let size =
            exact.map { Size(width: pixels($0.size.width), height: pixels($0.size.height)) } ?? nearest?.size
            ?? Size(width: halves(plain.width * factor), height: halves(plain.height * factor))
        self.init(
            size, baseline: nearest?.baseline ?? halves(size.height / 2 + 0.36 * font.size), isEstimated: exact == nil)
    }

    /// The ideal size of a symbol once it is `resizable`: that of its ink, without the margins that it has in text.
    package func outline(ofSymbol name: String, font: FontDescription, scale: SymbolScale, displayScale: Double) -> Size
    {
        guard size != .zero else { return size }
        let pixelsPerEm = font.size * scale.sizeFactor * font.weight.symbolFactor * displayScale
        func length(_ ems: Double) -> Double { (ems * pixelsPerEm).rounded(.up) / displayScale }
        let ink = SymbolGlyph.of(name).ink
        return Size(width: length(ink.width), height: length(ink.height))
    }
}

extension FontDescription.Weight {
    /// How much larger a symbol is than in the regular weight. Those not recorded are interpolated.
    fileprivate var symbolFactor: Double {
        switch self {
        case .ultraLight: 0.95
        case .thin: 0.96
        case .light: 0.98
        case .regular: 1
        case .medium: 1.015
        case .semibold: 1.025
        case .bold: 1.04
        case .heavy: 1.053
        case .black: 1.066
        }
    }
}
