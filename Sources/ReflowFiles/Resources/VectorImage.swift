import Foundation

/// Reads sizes in points from SVG files.
enum VectorImage {
    static func size(ofSVG text: String) -> (width: Double, height: Double)? {
        guard let root = tags(in: text).first(where: { $0.hasPrefix("svg") }).map(attributes) else { return nil }
        let (width, height) = (root["width"].flatMap(length), root["height"].flatMap(length))
        if let width, let height { return (width, height) }
        guard let box = root["viewBox"].map(numbers), box.count == 4 else { return nil }
        let scale = width.map { $0 / box[2] } ?? height.map { $0 / box[3] } ?? 1
        return (box[2] * scale, box[3] * scale)
    }

    /// A custom symbol's size at a font size of 17, from the margins of its template, which is drawn at 100.
    static func symbol(inTemplate text: String) -> ImageAsset? {
        var guides: [Substring: Double] = [:]
        for tag in tags(in: text) where tag.hasPrefix("line") {
            let line: [Substring: Substring] = attributes(of: tag)
            if let name = line["id"] { guides[name] = line["x1"].flatMap(length) }
        }
        // The medium scale, which text uses, is about 1.28 times the small one.
        let variants: [(suffix: String, factor: Double)] = [("-Regular-M", 1), ("", 1), ("-Regular-S", 1.28)]
        for (suffix, factor) in variants {
            guard let left = guides["left-margin\(suffix)"], let right = guides["right-margin\(suffix)"],
                (0..<10_000).contains(right - left)
            else { continue }
            return ImageAsset(width: ((right - left) * factor * 0.17).rounded(), height: 19, isSymbol: true)
        }
        return ImageAsset(width: 20, height: 19, isSymbol: true)
    }

    private static func tags(in text: String) -> [Substring] {
        let uncommented = text.components(separatedBy: "-->").map {
            $0[..<($0.range(of: "<!--")?.lowerBound ?? $0.endIndex)]
        }
        return uncommented.joined().utf8.split(separator: UInt8(ascii: "<")).map {
            Substring($0.prefix { $0 != UInt8(ascii: ">") })
        }
    }

    private static func attributes(of tag: Substring) -> [Substring: Substring] {
        let pieces: [Substring] = tag.split(omittingEmptySubsequences: false) { $0 == "\"" || $0 == "'" }
        var result: [Substring: Substring] = [:]
        for index in stride(from: 1, to: pieces.count, by: 2) {
            if let name = pieces[index - 1].split(whereSeparator: { $0.isWhitespace || $0 == "=" }).last {
                result[name] = pieces[index]
            }
        }
        return result
    }

    private static func length(_ text: Substring) -> Double? {
        let units: [Substring: Double] = ["px": 1, "pt": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4]
        return units[text.suffix(2)].flatMap { unit in Double(text.dropLast(2)).map { $0 * unit } } ?? Double(text)
    }

    private static func numbers(in text: Substring) -> [Double] {
        text.split { $0.isWhitespace || $0 == "," }.compactMap { Double($0) }
    }
}
