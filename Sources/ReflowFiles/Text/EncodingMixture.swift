/// UTF-8 and another encoding in one file. Read as either, some of its text would be wrong.
struct EncodingMixture: Equatable {
    /// Windows-1252's closing quotes, dashes, ellipsis, no-break space, ™, ® and °.
    private static let wordEndings: [UInt8] = [
        0x85, 0x91, 0x92, 0x93, 0x94, 0x96, 0x97, 0x99, 0x9B, 0x8B, 0xA0, 0xAB, 0xAE, 0xB0, 0xBB,
    ]

    /// The first line with a byte that is not UTF-8.
    let strayLine: Int
    /// The first line that can only be UTF-8.
    let unicodeLine: Int

    /// Nil where the bytes, whose lines end in line feeds, are all in one encoding.
    init?(in bytes: [UInt8], hasByteOrderMark: Bool) {
        var stray: Int?
        var unicode: Int? = hasByteOrderMark ? 1 : nil
        var (line, offset): (Int, Int) = (1, 0)
        while offset < bytes.count, stray == nil || unicode == nil {
            let length: Int = (~bytes[offset]).leadingZeroBitCount
            let sequence: ArraySlice<UInt8> = bytes[offset...].prefix(max(length, 1))
            if length == 0 {
                if bytes[offset] == UInt8(ascii: "\n") { line += 1 }
                offset += 1
            } else if String(validating: sequence, as: UTF8.self) == nil {
                stray = stray ?? line
                offset += 1
            } else {
                if !Self.endsWord(sequence, after: offset > 0 ? bytes[offset - 1] : 0) { unicode = unicode ?? line }
                offset += length
            }
        }
        guard let stray, let unicode else { return nil }
        (strayLine, unicodeLine) = (stray, unicode)
    }

    /// The end of „Gruß“ or “CAFÉ” in Windows-1252 is valid UTF-8 by chance, and so shows nothing.
    private static func endsWord(_ sequence: ArraySlice<UInt8>, after previous: UInt8) -> Bool {
        guard let letter = sequence.first, sequence.dropFirst().allSatisfy(wordEndings.contains) else { return false }
        let isSmall: Bool = letter >= 0xDF
        return isSmall || (letter > 0xC3 && (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(previous))
    }
}
