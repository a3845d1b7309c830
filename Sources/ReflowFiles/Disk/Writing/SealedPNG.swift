/// A PNG whose last chunk but one holds a checksum of all before it.
package struct SealedPNG: Sealed {
    /// The `IEND` chunk, which closes every PNG.
    private static let endLength: Int = 12

    package let bytes: [UInt8]

    package init(_ png: [UInt8]) {
        let body = png.dropLast(Self.endLength)
        bytes = body + Self.seal(of: body) + png.suffix(Self.endLength)
    }

    package func supersedes(_ contents: [UInt8]) -> Bool {
        let (sealed, length) = (contents.dropLast(Self.endLength), Self.seal(of: []).count)
        return Array(sealed.suffix(length)) == Self.seal(of: sealed.dropLast(length))
    }

    private static func seal(of body: ArraySlice<UInt8>) -> [UInt8] {
        let text =
            "Comment\0written by reflow, checksum " + String(UInt64(crc(of: body)) + 1 << 32, radix: 16).dropFirst()
        let chunk = Array(("tEXt" + text).utf8)
        func field(_ number: UInt32) -> [UInt8] { withUnsafeBytes(of: number.bigEndian) { Array($0) } }
        return field(UInt32(text.utf8.count)) + chunk + field(crc(of: chunk[...]))
    }

    /// CRC-32, as the PNG specification defines it.
    private static func crc(of bytes: ArraySlice<UInt8>) -> UInt32 {
        let table = (0..<256).map { (byte: UInt32) in
            (0..<8).reduce(byte) { sum, _ in sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
        }
        return ~bytes.reduce(UInt32.max) { table[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ $0 >> 8 }
    }
}
