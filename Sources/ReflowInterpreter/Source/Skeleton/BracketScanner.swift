import ReflowFiles

/// Walks through Swift source word by word, knowing only brackets, comments and strings.
struct BracketScanner {
    let bytes: [UInt8]
    /// Past the end after a string or comment that does not end.
    var offset: Int = 0
    /// Set on passing over something that declares a type, or state for a preview.
    var sawDeclaration: Bool = false
    private var nesting: Int = 0
    /// The code inside strings, while it is being gathered.
    private var interpolations: [Range<Int>]?

    init(_ bytes: [UInt8]) { self.bytes = bytes }

    /// The token as a keyword, unless it is too long for one, follows a dot, or is only a name that looks like one.
    func keyword(_ token: Range<Int>) -> String? {
        guard token.count > 2, token.count < 12, !has(".", at: token.lowerBound - 1) else { return nil }
        let word: String = text(of: token)
        let isNamed: Bool = has(" ", at: token.upperBound) && isWord(at: token.upperBound + 1)
        return word == "actor" && !isNamed ? nil : word
    }

    func text(of token: Range<Int>) -> String { String(decoding: bytes[token], as: UTF8.self) }

    func isWord(at offset: Int) -> Bool { bytes.indices.contains(offset) && Self.isInWord(bytes[offset]) }

    /// Moves past the bracket that closes the one just read.
    mutating func skip(to closer: Unicode.Scalar) -> Bool {
        nesting += 1
        defer { nesting -= 1 }
        while nesting < 200, let token = nextToken() {
            switch Unicode.Scalar(bytes[token.lowerBound]) {
            case closer: return true
            case "{": guard skip(to: "}") else { return false }
            case "(": guard skip(to: ")") else { return false }
            case "[": guard skip(to: "]") else { return false }
            case "}", ")", "]": return false
            case "s", "c", "e", "a", "p", "t", "P": if isDeclaration(token) { sawDeclaration = true }
            default: break
            }
        }
        return false
    }

    /// Every token that is left, with those inside string interpolations, in order.
    mutating func allTokens() -> [Range<Int>] {
        var tokens: [Range<Int>] = []
        interpolations = []
        while let token = nextToken() { tokens.append(token) }
        guard let spans = interpolations.take(), !spans.isEmpty else { return tokens }
        var inner = BracketScanner(bytes)
        for span in spans {
            inner.offset = span.lowerBound
            while inner.offset < span.upperBound, let token = inner.nextToken() { tokens.append(token) }
        }
        return tokens.sorted { $0.lowerBound < $1.lowerBound }
    }

    /// A word or a single mark. Spaces, comments and strings are passed over.
    mutating func nextToken() -> Range<Int>? {
        while offset < bytes.count {
            let start: Int = offset
            let byte: UInt8 = bytes[start]
            offset += 1
            if byte <= 32 { continue }
            if Self.isInWord(byte) {
                while offset < bytes.count, Self.isInWord(bytes[offset]) { offset += 1 }
            } else if byte == UInt8(ascii: "\"") {
                skipString(from: start)
                continue
            } else if byte == UInt8(ascii: "\\"), has("{", at: offset) || has("}", at: offset) {
                // An escaped brace in a regular expression.
                offset += 1
                continue
            } else if byte == UInt8(ascii: "/"), has("/", at: offset) || has("*", at: offset) {
                skipComment()
                continue
            }
            return start..<offset
        }
        return nil
    }

    private mutating func skipComment() {
        guard has("*", at: offset) else {
            offset = bytes[offset...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
            return
        }
        var open: Int = 1
        offset += 1
        while open > 0, offset <= bytes.count {
            let change: Int =
                has("/", at: offset) && has("*", at: offset + 1)
                ? 1 : has("*", at: offset) && has("/", at: offset + 1) ? -1 : 0
            open += change
            offset += change == 0 ? 1 : 2
        }
    }

    /// A string that does not end leaves the offset past the end of the file.
    private mutating func skipString(from start: Int) {
        let pounds: Int = bytes[..<start].reversed().prefix { $0 == UInt8(ascii: "#") }.count
        let quotes: Int = has("\"", count: 3, at: start) ? 3 : 1
        offset = start + quotes
        while offset < bytes.count, quotes == 3 || !has("\n", at: offset) {
            if has("\"", count: quotes, at: offset), has("#", count: pounds, at: offset + quotes) {
                offset += quotes + pounds
                return
            }
            let isEscape: Bool = has("\\", at: offset) && has("#", count: pounds, at: offset + 1)
            offset += isEscape ? pounds + 2 : 1
            guard isEscape, has("(", at: offset - 1) else { continue }
            let opener: Int = offset - 1
            guard skip(to: ")") else { break }
            interpolations?.append(opener..<offset)
        }
        offset = bytes.count + 1
    }

    func has(_ mark: Unicode.Scalar, count: Int = 1, at start: Int) -> Bool {
        start >= 0 && start + count <= bytes.count
            && (start..<start + count).allSatisfy { bytes[$0] == UInt8(ascii: mark) }
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        byte >= 128 || byte.isASCIILetterOrDigit || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "`")
    }

    private func isDeclaration(_ token: Range<Int>) -> Bool {
        switch keyword(token) {
        case "struct", "class", "enum", "extension", "actor", "protocol", "typealias", "Previewable": true
        default: false
        }
    }
}
