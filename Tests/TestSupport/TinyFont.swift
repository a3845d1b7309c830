/// The least TrueType file that can be measured: 1,000 units an em, and the letters `a` to `z` all of one width.
enum TinyFont {
    static func bytes(name: String, family: String, advance: Int, weight: Int = 400) -> [UInt8] {
        let names = [(1, family), (6, name)]
        var records: [Int] = []
        var strings: [Int] = []
        for (id, text) in names {
            records += [3, 1, 0x409, id, text.utf16.count * 2, strings.count * 2]
            strings += text.utf16.map(Int.init)
        }
        // Each table is a list of 16-bit words. The ascender is 900, the descender 300 and the line gap 100.
        let tables: [(tag: String, words: [Int])] = [
            ("OS/2", [0, advance, weight, 5] + zeros(35)),
            ("cmap", [0, 1, 3, 1, 0, 12, 6, 62, 0, 97, 26] + Array(1...26)),
            ("head", [1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000] + zeros(17)),
            ("hhea", [1, 0, 900, -300, 100] + zeros(12) + [1]),
            ("hmtx", [advance] + zeros(27)),
            ("maxp", [0, 0x5000, 27]),
            ("name", [0, names.count, 6 + records.count * 2] + records + strings),
        ]
        var file = bigEndian([1, 0, tables.count, 0, 0, 0])
        var offset = 12 + tables.count * 16
        for (tag, words) in tables {
            file += Array(tag.utf8) + bigEndian([0, 0, 0, offset, 0, words.count * 2])
            offset += words.count * 2
        }
        return file + bigEndian(tables.flatMap(\.words))
    }

    private static func zeros(_ count: Int) -> [Int] { Array(repeating: 0, count: count) }

    private static func bigEndian(_ words: [Int]) -> [UInt8] {
        words.flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
    }
}
