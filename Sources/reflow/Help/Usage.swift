import ReflowRender
import ReflowSession

/// What `--help` says, in parts that the man page shares.
enum Usage {
    static let version: String = "1.0.0"
    static let purpose: String = "lay out SwiftUI source without a Mac, and see why it changes"
    static let sources: String = "A SOURCE is a Swift file or a folder. In the shell, help lists the commands."

    static let examples: [(line: String, summary: String)] = [
        ("reflow", "Open a built-in scene"),
        ("reflow Card.swift", "Open a file, or a whole project"),
        ("reflow Card.swift -c 'width 200; why'", "Run commands and leave"),
        ("reflow audit MyApp/", "Find where any preview breaks"),
        ("reflow run checks.reflow", "Replay a script"),
        ("reflow learn", "Take the course"),
    ]

    static let exitCodes: [(code: String, meaning: String)] = [
        ("0", "All went well"),
        ("1", "An expectation failed, or an audit found something"),
        ("2", "Bad usage, a bad command, or source that cannot load"),
    ]

    static var text: String {
        func section(_ title: Markup, _ rows: [(String, String)]) -> [Block] {
            [.blank, .verbatim(title), .table(rows.map { [Markup($0), Markup($1)] }, indent: 2)]
        }
        var blocks: [Block] = [.paragraph("reflow: \(purpose).")]
        blocks += section("Examples:", examples.map { ($0.line, $0.summary) })
        blocks += [.blank, .verbatim("Usage:")] + Mode.allCases.map { .verbatim("  \($0.usage)") }
        blocks += [.blank, .paragraph(Markup(sources))]
        blocks += section("Options:", Option.all.map { ($0.usage, $0.explanation) })
        blocks += section("Exit codes:", exitCodes.map { ($0.code, $0.meaning) })
        return TextRenderer().lines(of: blocks).map { $0 + "\n" }.joined()
    }
}
