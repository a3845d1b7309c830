import ReflowFiles

/// One argument, and where it stands in its command.
package struct Word: Sendable, Equatable {
    /// Without quotes. A choice is in its declared spelling.
    package var text: String
    /// Character offsets in the command.
    package var range: Range<Int>
    /// The value of a number parameter.
    package var number: Double = 0
    var isQuoted: Bool = false

    package init(_ text: String, range: Range<Int> = 0..<0) {
        self.text = text
        self.range = range
    }

    /// An error with a caret under this word.
    package func error(_ message: String) -> CommandError {
        CommandError(message, range: range)
    }

    /// An error that offers the closest of the names that exist, or else the way to list them.
    package func unknown(_ noun: String, among names: [String], otherwise advice: String) -> CommandError {
        let offer: String? = Suggestion.closest(to: text, among: names).map { "Did you mean `\($0)`?" }
        return error("no such \(noun). \(offer ?? advice)")
    }

    /// Reads `200`, `200pt`, `200.5` or `200,5`.
    package func parsedNumber() throws(CommandError) -> Double {
        if let whole = UInt32(text) { return Double(whole) }
        var digits = String(text.lowercased().filter { $0 != "_" }.map { $0 == "−" ? "-" : $0 })
        if let unit = Self.units.first(where: digits.hasSuffix) { digits.removeLast(unit.count) }
        if digits.first == "@" { digits.removeFirst() }
        let parts: [Substring] = digits.split(separator: ",", omittingEmptySubsequences: false)
        if parts.count == 2, parts[1].count == 3, parts[1].allSatisfy(\.isNumber) {
            throw error(
                "the comma is ambiguous. Write \(parts[0])\(parts[1]), or \(parts[0]).\(parts[1]) for a fraction.")
        }
        if parts.count == 2, !parts[1].isEmpty { digits = parts.joined(separator: ".") }
        if digits.hasSuffix("px") { throw error("lengths are in points, not pixels. Leave out `px`.") }
        guard digits.allSatisfy({ "0123456789.+-e".contains($0) }), let value = Double(digits), value.isFinite else {
            throw error("not a finite number. Write one such as 200 or 200.5.")
        }
        return value == 0 ? 0 : value
    }

    static let units: [String] = ["points", "point", "pts", "pt"]

    /// Splits at spaces outside quotes and brackets. A quote that is never closed runs to the end.
    static func split(_ characters: [Character]) -> (words: [Word], hasOpenQuote: Bool) {
        var words: [Word] = []
        var index: Int = 0
        var hasOpenQuote: Bool = false
        while index < characters.count {
            if characters[index].isWhitespace {
                index += 1
            } else if characters[index] == "\"" || characters[index] == "'" {
                words.append(quotedWord(in: characters, at: &index, isOpen: &hasOpenQuote))
            } else {
                words.append(bareWord(in: characters, at: &index))
            }
        }
        return (words, hasOpenQuote)
    }

    private static func quotedWord(in characters: [Character], at index: inout Int, isOpen: inout Bool) -> Word {
        let start: Int = index
        var text: String = ""
        isOpen = true
        index += 1
        while index < characters.count, isOpen {
            let character: Character = characters[index]
            index += 1
            let next: Character? = index < characters.count ? characters[index] : nil
            if character == characters[start] && !(character == "'" && next?.isLetter == true) {
                isOpen = false
            } else if character == "\\", let next {
                text.append(next == "n" ? "\n" : next == "t" ? "\t" : next)
                index += 1
            } else {
                text.append(character)
            }
        }
        var word = Word(text, range: start..<index)
        word.isQuoted = true
        return word
    }

    private static func bareWord(in characters: [Character], at index: inout Int) -> Word {
        let start: Int = index
        var text: String = ""
        var depth: Int = 0
        while index < characters.count, depth > 0 || !characters[index].isWhitespace {
            // A terminal escapes the spaces in a path that is dropped on it.
            if characters[index] == "\\", index + 1 < characters.count, characters[index + 1] == " " { index += 1 }
            switch characters[index].asciiValue.map(Unicode.Scalar.init) {
            case "(", "[": depth += 1
            case ")", "]": depth = max(0, depth - 1)
            default: break
            }
            text.append(characters[index])
            index += 1
        }
        return Word(text, range: start..<index)
    }
}
