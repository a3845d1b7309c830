/// The system font's advances, kerning and tracking, in 2048ths of an em.
final class GlyphTables: Sendable {
    /// A measure in the four masters: Text regular, Text bold, Display regular and Display bold.
    typealias Masters = SIMD4<Double>

    private let asciiAdvances: [Masters]
    private let otherAdvances: [UInt32: Masters]
    /// For each pair of ASCII characters, a position in `kerningValues`, whose first element is zero.
    private let kerningIndex: [UInt16]
    private let kerningValues: [Masters]
    /// Rows of size, tracking and the share of the Display masters.
    private let opticalSizes: [Double]
    private let roundedSizes: [Double]

    init() {
        var ascii: [Masters] = Array(repeating: .zero, count: 128)
        var other: [UInt32: Masters] = [:]
        let advances: [Double] = NumberTable.numbers(in: GlyphData.advances)
        for row in stride(from: 0, to: advances.count, by: 5) {
            let masters = Masters(advances[row + 1], advances[row + 2], advances[row + 3], advances[row + 4])
            if advances[row] < 128 {
                ascii[Int(advances[row])] = masters
            } else {
                other[UInt32(advances[row])] = masters
            }
        }
        var index: [UInt16] = Array(repeating: 0, count: 128 * 128)
        var values: [Masters] = [.zero]
        let pairs: [Double] = NumberTable.numbers(in: GlyphData.kerning)
        for row in stride(from: 0, to: pairs.count, by: 6) {
            index[Int(pairs[row]) * 128 + Int(pairs[row + 1])] = UInt16(values.count)
            values.append(Masters(pairs[row + 2], pairs[row + 3], pairs[row + 4], pairs[row + 5]))
        }
        (asciiAdvances, otherAdvances, kerningIndex, kerningValues) = (ascii, other, index, values)
        opticalSizes = NumberTable.numbers(in: GlyphData.opticalSizes)
        roundedSizes = NumberTable.numbers(in: GlyphData.roundedSizes)
    }

    /// The advance of a character, or nil when none was measured.
    func advance(of code: UInt32) -> Masters? { code < 128 ? asciiAdvances[Int(code)] : otherAdvances[code] }

    /// The advance of a character whose kerning is not on record. Text in ASCII never reads the table.
    func letterAdvance(of code: UInt32) -> Masters? { Self.letters[code] }

    /// The scalar that a character is measured by, which is the same whether its accent is composed or follows it.
    func scalar(of character: Character) -> Unicode.Scalar {
        let scalars = character.unicodeScalars
        return (scalars.count > 1 ? Self.composedLetters[character] : nil) ?? scalars.first ?? " "
    }

    private static let composedLetters: [Character: Unicode.Scalar] = Dictionary(
        letters.keys.sorted().compactMap { Unicode.Scalar($0) }.map { (Character($0), $0) }
    ) { first, _ in first }

    private static let letters: [UInt32: Masters] = {
        var table: [UInt32: Masters] = [:]
        for word in GlyphData.letters.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
            let masters = Masters(NumberTable.numbers(in: word))
            for scalar in Substring(word).unicodeScalars where !scalar.isASCII { table[scalar.value] = masters }
        }
        return table
    }()

    func kerning(_ left: UInt32, _ right: UInt32) -> Masters {
        left < 128 && right < 128 ? kerningValues[Int(kerningIndex[Int(left * 128 + right)])] : .zero
    }

    /// The tracking at a point size, and how far the font has moved from its Text masters to its Display ones.
    func opticalSize(_ size: Double, isRounded: Bool) -> (tracking: Double, displayShare: Double) {
        let opticalSizes = isRounded ? roundedSizes : opticalSizes
        var row: Int = 0
        while row + 6 < opticalSizes.count, opticalSizes[row + 3] < size { row += 3 }
        let step: Double = min(1, max(0, (size - opticalSizes[row]) / (opticalSizes[row + 3] - opticalSizes[row])))
        func column(_ offset: Int) -> Double {
            opticalSizes[row + offset] + step * (opticalSizes[row + 3 + offset] - opticalSizes[row + offset])
        }
        return (column(1), column(2))
    }
}
