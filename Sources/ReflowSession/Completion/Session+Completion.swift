extension Session {
    package func completions(for line: String) -> Completion {
        let characters: [Character] = Array(line)
        var (words, hasOpenQuote): ([Word], Bool) = Word.split(characters)
        if hasOpenQuote == false, characters.last?.isWhitespace != false {
            words.append(Word("", range: characters.count..<characters.count))
        }
        if let separator = words.last(where: { !$0.isQuoted && $0.text.contains(";") }),
            let offset = characters[separator.range].lastIndex(of: ";")
        {
            return completions(for: characters, from: offset + 1)
        }
        guard let last = words.last else { return Completion(start: 0) }
        guard words.count > 1 else { return firstWordCompletions(for: last, in: line) }
        let name = CommandText.name(of: Alias.expanding(words[0].text) ?? words[0].text)
        guard let signature = signatures.first(where: { $0.name == name }) else {
            return Completion(start: last.range.lowerBound)
        }
        if ["tweak", "view", "print"].contains(name), last.text.first == "." || last.text.includes(").") {
            return swiftCompletions(for: line)
        }
        if last.text.hasPrefix("-") { return completion(of: last, among: signature.labels) }
        return completions(for: characters, words: words.dropFirst(), parameters: signature.parameters)
    }

    /// A capital or a dot starts Swift. Plain words are offered only where no command fits.
    private func firstWordCompletions(for word: Word, in line: String) -> Completion {
        let startsSwift = word.text.first.map { $0.isUppercase || $0 == "." } == true
        if startsSwift, case let swift = swiftCompletions(for: line), !swift.candidates.isEmpty { return swift }
        let commands = completion(of: word, among: signatures.map(\.name).sorted())
        return commands.candidates.isEmpty ? completion(of: word, among: Alias.all.map { $0.words[0] }) : commands
    }

    private func completions(for characters: [Character], from offset: Int) -> Completion {
        var inner: Completion = completions(for: String(characters[offset...]))
        inner.start += offset
        return inner
    }

    private func completions(for characters: [Character], words: ArraySlice<Word>, parameters: [Parameter])
        -> Completion
    {
        var positional: ArraySlice<Parameter> = parameters.filter { $0.label == nil }[...]
        var option: Parameter?
        for (index, word) in zip(words.indices, words) {
            let isLast: Bool = index == words.endIndex - 1
            if let labelled = parameters.first(where: { $0.label == word.text }) {
                if case .flag = labelled.kind { option = nil } else { option = labelled }
                continue
            }
            guard let parameter = option ?? positional.first else { break }
            if case .command = parameter.kind { return completions(for: characters, from: word.range.lowerBound) }
            if parameter.takesRest && !isLast {
                let rest: Range<Int> = word.range.lowerBound..<characters.count
                return completion(of: Word(String(characters[rest]), range: rest), for: parameter)
            }
            if isLast { return completion(of: word, for: parameter) }
            if option == nil && !parameter.isRepeated { positional.removeFirst() }
            option = nil
        }
        return Completion(start: words.last?.range.lowerBound ?? 0)
    }

    private func completion(of word: Word, for parameter: Parameter) -> Completion {
        switch parameter.kind {
        case .path: Completion(start: word.range.lowerBound, wantsPath: true)
        case .choice(let choices, _): completion(of: word, among: choices)
        default: completion(of: word, among: parameter.suggestions?(self) ?? [])
        }
    }

    private func completion(of word: Word, among names: [String]) -> Completion {
        let typed: String = word.text.lowercased()
        let matches: [String] = names.filter { $0.lowercased().hasPrefix(typed) }.distinct
        // Candidates must share their opening quote, or the editor finds no common prefix to insert.
        let quotesAll: Bool = word.isQuoted || (!typed.isEmpty && matches.contains { CommandText.quoted($0) != $0 })
        let spelled: [String] = matches.map(CommandText.quoted).map { quotesAll && $0.first != "\"" ? "\"\($0)\"" : $0 }
        return Completion(start: word.range.lowerBound, candidates: spelled)
    }
}
