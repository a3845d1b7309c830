/// Splits Swift into tokens in one pass, whatever is wrong with it, and can be given more lines as they come.
///
/// It serves what has to be known before parsing. Curly quotes count as quotes.
struct SwiftScanner {
    enum Context {
        /// Code inside a string, with the number of parentheses that are open.
        case interpolation(depth: Int)
        case string(hashes: Int, isMultiline: Bool, isCurly: Bool)
        case regex(hashes: Int, isMultiline: Bool, start: Int)
        case comment(depth: Int)
    }

    private(set) var bytes: [UInt8]
    var offset: Int = 0
    /// Innermost last; empty in plain code.
    var contexts: [Context] = []
    /// Whether an expression could end at the last token.
    private(set) var endsInOperand: Bool = false
    /// No regular expression between bare slashes starts before this offset.
    var regexFreeEnd: Int = 0
    private var previous: SwiftToken?
    private var startsLine: Bool = true
    private var lineEnd: Int = -1

    init(_ bytes: [UInt8] = []) { self.bytes = bytes }

    /// Whether a string or a regular expression of several lines is open.
    var isInText: Bool {
        contexts.contains {
            switch $0 {
            case .string(_, let isMultiline, _), .regex(_, let isMultiline, _): isMultiline
            case .interpolation, .comment: false
            }
        }
    }

    mutating func append(line: String) {
        bytes += line.utf8
        bytes.append(UInt8(ascii: "\n"))
    }

    /// Passes over spaces, comments and the text of strings.
    mutating func next() -> SwiftToken? {
        while offset < bytes.count {
            let found: SwiftToken?
            switch contexts.last {
            case nil, .interpolation: found = scanCode()
            case .string(let hashes, let isMultiline, let isCurly):
                found = scanString(hashes: hashes, isMultiline: isMultiline, isCurly: isCurly)
            case .regex(let hashes, let isMultiline, _): found = scanRegex(hashes: hashes, isMultiline: isMultiline)
            case .comment(let depth): found = scanComment(depth: depth)
            }
            if let found { return found }
        }
        return nil
    }

    func spells(_ text: String, _ token: SwiftToken) -> Bool {
        token.range.count == text.utf8.count && bytes[token.range].elementsEqual(text.utf8)
    }

    /// Zero outside the text.
    func byte(at index: Int) -> UInt8 { index >= 0 && index < bytes.count ? bytes[index] : 0 }

    func has(_ mark: Unicode.Scalar, at index: Int) -> Bool { UInt32(byte(at: index)) == mark.value }

