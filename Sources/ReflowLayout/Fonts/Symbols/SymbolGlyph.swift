/// An SF Symbol's measures as a character of the system font, in ems.
struct SymbolGlyph {
    let advance: Double
    let ink: Size

    /// Those of the symbol itself, or else of its enclosure or of the symbol that it is a variant of.
    static func of(_ name: String) -> SymbolGlyph {
        if let own = table[name[...]] { return own }
        var parts = name.split(separator: ".")
        for enclosure in ["circle", "square"] as [Substring] where parts.dropFirst().contains(enclosure) {
            return table[enclosure] ?? typical
        }
        while !parts.isEmpty {
            let stem = parts.joined(separator: ".")
            if let related = table[stem[...]] ?? table[(stem + ".fill")[...]] { return related }
            parts.removeLast()
        }
        return typical
    }

    /// What a recording would say. The room above and below the ink is the median of the recordings at each size.
    var recordings: [SymbolSizes.Recording] {
        [(13, 0.171), (17, 0.13), (26, 0.159)].map { (size: Double, room: Double) in
            SymbolSizes.Recording(fontSize: size, size: Size(width: advance * size, height: (ink.height + room) * size))
        }
    }

    private static let typical: SymbolGlyph = SymbolGlyph(advance: 1.25, ink: Size(width: 1.03, height: 1))

    private static let table: [Substring: SymbolGlyph] = {
        var table: [Substring: SymbolGlyph] = [:]
        var glyph = typical
        for word in data.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
            guard word.contains(UInt8(ascii: ",")) else {
                table[Substring(word)] = glyph
                continue
            }
            let ems = NumberTable.numbers(in: word).map { $0 / 256 }
            glyph = SymbolGlyph(advance: ems[0], ink: Size(width: ems[1], height: ems[2]))
        }
        return table
    }()
}
