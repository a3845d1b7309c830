import ReflowSession

/// A script's comments as prose. Backticks mark code, and an indented line stays as it is.
enum Narration {
    static func blocks(of lines: [String]) -> [Block] {
        lines.split { $0.trimmed.isEmpty }.flatMap { paragraph -> [Block] in
            guard paragraph.first?.hasPrefix("  ") != true else {
                return paragraph.map { .verbatim(Markup($0, .code)) } + [.blank]
            }
            return [.paragraph(Markup(quotingCode: paragraph.map(\.trimmed).joined(separator: " "))), .blank]
        }
    }

    static func listing(of source: String) -> [Block] {
        source.trimmed.sourceLines.map { .verbatim("  \($0, .code)") }
    }
}
