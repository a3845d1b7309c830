import ReflowSession

/// The manual's page of commands, in Markdown.
enum CommandReference {
    static var lines: [String] {
        var lines: [String] = [
            "# Commands", "", "Every command of the shell, and every option of the program.", "", "## Overview", "",
            "Command names and choices ignore case, and `;` separates commands on one line. In the shell, `help COMMAND`",
            "shows the same text. `reflow generate reference` writes this page from the declarations.",
        ]
        for (title, commands) in GeneratedFile.commandGroups {
            let rows = commands.map { ($0.usage, description(of: $0)) }
            lines += table(title, "Command", rows + (title == Signature.Group.plainWords.rawValue ? aliasRows : []))
        }
        lines += table("Starting reflow", "Usage", Mode.allCases.map { ($0.usage, $0.summary + ".") })
        lines += table("Options", "Option", Option.all.map { ($0.usage, $0.explanation + ".") })
        return lines + table("Exit codes", "Code", Usage.exitCodes.map { ($0.code, $0.meaning + ".") })
    }

    private static var aliasRows: [(String, String)] {
        Alias.all.map { ($0.words.joined(separator: "`, `"), "`\($0.command)`") } + [
            ("NAME = VALUE", "`set NAME VALUE`")
        ]
    }

    private static func description(of command: Signature) -> String {
        let example: String = command.examples.first { $0 != command.name }.map { "Example: `\($0)`" } ?? ""
        // DocC would make a dash of two hyphens, and a tag of an angle bracket.
        let help: String = command.help.split(whereSeparator: \.isWhitespace).map { word in
            let code: Substring = word.prefix { !",.;:".contains($0) }
            return word.hasPrefix("--") || word.hasPrefix("<") ? "`\(code)`" + word.dropFirst(code.count) : String(word)
        }.joined(separator: " ")
        return [command.summary + ".", help, example].filter { !$0.isEmpty }.joined(separator: " ")
    }

    private static func table(_ title: String, _ heading: String, _ rows: [(String, String)]) -> [String] {
        func cell(_ text: String) -> String { text.map { $0 == "|" ? "\\|" : String($0) }.joined() }
        return ["", "## " + title, "", "| \(heading) | Meaning |", "|---|---|"]
            + rows.map { "| `\(cell($0))` | \(cell($1)) |" }
    }
}
