import ReflowFiles

/// Turns a line, as typed or pasted, into commands.
package enum CommandText {
    /// The commands on a line, without comments, a copied prompt, or the characters that web pages put in.
    package static func split(_ line: String) -> [String] {
        if isPlain(line) { return [line] }
        let characters: [Character] = Array(withoutPrompt(line))
        var commands: [String] = []
        var current: String = ""
        var closers: [Character] = []
        var depth: Int = 0
        var index: Int = 0
        while index < characters.count {
            let character: Character = characters[index]
            index += 1
            let next: Character? = index < characters.count ? characters[index] : nil
            if let opener = current.quoteOpened(by: character, unless: closers) {
                closers = opener == "'" ? ["'", "’"] : opener == "\"" ? ["\""] : ["”", "“", "\""]
                current.append(opener == "'" ? "'" : "\"")
            } else if !closers.isEmpty {
                let isApostrophe: Bool = closers[0] == "'" && next?.isLetter == true
                if closers.contains(character) && !isApostrophe {
                    current.append(closers[0] == "'" ? "'" : "\"")
                    closers = []
                } else if character == "\\", let next {
                    current += [character, next]
                    index += 1
                } else {
                    current.append(character)
                }
            } else if character == "#" && depth == 0 && !isRawStringMark(after: current, before: next) {
                break
            } else if character == ";" && depth == 0 {
                commands.append(current)
                current = ""
            } else if !isInvisible(character) {
                if "([{".contains(character) { depth += 1 }
                if ")]}".contains(character) { depth = max(0, depth - 1) }
                current.append(character.isWhitespace ? " " : character)
            }
        }
        return (commands + [current]).map(\.trimmed).filter { !$0.isEmpty }
    }

    /// The first word, in lower case.
    package static func name(of command: String) -> String {
        if isPlain(command) { return String(Substring(command.utf8.prefix { $0 != UInt8(ascii: " ") })).lowercased() }
        return command.drop(while: \.isWhitespace).prefix { !$0.isWhitespace }.lowercased()
    }

    /// The word as a command has to spell it.
    package static func quoted(_ word: String) -> String {
        let isPlain: Bool = word.allSatisfy { !$0.isWhitespace && !"\"'“”„‘;#\\()[]{}".contains($0) }
        if isPlain && !word.isEmpty { return word }
        let escapes: [Character: String] = ["\"": "\\\"", "\\": "\\\\", "\n": "\\n", "\t": "\\t"]
        return "\"" + word.map { escapes[$0] ?? String($0) }.joined() + "\""
    }

    /// Whether a line is only ASCII words and numbers, with spaces between them. Most are, and need no closer look.
    package static func isPlain(_ line: String) -> Bool {
        guard let first = line.utf8.first, first != UInt8(ascii: " "), line.utf8.last != UInt8(ascii: " ") else {
            return false
        }
        return line.utf8.allSatisfy {
            $0.isASCIILetterOrDigit || $0 == UInt8(ascii: " ")
        }
    }

    private static func isRawStringMark(after text: String, before next: Character?) -> Bool {
        let opens: Bool = next == "\"" && !text.trimmed.isEmpty
        return opens || (text.last == "\"" && text.includes("#\""))
    }

    private static func isInvisible(_ character: Character) -> Bool {
        character.unicodeScalars.allSatisfy(PastedSwift.isInvisible)
    }

    /// Drops `402×874 large › `, `> ` or `$ `.
    private static func withoutPrompt(_ line: String) -> Substring {
        let text: Substring = line.drop { $0.isWhitespace || isInvisible($0) }
        guard let mark = text.firstIndex(where: { "›>$%❯".contains($0) }) else { return text }
        let before: Substring = text[..<mark]
        let isSummary: Bool = before.first?.isNumber == true && before.contains { $0 == "×" || $0 == "x" }
        let isPrompt: Bool = before.isEmpty || before.trimmed == "reflow" || isSummary
        return isPrompt ? text[mark...].dropFirst() : text
    }
}

extension String {
    /// The quote that a character opens after this text. A single quote does so only at the start of a word.
    fileprivate func quoteOpened(by character: Character, unless closers: [Character]) -> Character? {
        guard closers.isEmpty else { return nil }
        if "\"“”„".contains(character) { return character }
        return (character == "'" || character == "‘") && last == " " ? "'" : nil
    }
}
