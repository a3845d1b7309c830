extension FixedLeaf {
    /// An SF Symbol. Its size is an estimate unless it was recorded in this font.
    package init(symbol name: String, font: FontDescription, scale: SymbolScale = .medium) {
        let plain: Size = SymbolTable.size(of: name, fontSize: font.size * scale.sizeFactor)
        let weight: Double = 1 + 0.04 * font.weight.boldness
        func halves(_ length: Double) -> Double { (length * 2).rounded() / 2 }
        let recorded: SymbolTable.Recording? = SymbolTable.recording(of: name, font: font, scale: scale)
        let size: Size =
            recorded?.size ?? Size(width: halves(plain.width * weight), height: halves(plain.height * weight))
        self.init(size, baseline: recorded?.baseline ?? halves(size.height / 2 + 0.36 * font.size), isEstimated: true)
        isExactAt2x = recorded != nil
    }
}
