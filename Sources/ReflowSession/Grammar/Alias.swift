/// A plain word that stands for a command. Whatever follows the word follows the command.
package struct Alias: Sendable {
    package let words: [String]
    package let command: String

    package static let all: [Alias] = [
        Alias(words: ["landscape"], command: "rotate landscape"),
        Alias(words: ["portrait"], command: "rotate portrait"),
        Alias(words: ["ipad"], command: "device ipad"),
        Alias(words: ["iphone"], command: "device iphone"),
        Alias(words: ["rtl"], command: "direction rtl"),
        Alias(words: ["ltr"], command: "direction ltr"),
        Alias(words: ["dark"], command: "appearance dark"),
        Alias(words: ["light"], command: "appearance light"),
        Alias(words: ["click", "press"], command: "tap"),
        Alias(words: ["lessons", "lesson"], command: "learn"),
        Alias(words: ["?"], command: "help"),
        Alias(words: ["exit", "q", ":q", ":quit"], command: "quit"),
    ]

    /// The command that the text stands for, or nil where it starts with no alias.
    package static func expanding(_ text: String) -> String? {
        let name = CommandText.name(of: text)
        return all.first { $0.words.contains(name) }.map { $0.command + text.trimmed.dropFirst(name.count) }
    }
}
