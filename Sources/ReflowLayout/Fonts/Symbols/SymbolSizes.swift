/// The sizes of SF Symbols: recorded ones, and estimates from them or from the font.
enum SymbolSizes {
    struct Recording {
        let fontSize: Double
        let size: Size
        var baseline: Double?
    }

    static func isRecorded(_ name: String) -> Bool { table[name] != nil }

    /// The recording of this very symbol in this very font, on a screen of this scale, if there is one.
    static func recording(of name: String, font: FontDescription, scale: SymbolScale, displayScale: Double)
        -> Recording?
    {
        guard font.size > 1, !font.isUnmeasured, font.face == nil else { return nil }
        var key = name
        switch font.weight {
        case .regular: break
        case .ultraLight: key += "/ultraLight"
        case .semibold: key += "/semibold"
        case .bold: key += "/bold"
        case .black: key += "/black"
        default: return nil
        }
        if scale != .medium { key += "/" + scale.rawValue }
        let rows = displayScale == 2 ? table[key] : displayScale == 3 ? tableAt3x[key] : nil
        return rows?.first { $0.fontSize == font.size }
    }

    /// The size of a symbol at the medium scale and regular weight.
    static func size(of name: String, fontSize: Double) -> Size {
        let rows = table[name] ?? SymbolGlyph.of(name).recordings
        let above: Recording? = rows.first { $0.fontSize >= fontSize }
        guard let above, let below = rows.last(where: { $0.fontSize < fontSize }) else {
            guard let nearest = above ?? rows.last else { return .zero }
            let factor: Double = fontSize / nearest.fontSize
            return Size(width: nearest.size.width * factor, height: nearest.size.height * factor)
        }
        let step: Double = (fontSize - below.fontSize) / (above.fontSize - below.fontSize)
        return Size(
            width: below.size.width + step * (above.size.width - below.size.width),
            height: below.size.height + step * (above.size.height - below.size.height))
    }

    private static let table: [String: [Recording]] = read(SymbolData.names, SymbolData.sizes)
    private static let tableAt3x: [String: [Recording]] = read(SymbolData.namesAt3x, SymbolData.sizesAt3x)

    private static func read(_ names: String, _ sizes: StaticString) -> [String: [Recording]] {
        let numbers = NumberTable.numbers(in: sizes)
        var table: [String: [Recording]] = [:]
        var next: Int = 0
        for name in names.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
            let count = Int(numbers[next])
            table[String(decoding: name, as: UTF8.self)] = stride(from: next + 1, to: next + 1 + count * 4, by: 4).map {
                Recording(
                    fontSize: numbers[$0], size: Size(width: numbers[$0 + 1], height: numbers[$0 + 2]),
                    baseline: numbers[$0 + 3] > 0 ? numbers[$0 + 3] : nil)
            }
            next += 1 + count * 4
        }
        return table
    }
}
