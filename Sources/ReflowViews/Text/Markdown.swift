/// The inline Markdown that `Text` reads in a string literal: emphasis, code, strikethrough and links.
struct Markdown {
    struct Span {
        var text: String
        var variation: FontVariation
    }

    private(set) var spans: [Span] = []
    private let characters: [Character]

    static func mayOccur(in text: String) -> Bool {
        text.utf8.contains { (byte: UInt8) in
            switch Unicode.Scalar(byte) {
            case "*", "_", "`", "~", "[": true
            default: false
            }
        }
    }

    init(_ text: String) {
        characters = Array(text)
        // The search for closing marks is quadratic at worst, and prose this long has none.
        if characters.count > 10_000 {
            append(text, FontVariation())
        } else {
            read(characters.indices, FontVariation())
        }
    }

    private mutating func read(_ range: Range<Int>, _ variation: FontVariation) {
        var index: Int = range.lowerBound
        while index < range.upperBound {
            if let next = readEmphasis(at: index, in: range, variation) ?? readLink(at: index, in: range, variation) {
                index = next
            } else {
                append(String(characters[index]), variation)
                index += 1
            }
        }
    }

    /// Gives the index after the closing mark, if an opening one stands here.
    private mutating func readEmphasis(at start: Int, in range: Range<Int>, _ outer: FontVariation) -> Int? {
        let mark: Character = characters[start]
        guard "*_`~".contains(mark), mark != "_" || !characters.isInWord(at: start - 1) else { return nil }
        let length: Int = min(3, characters[start..<range.upperBound].prefix { $0 == mark }.count)
        let inner: Int = start + length
        guard inner < range.upperBound, !characters[inner].isWhitespace, characters[inner] != mark else { return nil }
        let end: Int? = (inner + 1..<max(inner + 1, range.upperBound)).first { (index: Int) in
            characters[index..<range.upperBound].prefix(4).prefix { $0 == mark }.count == length
                && characters[index - 1] != mark && !characters[index - 1].isWhitespace
                && (mark != "_" || !characters.isInWord(at: index + length))
        }
        guard let end else { return nil }
        var variation: FontVariation = outer
        if mark == "`" {
            variation.design = .monospaced
            append(String(characters[inner..<end]), variation)
        } else {
            variation.isBold = variation.isBold || mark != "~" && length > 1
            variation.isItalic = variation.isItalic || mark != "~" && length != 2
            read(inner..<end, variation)
        }
        return end + length
    }

    private mutating func readLink(at start: Int, in range: Range<Int>, _ variation: FontVariation) -> Int? {
        let isInflected: Bool = characters[start...].starts(with: "^[")
        guard isInflected || characters[start] == "[",
            let close = characters[start..<range.upperBound].firstIndex(of: "]"),
            close + 1 < range.upperBound, characters[close + 1] == "(",
            let end = characters[close..<range.upperBound].firstIndex(of: ")")
        else { return nil }
        if isInflected {
            append(Self.agreeing(String(characters[start + 2..<close])), variation)
        } else {
            read(start + 1..<close, variation)
        }
        return end + 1
    }

    /// `^[3 apple](inflect: true)`, by the regular English plural.
    private static func agreeing(_ phrase: String) -> String {
        guard phrase.first?.isNumber == true, !phrase.hasPrefix("1 "), !phrase.hasSuffix("s") else { return phrase }
        return phrase + "s"
    }

    private mutating func append(_ text: String, _ variation: FontVariation) {
        if spans.last?.variation == variation {
            spans[spans.count - 1].text += text
        } else {
            spans.append(Span(text: text, variation: variation))
        }
    }
}
