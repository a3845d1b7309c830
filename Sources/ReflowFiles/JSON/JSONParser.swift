/// Reads JSON text. A comma may end a list or an object, as it often does after a merge.
package struct JSONParser {
    package struct Failure: Error {
        /// Where the text stops being JSON, in bytes.
        package let offset: Int
    }

    /// Keeps a damaged file from overflowing the stack.
    private static let depthLimit: Int = 512

    private let bytes: [UInt8]
    private var position: Int

    package static func parse(_ bytes: [UInt8]) throws(Failure) -> JSON {
        var parser: JSONParser = JSONParser(bytes: bytes, position: bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
        let value: JSON? = parser.value(depth: 0)
        if value != nil { parser.skipSpace() }
        guard let value, parser.position == bytes.count else {
            throw Failure(offset: min(parser.position, bytes.count))
        }
        return value
    }

    private mutating func value(depth: Int) -> JSON? {
        guard depth < Self.depthLimit else { return nil }
        if take("\"") { return restOfString().map(JSON.text) }
        if take("{") { return restOfObject(depth: depth + 1) }
        if take("[") { return restOfList(depth: depth + 1) }
        let word: ArraySlice<UInt8> = bytes[position...].prefix { $0 > UInt8(ascii: " ") && !",]}".utf8.contains($0) }
        position = word.endIndex
        let text: String = String(decoding: word, as: UTF8.self)
        if text == "null" { return .null }
        return Bool(text).map(JSON.flag) ?? Int(text).map(JSON.integer) ?? Double(text).map(JSON.number)
    }

    private mutating func restOfObject(depth: Int) -> JSON? {
        var members: [(key: String, value: JSON)] = []
        while !take("}") {
            guard take("\""), let key = restOfString(), take(":"), let value = value(depth: depth),
                take(",") || isNext("}")
            else { return nil }
            members.append((key, value))
        }
        return .object(members)
    }

    private mutating func restOfList(depth: Int) -> JSON? {
        var elements: [JSON] = []
        while !take("]") {
            guard let element = value(depth: depth), take(",") || isNext("]") else { return nil }
            elements.append(element)
        }
        return .list(elements)
    }

    private mutating func restOfString() -> String? {
        let start: Int = position
        var hasEscapes: Bool = false
        while position < bytes.count, bytes[position] != UInt8(ascii: "\"") {
            let isEscape: Bool = bytes[position] == UInt8(ascii: "\\")
            hasEscapes = hasEscapes || isEscape
            position += isEscape ? 2 : 1
        }
        guard position < bytes.count else { return nil }
        let written: String = String(decoding: bytes[start..<position], as: UTF8.self)
        position += 1
        guard hasEscapes else { return written }
        var scalars: Substring.UnicodeScalarView = written[...].unicodeScalars
        return scalars.popQuotedText()
    }

    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipSpace()
        guard isNext(mark) else { return false }
        position += 1
        return true
    }

    private func isNext(_ mark: Unicode.Scalar) -> Bool {
        position < bytes.count && bytes[position] == UInt8(ascii: mark)
    }

    private mutating func skipSpace() {
        while position < bytes.count, bytes[position] <= UInt8(ascii: " ") { position += 1 }
    }
}
