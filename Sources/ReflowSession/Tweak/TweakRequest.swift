/// What follows `tweak`: a view, and what to do to its modifiers or arguments.
struct TweakRequest {
    /// `.padding`, or `.padding[2]` for the second of that name.
    struct ModifierName {
        let name: String
        let ordinal: Int?
        let word: Word

        init(_ word: Word) throws(CommandError) {
            self.word = word
            name = String(word.text.dropFirst().prefix { $0.isLetter || $0.isNumber || $0 == "_" })
            let rest = word.text.dropFirst(name.count + 1)
            ordinal = rest.first == "[" && rest.last == "]" ? Int(rest.dropFirst().dropLast()) : nil
            guard word.text.first == ".", !name.isEmpty, rest.isEmpty || rest.first == "(" || ordinal != nil else {
                throw word.error("name a modifier, such as .padding, or .padding[2] for the second.")
            }
        }
    }

    struct ChainPlace {
        let isAfter: Bool
        let anchor: ModifierName
    }

    enum ChainEdit {
        case list
        /// Modifiers, each of which takes the place of one of its name.
        case put(Word)
        /// At the end, unless a place is given.
        case add(Word, ChainPlace?)
        case remove(ModifierName)
        case move(ModifierName, ChainPlace)
        /// The label may be a position, counted from 1.
        case argument(of: ModifierName?, label: String, value: Word)
    }

    /// Nil for the outermost view.
    let view: Word?
    let operation: ChainEdit

    init(view: Word?, _ operation: ChainEdit) {
        self.view = view
        self.operation = operation
    }

    /// A view's name may hold spaces, dots and colons, so `isView` helps to tell where it ends.
    init(_ text: Word, isView: (String) -> Bool) throws(CommandError) {
        let line = TweakWords(text)
        let words = line.words
        let starts = words.indices.filter { Self.startsOperation(words[$0...]) }
        let named = starts.first { $0 > 0 && isView(line.joined(words[..<$0]).text) }
        if let start = named ?? (isView(line.joined(words[...]).text) ? nil : starts.first) {
            self.init(
                view: start == 0 ? nil : line.joined(words[..<start]), try Self.operation(words[start...], in: line))
        } else if let (view, modifiers) = line.splitAtDot(where: isView) {
            self.init(view: view, .put(modifiers))
        } else {
            let ends = words.indices.dropFirst().filter { isView(line.joined(words[..<$0]).text) }
            if let end = ends.last, !isView(line.joined(words[...]).text) {
                throw line.joined(words[end...]).error(
                    "a modifier starts with a dot, as in .padding(8). `help tweak` has the other forms.")
            }
            self.init(view: line.joined(words[...]), .list)
        }
    }

    private static func isModifier(_ word: Word?) -> Bool {
        word?.isQuoted == false && word?.text.first == "." && word?.text.dropFirst().first?.isLetter == true
    }

    private static func label(in word: Word?) -> String? {
        guard let word, !word.isQuoted, case let label = word.text.prefix(while: { $0.isLetter || $0.isNumber }) else {
            return nil
        }
        return !label.isEmpty && word.text.dropFirst(label.count).first == ":" ? String(label) : nil
    }

    private static func startsOperation(_ words: ArraySlice<Word>) -> Bool {
        let isVerb = ["add", "remove", "move"].contains(words.first?.text) && isModifier(words.dropFirst().first)
        return isVerb || isModifier(words.first) || label(in: words.first) != nil
    }

    private static func operation(_ all: ArraySlice<Word>, in line: TweakWords) throws(CommandError) -> ChainEdit {
        var words = all
        let verb = isModifier(words.first) || label(in: words.first) != nil ? nil : words.removeFirst()
        var place: ChainPlace?
        if words.count > 2, let side = words.dropLast().last?.text, ["before", "after"].contains(side) {
            place = ChainPlace(isAfter: side == "after", anchor: try ModifierName(words.removeLast()))
            words.removeLast()
        }
        let first = words[words.startIndex]
        switch verb?.text {
        case "remove":
            guard words.count == 1, place == nil else {
                throw line.joined(all).error("remove takes one modifier's name.")
            }
            return .remove(try ModifierName(first))
        case "move":
            guard words.count == 1, let place else {
                throw line.joined(all).error("say where to. For example: move .padding after .background")
            }
            return .move(try ModifierName(first), place)
        default: break
        }
        let isBare = isModifier(first) && !first.text.contains { "({".contains($0) }
        let rest = isBare ? words.dropFirst() : words
        if verb == nil, place == nil, let label = label(in: rest.first) {
            let value = line.joined(rest, dropping: label.count + 1)
            guard !value.text.isEmpty else { throw line.joined(rest).error("\(label): needs a value.") }
            return .argument(of: isBare ? try ModifierName(first) : nil, label: label, value: value)
        }
        var modifiers = line.joined(words)
        // `.padding` and `.padding 8` can only mean a call.
        if isBare, rest.first?.text.first != "{" {
            modifiers.text = "\(first.text)(\(line.joined(rest, keepsQuotes: true).text))"
        }
        return verb == nil && place == nil ? .put(modifiers) : .add(modifiers, place)
    }

    /// The text as words, with the way back to its characters.
    private struct TweakWords {
        let words: [Word]
        private let characters: [Character]
        private let offset: Int

        init(_ text: Word) {
            let start = text.range.lowerBound
            (characters, offset) = (Array(text.text), start)
            words = Word.split(characters).words.map { word in
                var shifted = word
                shifted.range = word.range.lowerBound + start..<word.range.upperBound + start
                return shifted
            }
        }

        func joined(_ words: ArraySlice<Word>, dropping count: Int = 0, keepsQuotes: Bool = false) -> Word {
            guard let first = words.first, let last = words.last else { return Word("") }
            if words.count == 1, count == 0, !keepsQuotes { return first }
            return part(first.range.lowerBound + count - offset..<last.range.upperBound - offset)
        }

        /// `Title.padding(8)`
        func splitAtDot(where isView: (String) -> Bool) -> (Word, Word)? {
            characters.indices.lazy.filter { characters[$0] == "." && characters[$0...].contains("(") }
                .map { (part(0..<$0), part($0..<characters.count)) }.last { isView($0.0.text) }
        }

        private func part(_ range: Range<Int>) -> Word {
            Word(String(characters[range]).trimmed, range: range.lowerBound + offset..<range.upperBound + offset)
        }
    }
}
