import ReflowSession

/// reflow(1), in roff.
enum ManPage {
    private static let environment: [(String, String)] = [
        ("NO_COLOR", "Turns colour off"),
        ("VISUAL, EDITOR", "The editor that edit opens"),
        ("XDG_STATE_HOME", "History and progress are kept in its reflow folder; the default is ~/.local/state"),
        ("EDITRC", "Key bindings, as in editrc(5); the default is ~/.editrc"),
    ]

    static var lines: [String] {
        var lines: [String] = [
            ".TH REFLOW 1 \"\" \"reflow \(Usage.version)\"", ".SH NAME", "reflow \\- " + Usage.purpose,
        ]
        lines += section("SYNOPSIS", Mode.allCases.map { ($0.usage, $0.summary) }) + [".PP", Usage.sources]
        lines += section("EXAMPLES", Usage.examples.map { ($0.line, $0.summary) })
        lines += section("OPTIONS", Option.all.map { ($0.usage, $0.explanation) })
        lines.append(".SH COMMANDS")
        for (title, commands) in GeneratedFile.commandGroups {
            lines += [".SS " + title] + commands.flatMap { entry($0.usage, $0.summary + ". " + $0.help) }
        }
        return lines + section("ENVIRONMENT", environment)
            + section("EXIT STATUS", Usage.exitCodes.map { ($0.code, $0.meaning) })
    }

    private static func section(_ title: String, _ entries: [(String, String)]) -> [String] {
        [".SH " + title] + entries.flatMap { entry($0, $1 + ".") }
    }

    private static func entry(_ term: String, _ text: String) -> [String] {
        [".TP", "\\fB" + escaped(term) + "\\fR", "\\&" + escaped(text.trimmed)]
    }

    private static func escaped(_ text: String) -> String {
        let special: [Unicode.Scalar: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "\n": " "]
        return text.unicodeScalars.map { scalar in
            let code = String(scalar.value, radix: 16, uppercase: true)
            let padded = String(repeating: "0", count: max(0, 4 - code.count)) + code
            return special[scalar] ?? (scalar.isASCII ? String(scalar) : "\\[u\(padded)]")
        }.joined()
    }
}
