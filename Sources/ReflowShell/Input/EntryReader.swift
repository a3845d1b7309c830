import ReflowFiles
import ReflowSession

/// Gathers lines into entries, so that Swift can span several wherever it is typed.
struct EntryReader {
    private let source: any LineSource
    private var lineNumber: Int = 0
    /// A line that was read to see whether the Swift above it goes on, and did not belong to it.
    private var heldInput: LineInput?

    init(_ source: any LineSource) {
        self.source = source
    }

    /// Nil at the end of the input.
    mutating func next() -> Entry? {
        let first: Int = lineNumber + 1
        let content: Entry.Content
        switch read(continuing: false) {
        case .end: return nil
        case .cancelled: content = .blank
        case .line(let line): content = self.content(startingWith: line)
        }
        return Entry(content: content, lines: first...max(first, lineNumber))
    }

    private mutating func read(continuing: Bool) -> LineInput {
        let input: LineInput = heldInput ?? source.nextLine(continuing: continuing)
        heldInput = nil
        if case .line = input { lineNumber += 1 }
        return input
    }

    private mutating func content(startingWith line: String) -> Entry.Content {
        let text: Substring = line.drop(while: \.isWhitespace)
        if text.utf8.first == UInt8(ascii: "|") {
            let output: Substring.UnicodeScalarView = text.unicodeScalars.dropFirst()
            return .recorded(String(output.first?.properties.isWhitespace == true ? output.dropFirst() : output))
        }
        if SwiftLine.begins(line) && (line.contains("\n") || !SwiftLine.isFollowedByCommand(line)) {
            return bareSwift(startingWith: line)
        }
        if text.hasPrefix("#") { return .comment(String(text.dropFirst(text.hasPrefix("# ") ? 2 : 1))) }
        let commands: [String] = CommandText.split(line)
        guard let command = commands.first else { return .blank }
        if commands.count == 1 && command.lowercased() == "swift" {
            return fencedSwift(indent: line.prefix(while: \.isWhitespace).count)
        }
        // Swift after a copied prompt.
        if commands.count == 1 && SwiftLine.begins(command) { return bareSwift(startingWith: command) }
        return .commands(commands)
    }

    private mutating func fencedSwift(indent: Int) -> Entry.Content {
        var draft = SwiftDraft()
        var hasSeenEnd: Bool = false
        while true {
            switch read(continuing: true) {
            case .cancelled: return .blank
            // Where a string that is never closed has swallowed the `end`, the parser says where it starts.
            case .end: return hasSeenEnd && draft.isInText ? .swift(PastedSwift.cleaned(draft.text)) : .unendedSwift
            case .line(let line):
                if line.trimmed.lowercased() == "end" {
                    hasSeenEnd = true
                    // Further in than its `swift`, an `end` is a variable, unless the source is whole without it.
                    let isOutermost: Bool = line.prefix(while: \.isWhitespace).count <= indent
                    if draft.isComplete || (isOutermost && !draft.isInText) {
                        return .swift(PastedSwift.cleaned(draft.text))
                    }
                }
                draft.append(line: line)
            }
        }
    }

    private mutating func bareSwift(startingWith first: String) -> Entry.Content {
        var draft = SwiftDraft()
        draft.append(line: first)
        var endsInExpression: Bool = SwiftLine.beginsExpression(first)
        while !draft.isComplete || source.hasPendingLine {
            let input: LineInput = read(continuing: true)
            guard input != .cancelled else { return .blank }
            guard case .line(let line) = input else {
                heldInput = input
                break
            }
            if line == "end" && !draft.isInText { break }
            if draft.isComplete && !SwiftLine.continues(line) {
                // Declarations that were pasted together may need each other, so they are loaded together.
                guard !endsInExpression && (SwiftLine.begins(line) || line.trimmed.isEmpty) else {
                    heldInput = input
                    lineNumber -= 1
                    break
                }
                endsInExpression = SwiftLine.beginsExpression(line)
            }
            draft.append(line: line)
        }
        let text: String = draft.text
        let isOnlyComments: Bool = text.split(separator: "\n").allSatisfy {
            $0.trimmed.hasPrefix("//") || PastedSwift.isFence($0)
        }
        return isOnlyComments ? .blank : .swift(PastedSwift.cleaned(text))
    }
}
