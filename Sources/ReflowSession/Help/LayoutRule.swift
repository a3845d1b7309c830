/// How a view or a modifier sizes and places, in three lines, with an example.
struct LayoutRule: Sendable {
    /// As they are written: `HStack`, `.frame`.
    let names: [String]
    let lines: [String]
    /// One line of Swift that shows the rule at work.
    let example: String

    static let all: [LayoutRule] = containers + leaves + modifiers

    init(_ names: String..., lines: String, example: String) {
        self.names = names
        self.lines = lines.sourceLines
        self.example = example
    }

    /// Takes `HStack`, `hstack`, `.frame`, `frame` and `.frame(width:)`.
    static func named(_ text: String) -> LayoutRule? {
        let name = bareName(text).lowercased()
        return all.first { $0.names.contains { bareName($0).lowercased() == name } }
    }

    static func bareName(_ text: String) -> String {
        String(text.drop { $0 == "." || $0 == "@" }.prefix { $0.isLetter || $0.isNumber })
    }

    var blocks: [Block] {
        [.paragraph(Markup(names.joined(separator: ", "), .strong))]
            + lines.map { .paragraph(Markup(quotingCode: $0), indent: 2) }
            + [.blank, .verbatim("  \(example, .code)"), .blank]
            + [.paragraph("Type that, or \(typed: "help \(names[0]) --run"), and then \(typed: "tree").")]
    }
}
