import ReflowFiles
import ReflowSession

/// A `.reflow` file, as steps.
struct Script {
    struct Step {
        /// The comments above it, and an empty string between paragraphs.
        var narration: [String]
        /// Empty only for the comments that end a script.
        let actions: [Action]
        let lines: ClosedRange<Int>
        /// Nil where it has no recorded output.
        var recorded: [String]?
        var recordedLines: [Int] = []

        mutating func record(_ output: String, at line: Int) {
            if recorded == nil { recorded = [] }
            recorded?.append(output)
            recordedLines.append(line)
        }

        /// The command, where the step is exactly one.
        var command: String? {
            guard actions.count == 1, case .command(let command) = actions[0] else { return nil }
            return command
        }

        var commandName: String? { command.map(CommandText.name(of:)) }
    }

    let file: TextFile
    private(set) var steps: [Step] = []

    init(_ file: TextFile) throws(CommandError) {
        self.file = file
        var reader = EntryReader(TextLines(file.text))
        var narration: [String] = []
        var lastLine: Int = 1
        while let entry = reader.next() {
            lastLine = entry.lines.upperBound
            switch entry.content {
            case .comment(let text):
                if !(lastLine == 1 && text.hasPrefix("!")) { narration.append(text) }
            case .blank:
                if !narration.isEmpty { narration.append("") }
            case .recorded(let text):
                guard !steps.isEmpty else { throw error("recorded output has to follow a command.", at: lastLine) }
                steps[steps.count - 1].record(text, at: lastLine)
            case .unendedSwift:
                throw error(CommandError.unendedSwift.message, at: entry.lines.lowerBound)
            case .commands, .swift:
                steps.append(Step(narration: narration, actions: entry.content.actions, lines: entry.lines))
                narration = []
            }
        }
        if !narration.isEmpty { steps.append(Step(narration: narration, actions: [], lines: lastLine...lastLine)) }
    }

    /// Whether a path names Swift source, or is a link to some.
    static func isSwiftFile(_ path: String) -> Bool {
        [path, Disk.absolutePath(path)].contains { Path.fileExtension(of: $0) == "swift" }
    }

    /// `tour.reflow:12`
    func place(of line: Int) -> String { "\(file.path):\(line)" }

    func error(_ message: String, at line: Int, kind: CommandError.Kind = .usage) -> CommandError {
        CommandError("\(place(of: line)): \(message)", kind: kind)
    }

    /// The file's text with the recorded output of some steps, by their index, replaced.
    func text(recording outputs: [Int: [String]]) -> String {
        var dropped: Set<Int> = []
        var added: [Int: [String]] = [:]
        for (index, output) in outputs {
            dropped.formUnion(steps[index].recordedLines)
            // A lone bar records that there is no output.
            let lines: [String] = output.isEmpty && steps[index].recorded != nil ? [""] : output
            added[steps[index].lines.upperBound] = lines.map { $0.isEmpty ? "|" : "| " + $0 }
        }
        let source = TextLines(file.text)
        var text: String = ""
        var number: Int = 0
        while case .line(let line) = source.nextLine(continuing: false) {
            number += 1
            for kept in (dropped.contains(number) ? [] : [line]) + (added[number] ?? []) { text += kept + "\n" }
        }
        return text
    }
}
