import ReflowFiles
import ReflowSession

/// Tells Swift from commands by how a line starts.
enum SwiftLine {
    private static let declarationWords: Set<Substring> = [
        "import", "struct", "class", "enum", "protocol", "extension", "actor", "typealias", "func", "let", "var",
        "private", "fileprivate", "internal", "public", "final", "indirect", "nonisolated",
    ]
    private static let statementWords: Set<Substring> = ["if", "switch", "for"]
    private static let directives: [String] = [
        "#Preview", "#if os(", "#if canImport(", "#if DEBUG", "#if !", "#if swift(", "#if targetEnvironment(",
    ]

    private static let commandNames: Set<String> = Set(
        Session().signatures.map(\.name) + Shell.commands.map(\.signature.name))

    static func begins(_ line: String) -> Bool {
        if CommandText.isPlain(line) {
            return declarationWords.contains(Substring(line.utf8.prefix { $0 != UInt8(ascii: " ") }))
        }
        return beginsDeclaration(line) || beginsExpression(line)
    }

    static func beginsDeclaration(_ line: String) -> Bool {
        let text: Substring = line.drop(while: \.isWhitespace)
        return text.hasPrefix("@") || text.hasPrefix("//") || text.hasPrefix("/*")
            || PastedSwift.isFence(text.prefix { !$0.isNewline }) || directives.contains(where: text.hasPrefix)
            || declarationWords.contains(text.prefix { !$0.isWhitespace })
    }

    /// `Text("a")`, `Color.red`, `Grid {`, `layout {`, `if wide {` and `.padding()`, but not `WIDTH 200` or `Grid on`.
    static func beginsExpression(_ line: String) -> Bool {
        let text = line.drop(while: \.isWhitespace)
        if text.first == "." { return text.dropFirst().first?.isLetter == true }
        let name = text.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        let rest = text[name.endIndex...]
        guard let initial = name.first, !initial.isNumber, let next = rest.first, TypedAssignment(line) == nil else {
            return false
        }
        if statementWords.contains(name) { return next == " " || next == "(" }
        let opensBlock = rest.first { !$0.isWhitespace } == "{"
        if initial.isUppercase { return "(.<".contains(next) || opensBlock }
        return !commandNames.contains(String(name)) && (next == "(" || opensBlock || next == "." && rest.contains("("))
    }

    /// Whether commands follow the Swift on its line, as in `Text("a"); frames`.
    static func isFollowedByCommand(_ line: String) -> Bool {
        guard line.contains(";"), !line.trimmed.hasPrefix("/") else { return false }
        return CommandText.split(line).dropFirst().contains {
            commandNames.contains($0.prefix(while: \.isLetter).lowercased())
                || Alias.expanding($0) != nil && !begins($0) && TypedAssignment($0) == nil
        }
    }

    /// Whether the line goes on with the expression above it, as a modifier, an `else` or a `?:` does.
    static func continues(_ line: String) -> Bool {
        let text = line.drop(while: \.isWhitespace)
        let isIndented = text.startIndex != line.startIndex
        return ([".", "else ", "else{"] + (isIndented ? ["? ", ": "] : [])).contains(where: text.hasPrefix)
    }
}
