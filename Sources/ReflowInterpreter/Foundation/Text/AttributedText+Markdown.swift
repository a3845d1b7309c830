extension AttributedText {
    /// Drops the marks of inline Markdown, and keeps emphasis as `inlinePresentationIntent`.
    init(markdown: String) {
        let intents: [(mark: String, name: Symbol)] = [
            ("**", "stronglyEmphasized"), ("~~", "strikethrough"), ("*", "emphasized"), ("`", "code"),
        ]
        var runs: [Run] = [Run(text: "")]
        var open: [Symbol] = []
        var rest: Substring = markdown[...]
        while let character = rest.first {
            if let (mark, name) = intents.first(where: { rest.hasPrefix($0.mark) }),
                open.contains(name) || rest.dropFirst(mark.count).first?.isWhitespace == false
            {
                open = open.contains(name) ? open.filter { $0 != name } : open + [name]
                runs.append(
                    Run(text: "", attributes: open.first.map { ["inlinePresentationIntent": $0.asValue] } ?? [:]))
                rest = rest.dropFirst(mark.count)
            } else if rest.hasPrefix("](") {
                rest = rest.drop { $0 != ")" }.dropFirst()
            } else {
                let startsLink: Bool = character == "[" && rest.prefix(200).drop { $0 != "]" }.hasPrefix("](")
                if !startsLink { runs[runs.count - 1].text.append(character) }
                rest = rest.dropFirst()
            }
        }
        self.init(runs: runs.filter { !$0.text.isEmpty })
    }
}
