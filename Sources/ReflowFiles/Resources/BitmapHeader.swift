/// Reads a size in pixels from the start of a PNG, JPEG, GIF, WebP or HEIC file.
struct BitmapHeader {
    let bytes: [UInt8]

    var size: (width: Double, height: Double)? {
        let pixels: (Int?, Int?)
        if has("PNG", at: 1) {
            pixels = (number(at: 16, length: 4), number(at: 20, length: 4))
        } else if has("GIF8", at: 0) {
            pixels = (number(at: 6, length: 2, isBigEndian: false), number(at: 8, length: 2, isBigEndian: false))
        } else if has("WEBP", at: 8) {
            pixels = webP
        } else if has("ftyp", at: 4) {
            pixels = heic
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            pixels = jpeg
        } else {
            return nil
        }
        guard let width = pixels.0, let height = pixels.1 else { return nil }
        return (Double(width), Double(height))
    }

    private func has(_ tag: String, at offset: Int) -> Bool { bytes.dropFirst(offset).starts(with: tag.utf8) }

    private func number(at offset: Int, length: Int, isBigEndian: Bool = true) -> Int? {
        guard offset + length <= bytes.count else { return nil }
        let field: ArraySlice<UInt8> = bytes[offset..<offset + length]
        return (isBigEndian ? Array(field) : field.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }

    private var webP: (Int?, Int?) {
        func field(_ offset: Int, _ length: Int) -> Int? { number(at: offset, length: length, isBigEndian: false) }
        if has("VP8X", at: 12) { return (field(24, 3).map { $0 + 1 }, field(27, 3).map { $0 + 1 }) }
        if has("VP8L", at: 12) {
            return (field(21, 4).map { $0 & 0x3FFF + 1 }, field(21, 4).map { $0 >> 14 & 0x3FFF + 1 })
        }
        return (field(26, 2).map { $0 & 0x3FFF }, field(28, 2).map { $0 & 0x3FFF })
    }

    /// Tiles and thumbnails have extents of their own; the picture's is the largest. It is cropped, and then turned.
    private var heic: (Int?, Int?) {
        func boxes(_ tag: String) -> [Int] { (0..<min(bytes.count, 16_384)).filter { has(tag, at: $0) } }
        func word(_ offset: Int) -> Int { number(at: offset, length: 4) ?? 0 }
        guard let extent = boxes("ispe").max(by: { word($0 + 8) < word($1 + 8) }) else { return (nil, nil) }
        var size = (word(extent + 8), word(extent + 12))
        if boxes("ispe").count == 1, let crop = boxes("clap").first, word(crop + 8) > 0, word(crop + 16) > 0 {
            size = (word(crop + 4) / word(crop + 8), word(crop + 12) / word(crop + 16))
        }
        let turns = boxes("irot").first.flatMap { number(at: $0 + 4, length: 1) } ?? 0
        return turns.isMultiple(of: 2) ? (size.0, size.1) : (size.1, size.0)
    }

    private var jpeg: (Int?, Int?) {
        var offset: Int = 2
        var isSideways: Bool = false
        while let marker = number(at: offset, length: 2), let length = number(at: offset + 2, length: 2) {
            if (0xFFC0...0xFFCF).contains(marker) && ![0xFFC4, 0xFFC8, 0xFFCC].contains(marker) {
                let height: Int? = number(at: offset + 5, length: 2)
                let width: Int? = number(at: offset + 7, length: 2)
                return isSideways ? (height, width) : (width, height)
            }
            if marker == 0xFFE1 && has("Exif", at: offset + 4) { isSideways = orientation(at: offset + 10) >= 5 }
            offset += marker == 0xFFFF ? 1 : 2 + length
        }
        return (nil, nil)
    }

    /// The Exif orientation in the TIFF block at `start`; 5 to 8 are turned by a quarter.
    private func orientation(at start: Int) -> Int {
        let isBigEndian: Bool = has("MM", at: start)
        guard let directory = number(at: start + 4, length: 4, isBigEndian: isBigEndian),
            let count = number(at: start + directory, length: 2, isBigEndian: isBigEndian)
        else { return 1 }
        for index in 0..<count {
            let entry: Int = start + directory + 2 + index * 12
            guard number(at: entry, length: 2, isBigEndian: isBigEndian) == 0x0112 else { continue }
            return number(at: entry + 8, length: 2, isBigEndian: isBigEndian) ?? 1
        }
        return 1
    }
}
