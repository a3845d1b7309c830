/// All there is to know about a command without running it.
package struct Signature: Sendable {
    /// The headings of `help` and of the reference table.
    package enum Group: String, Sendable, CaseIterable {
        case window = "Window"
        case environment = "Environment"
        case state = "State"
        case source = "Source"
        case inspect = "Look"
        case explain = "Explain"
        case files = "Scripts and files"
        case shell = "Shell"
        /// Listed with the aliases, and not with the commands.
        case plainWords = "Plain words"
    }

    package let name: String
    let parameters: [Parameter]
    package let group: Group
    /// One line, without a full stop.
    package let summary: String
    package let help: String
    package let examples: [String]

    package var usage: String { ([name] + parameters.map(\.usage)).joined(separator: " ") }

    /// The labels of its flags and options.
    package var labels: [String] { parameters.compactMap(\.label) }

    /// Checks a whole command, name included, against the parameters.
    package func parse(_ command: String) throws(CommandError) -> Arguments {
        let characters: [Character] = Array(command)
        let (all, hasOpenQuote): ([Word], Bool) = Word.split(characters)
        var words: ArraySlice<Word> = all.dropFirst()
        var positional: ArraySlice<Parameter> = parameters.filter { $0.label == nil }[...]
        var arguments = Arguments(command: command)
        while let word = words.popFirst() {
            if word.text.hasPrefix("--"), !word.isQuoted, !labels.isEmpty {
                try readOption(word, from: &words, into: &arguments)
                continue
            }
            guard let parameter = positional.first else {
                throw CommandError(
                    "more than \(name) takes. Usage: \(usage)", range: word.range.lowerBound..<characters.count)
            }
            if parameter.takesRest {
                arguments.words.append(rest(of: characters, from: word, isAlone: words.isEmpty, for: parameter))
                words = []
            } else {
                arguments.words.append(try parameter.read(word))
                if case .number = parameter.kind, Word.units.contains(words.first?.text.lowercased() ?? "") {
                    words.removeFirst()
                }
            }
            positional.removeFirst()
            if parameter.isRepeated { positional.insert(parameter.optional, at: positional.startIndex) }
        }
        if hasOpenQuote, let last = all.last { throw last.error("this quote is never closed.") }
        if let missing = positional.first, !missing.isOptional {
            let way: String = examples.first.map { "For example: \($0)" } ?? "Usage: \(usage)"
            let end: Int = characters.count
            throw CommandError("\(name) needs \(missing.placeholder). \(way)", range: end + 1..<end + 2)
        }
        return arguments
    }

    private func rest(of characters: [Character], from word: Word, isAlone: Bool, for parameter: Parameter) -> Word {
        if case .text = parameter.kind, isAlone { return word }
        let range: Range<Int> = word.range.lowerBound..<characters.count
        return Word(String(characters[range]).trimmed, range: range)
    }

    private func readOption(_ word: Word, from words: inout ArraySlice<Word>, into arguments: inout Arguments)
        throws(CommandError)
    {
        let parts: [Substring] = word.text.split(separator: "=", maxSplits: 1)
        let label: String = parts[0].lowercased()
        guard let option = parameters.first(where: { $0.label == label }) else {
            throw word.unknown("option", among: labels, otherwise: "Usage: \(usage)")
        }
        if case .flag = option.kind { return arguments.options[label, default: []].append(word) }
        guard let value = parts.count > 1 ? Word(String(parts[1]), range: word.range) : words.popFirst() else {
            throw word.error("\(label) needs \(option.placeholder).")
        }
        arguments.options[label, default: []].append(try option.read(value))
    }
}
