extension FixedLeaf {
    /// An SF Symbol. Its size is an estimate unless it was recorded in this font, on a screen of this scale.
    package init(symbol name: String, font: FontDescription, scale: SymbolScale = .medium, displayScale: Double = 2) {
        func halves(_ length: Double) -> Double { (length * 2).rounded() / 2 }
        func pixels(_ length: Double) -> Double { (length * displayScale).rounded() / displayScale }
        func recording(at displayScale: Double) -> SymbolTable.Recording? {
            SymbolTable.recording(of: name, font: font, scale: scale, displayScale: displayScale)
        }
        let exact = recording(at: displayScale)
        let nearest = exact ?? recording(at: 2)
        let plain = SymbolTable.size(of: name, fontSize: font.size * scale.sizeFactor)
        let factor = font.weight.symbolFactor
        let size =
            exact.map { Size(width: pixels($0.size.width), height: pixels($0.size.height)) } ?? nearest?.size
            ?? Size(width: halves(plain.width * factor), height: halves(plain.height * factor))
        self.init(
            size, baseline: nearest?.baseline ?? halves(size.height / 2 + 0.36 * font.size), isEstimated: exact == nil)
    }

    /// The ideal size of a symbol once it is `resizable`, which leaves out the margins that it has in a line of text.
    ///
    /// The margins are those recorded for one symbol. A circle or a square around a symbol makes it square.
    package func outline(ofSymbol name: String, font: FontDescription) -> Size {
        let ink = size.inset(by: Insets(bottom: font.size * 8 / 51, trailing: font.size * 10 / 51))
        guard ink.width > 0, ink.height > 0 else { return size }
        let last = name.split(separator: ".").last { $0 != "fill" }
        return last == "circle" || last == "square" ? Size(width: ink.width, height: ink.width) : ink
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
