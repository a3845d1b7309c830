/// The encoding and line ending of a saved text file.
package struct TextFormat: Equatable, Sendable {
    package enum Encoding: Equatable, Sendable {
        case utf8
        case utf16(isBigEndian: Bool)
        case utf32(isBigEndian: Bool)
    }

    enum Fault: Error {
        case binary
        case mixed(EncodingMixture)
    }

    package var encoding: Encoding = .utf8
    package var hasByteOrderMark: Bool = false
    package var usesCarriageReturns: Bool = false

    package init() {}

    /// The bytes of `text`, whose lines end in `\n`, in this format.
    package func encode(_ text: String) -> [UInt8] {
        var saved: String = hasByteOrderMark ? "\u{FEFF}" : ""
        for scalar in text.unicodeScalars {
            if scalar == "\n" && usesCarriageReturns { saved.unicodeScalars.append("\r") }
            saved.unicodeScalars.append(scalar)
        }
        switch encoding {
        case .utf8: return Array(saved.utf8)
        case .utf16(let isBigEndian): return Self.bytes(of: Array(saved.utf16), isBigEndian: isBigEndian)
        case .utf32(let isBigEndian): return Self.bytes(of: saved.unicodeScalars.map(\.value), isBigEndian: isBigEndian)
        }
    }

    static func decode(_ bytes: [UInt8]) throws(Fault) -> (text: String, format: TextFormat) {
        var format = TextFormat()
        format.encoding = encoding(of: bytes)
        var utf8: [UInt8]
        switch format.encoding {
        case .utf8:
            utf8 = bytes
        case .utf16(let isBigEndian):
            utf8 = Array(String(decoding: units(in: bytes, isBigEndian: isBigEndian), as: UTF16.self).utf8)
        case .utf32(let isBigEndian):
            utf8 = Array(String(decoding: units(in: bytes, isBigEndian: isBigEndian), as: UTF32.self).utf8)
        }
        while utf8.starts(with: [0xEF, 0xBB, 0xBF]) {
            utf8.removeFirst(3)
            format.hasByteOrderMark = true
        }
        // Old Windows tools end a file with Ctrl-Z.
        if utf8.last == 0x1A { utf8.removeLast() }
        guard !holds(0, utf8) else { throw .binary }
        if holds(carriageReturn, utf8) {
            format.usesCarriageReturns = true
            utf8 = withLineFeeds(utf8)
        }
        if let text = String(validating: utf8, as: UTF8.self) { return (text, format) }
        guard let text = windowsLatin(utf8) else { throw .binary }
        if let mixture = EncodingMixture(in: utf8, hasByteOrderMark: format.hasByteOrderMark) { throw .mixed(mixture) }
        return (text, format)
    }

    private static let carriageReturn: UInt8 = 13
    private static let lineFeed: UInt8 = 10

    /// Unlike `contains`, it never stops early, which lets the processor compare many bytes at a time.
    private static func holds(_ byte: UInt8, _ bytes: [UInt8]) -> Bool {
        bytes.reduce(UInt8.max) { min($0, $1 ^ byte) } == 0
    }

    private static func encoding(of bytes: [UInt8]) -> Encoding {
        if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return .utf32(isBigEndian: false) }
        if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return .utf32(isBigEndian: true) }
        if bytes.starts(with: [0xFF, 0xFE]) { return .utf16(isBigEndian: false) }
        if bytes.starts(with: [0xFE, 0xFF]) { return .utf16(isBigEndian: true) }
        // Without a mark, UTF-16 shows in a start that is mostly printable ASCII with a zero beside each byte.
        let start: [UInt8] = Array(bytes.prefix(256))
        guard bytes.count.isMultiple(of: 2), start.contains(0) else { return .utf8 }
        for isBigEndian in [false, true] {
            let sample: [UInt16] = units(in: start, isBigEndian: isBigEndian)
            if sample.count(where: { (9..<127).contains($0) }) * 3 > sample.count * 2 {
                return .utf16(isBigEndian: isBigEndian)
            }
        }
        return .utf8
    }

    private static func units<Unit: FixedWidthInteger>(in bytes: [UInt8], isBigEndian: Bool) -> [Unit] {
        let size: Int = Unit.bitWidth / 8
        return (0..<bytes.count / size).map { index in
            let unit: Unit = bytes[index * size..<(index + 1) * size].reduce(0) { $0 << 8 | Unit($1) }
            return isBigEndian ? unit : unit.byteSwapped
        }
    }

    private static func bytes<Unit: FixedWidthInteger>(of units: [Unit], isBigEndian: Bool) -> [UInt8] {
        units.map { isBigEndian ? $0.bigEndian : $0.littleEndian }.withUnsafeBytes { Array($0) }
    }

    private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var returns: Int = 0
        for byte in bytes {
            if byte == carriageReturn {
                returns += 1
                continue
            }
            // Returns before a line feed belong to it; on their own, each ends a line.
            if byte != lineFeed { result.append(contentsOf: repeatElement(lineFeed, count: returns)) }
            returns = 0
            result.append(byte)
        }
        return result + repeatElement(lineFeed, count: returns)
    }

    /// Windows-1252, which is what text that is not Unicode nearly always is. Nil for control characters.
    private static func windowsLatin(_ bytes: [UInt8]) -> String? {
        guard !bytes.contains(where: { $0 < 9 || (14..<27).contains($0) }) else { return nil }
        let upper: [Unicode.Scalar] = Array("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".unicodeScalars)
        let scalars: [Unicode.Scalar] = bytes.map { (0x80..<0xA0).contains($0) ? upper[Int($0) - 0x80] : .init($0) }
        return String(String.UnicodeScalarView(scalars))
    }
}
