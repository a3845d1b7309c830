import CZlib
import Foundation

/// The first page of a PDF file, by ISO 32000: its crop box or else its media box, turned as the page says.
struct PDFPage {
    /// The most bytes that one stream of objects may unpack to.
    private static let streamLimit: Int = 1 << 20

    /// Each of the file's objects, with every byte as one character.
    private let objects: [Substring]

    init(_ bytes: [UInt8]) {
        objects = Data(bytes).parts(around: "endobj").flatMap { object -> [Substring] in
            let stream = object.range(of: Data("stream".utf8))
            let head = Self.text(object[..<(stream?.lowerBound ?? object.endIndex)].suffix(1 << 16))
            guard let stream, head.contains("/ObjStm") else { return [head[...]] }
            return Self.dictionaries(
                in: Self.text(Self.inflated(object[stream.upperBound...].drop { $0 == 10 || $0 == 13 })))
        }
    }

    var size: (width: Double, height: Double)? {
        let page = objects.first {
            Self.value(of: "Type", in: $0)?.prefix(5).filter(\.isLetter) == "Page"
                && Self.value(of: "Kids", in: $0) == nil
        }
        // What a page leaves out, it inherits.
        func entry(_ key: String) -> [Double]? {
            ((page.map { [$0] } ?? []) + objects.filter { page == nil || $0.contains("/Kids") }).lazy.compactMap {
                Self.value(of: key, in: $0)
            }.first.map {
                $0.prefix { !"]/>".contains($0) }.split { $0.isWhitespace || $0 == "[" }.compactMap { Double($0) }
            }
        }
        let boxes = [entry("MediaBox"), entry("CropBox")].compactMap { $0 }.filter { $0.count == 4 }
        guard let width = boxes.map({ abs($0[2] - $0[0]) }).min(), let height = boxes.map({ abs($0[3] - $0[1]) }).min()
        else { return nil }
        return abs(entry("Rotate")?.first?.truncatingRemainder(dividingBy: 180) ?? 0) == 90
            ? (height, width) : (width, height)
    }

    /// What follows a key in the outermost dictionary.
    private static func value(of key: String, in object: Substring) -> Substring? {
        var (rest, depth) = (object, 0)
        while let character = rest.popFirst() {
            if character == "<" || character == ">" { depth += character == "<" ? 1 : -1 }
            if character == "/", depth <= 2, rest.hasPrefix(key), rest.dropFirst(key.count).first?.isLetter != true {
                return rest.dropFirst(key.count).drop(while: \.isWhitespace)
            }
        }
        return nil
    }

    private static func dictionaries(in text: String) -> [Substring] {
        var (found, start, depth): ([Substring], String.Index, Int) = ([], text.startIndex, 0)
        for index in text.indices where text[index] == "<" || text[index] == ">" {
            if depth == 0 { start = index }
            depth = max(0, depth + (text[index] == "<" ? 1 : -1))
            if depth == 0 { found.append(text[start...index]) }
        }
        return found
    }

    private static func text(_ data: Data) -> String { String(data: data, encoding: .isoLatin1) ?? "" }

    private static func inflated(_ data: Data) -> Data {
        var (bytes, length) = ([UInt8](repeating: 0, count: streamLimit), uLongf(streamLimit))
        return uncompress(&bytes, &length, Array(data), uLong(data.count)) == Z_OK
            ? Data(bytes.prefix(Int(length))) : Data()
    }
}

extension Data {
    fileprivate func parts(around separator: String) -> [Data] {
        var (parts, start): ([Data], Int) = ([], startIndex)
        while parts.count < 2000, let found = range(of: Data(separator.utf8), in: start..<endIndex) {
            parts.append(self[start..<found.lowerBound])
            start = found.upperBound
        }
        return parts + [self[start...]]
    }
}
