import ReflowViews

/// The parts of `A [vs B] [with COMMAND]`.
struct ComparisonRequest {
    /// Always two: a side that was left out is `now`.
    let titles: [String]
    let sharedCommand: String?

    init(_ word: Word, in session: Session) throws(CommandError) {
        let characters: [Character] = Array(word.text)
        var words: [Word] = Word.split(characters).words
        func text(of words: ArraySlice<Word>) -> String {
            guard let first = words.first, let last = words.last else { return "" }
            return words.count == 1 ? first.text : String(characters[first.range.lowerBound..<last.range.upperBound])
        }
        func keyword(_ spellings: [String]) -> Int? {
            words.firstIndex { !$0.isQuoted && spellings.contains($0.text.lowercased()) }
        }
        var sharedCommand: String?
        if let divider = keyword(["with"]) {
            sharedCommand = text(of: words[(divider + 1)...])
            words.removeSubrange(divider...)
        }
        var titles: [String] = [text(of: words[...])]
        if let divider = keyword(["vs", "vs.", "versus"]) {
            titles = [text(of: words[..<divider]), text(of: words[(divider + 1)...])]
        } else if words.count == 2, Self.isSide(words[0].text, in: session) || words[0].isQuoted {
            titles = words.map(\.text)
        }
        guard !titles.contains(""), sharedCommand != "" else {
            throw word.error("a part is missing. For example: compare width 200 vs type ax3")
        }
        if titles.count == 1 {
            titles = session.marks.contains { $0.name == titles[0] } ? titles + ["now"] : ["now"] + titles
        }
        self.titles = titles
        self.sharedCommand = sharedCommand
    }

    private static func isSide(_ name: String, in session: Session) -> Bool {
        name == "now" || session.marks.contains { $0.name == name } || session.project.root(named: name) != nil
    }
}