    /// The offset of the end of the line that is being read.
    mutating func endOfLine() -> Int {
        if lineEnd < offset { lineEnd = bytes[offset...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count }
        return lineEnd
    }

    /// Makes the token that reaches from the offset to `end`, and moves on to there.
    mutating func take(_ kind: SwiftToken.Kind, to end: Int) -> SwiftToken {
        let token = SwiftToken(
            kind: kind, range: offset..<end, first: bytes[offset], startsLine: startsLine,
            followsSpace: previous?.range.upperBound != offset, followsOperand: endsInOperand)
        offset = end
        if kind != .oddSpace { (previous, startsLine, endsInOperand) = (token, false, endsOperand(token)) }
        return token
    }

    private func endsOperand(_ token: SwiftToken) -> Bool {
        switch token.kind {
        case .word, .closingQuote, .regex, .closer: return true
        case .symbols:
            if token.starts(with: ">") && token.startsLine { return true }
            let isPostfix: Bool = token.followsOperand && !token.followsSpace && byte(at: token.range.upperBound) <= 32
            return isPostfix && !spells("=", token) && !spells("->", token) && !spells("<", token)
        default: return false
        }
    }

    private mutating func scanCode() -> SwiftToken? {
        while offset < bytes.count, bytes[offset] <= 32 {
            if bytes[offset] == UInt8(ascii: "\n") { startsLine = true }
            offset += 1
        }
        guard offset < bytes.count else { return nil }
        if let length = oddSpaceLength(at: offset) { return take(.oddSpace, to: offset + length) }
        if isInWord(at: offset) { return scanWord() }
        if quoteLength(at: offset, allowingCurly: true) != nil { return openString(hashes: 0) }
        switch Unicode.Scalar(bytes[offset]) {
        case "#": return scanHashes()
        case "(", "[", "{", ")", "]", "}": return scanBracket()
        case "/" where has("/", at: offset + 1):
            offset = endOfLine()
            return nil
        case "/" where has("*", at: offset + 1):
            contexts.append(.comment(depth: 1))
            offset += 2
            return nil
        case "/" where !endsInOperand: return scanBareRegex() ?? scanSymbols()
        case ".": return has(".", at: offset + 1) ? scanSymbols() : take(.mark, to: offset + 1)
        default: return Self.isSymbol(bytes[offset]) ? scanSymbols() : take(.mark, to: offset + 1)
        }
    }

    private mutating func scanWord() -> SwiftToken {
        var end: Int = offset + 1
        while isInWord(at: end) { end += 1 }
        if has("@", at: offset - 1) { return take(.leadingWord, to: end) }
        let canBeKeyword: Bool = bytes[offset] >= UInt8(ascii: "_") && end - offset < 12 && !has(".", at: offset - 1)
        guard canBeKeyword else { return take(.word, to: end) }
        return take(SwiftToken.kind(ofWord: String(decoding: bytes[offset..<end], as: UTF8.self)), to: end)
    }

    private mutating func scanSymbols() -> SwiftToken {
        var end: Int = offset + 1
        while Self.isSymbol(byte(at: end)) || (has(".", at: end) && has(".", at: offset)) {
            if has("/", at: end) && (has("/", at: end + 1) || has("*", at: end + 1)) { break }
            end += 1
        }
        return take(.symbols, to: end)
    }

    private mutating func scanHashes() -> SwiftToken {
        var end: Int = offset
        while has("#", at: end) { end += 1 }
        if quoteLength(at: end, allowingCurly: true) != nil { return openString(hashes: end - offset) }
        if has("/", at: end) { return openRegex(hashes: end - offset) }
        return end == offset + 1 && isInWord(at: end) ? scanWord() : take(.symbols, to: end)
    }

    private mutating func scanBracket() -> SwiftToken {
        let change: Int = has("(", at: offset) ? 1 : has(")", at: offset) ? -1 : 0
        if change != 0, case .interpolation(let depth) = contexts.last {
            contexts.removeLast()
            if depth + change > 0 { contexts.append(.interpolation(depth: depth + change)) }
        }
        return take(change > 0 || has("[", at: offset) || has("{", at: offset) ? .opener : .closer, to: offset + 1)
    }

    private mutating func scanComment(depth: Int) -> SwiftToken? {
        while offset < bytes.count {
            let opens: Bool = has("/", at: offset) && has("*", at: offset + 1)
            if opens || (has("*", at: offset) && has("/", at: offset + 1)) {
                contexts.removeLast()
                if opens || depth > 1 { contexts.append(.comment(depth: depth + (opens ? 1 : -1))) }
                offset += 2
                break
            }
            offset += 1
        }
        return nil
    }

    private func isInWord(at index: Int) -> Bool {
        let byte: UInt8 = byte(at: index)
        guard byte < 128 else { return oddSpaceLength(at: index) == nil && quoteLength(at: index) == nil }
        return byte.isASCIILetterOrDigit || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "$")
            || byte == UInt8(ascii: "`")
    }

    private func oddSpaceLength(at index: Int) -> Int? {
        guard let scalar = wideScalar(at: index), PastedSwift.isOddSpace(scalar) || PastedSwift.isInvisible(scalar)
        else { return nil }
        return UTF8.width(scalar)
    }

    /// The character that starts at an index, unless it is ASCII.
    func wideScalar(at index: Int) -> Unicode.Scalar? {
        guard byte(at: index) >= 0xC0 else { return nil }
        var (decoder, rest) = (UTF8(), bytes[index...].makeIterator())
        guard case .scalarValue(let scalar) = decoder.decode(&rest) else { return nil }
        return scalar
    }

    private static func isSymbol(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
        default: false
        }
    }
}
