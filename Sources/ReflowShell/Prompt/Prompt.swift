import ReflowRender
import ReflowSession

/// Lines typed at the terminal, with history and completion.
final class Prompt: LineSource {
    /// The history file has one item a line.
    private static let storedNewline: Character = "\u{2028}"
    private static let longestItem: Int = 2000

    private unowned let shell: Shell
    private let terminal: Terminal
    private let editor: LineEditor
    private var history: LineFile?

    init?(shell: Shell, terminal: Terminal) {
        let output: TextOutput = shell.surroundings.output
        guard let editor = LineEditor(terminal: terminal, output: output, usesColor: shell.console.renderer.usesColor)
        else { return nil }
        self.shell = shell
        self.terminal = terminal
        self.editor = editor
        history = shell.surroundings.stateFolder.map {
            LineFile(path: $0 + "/history", capacity: LineEditor.historyCapacity)
        }
        for line in history?.lines ?? [] {
            editor.remember(
                line.contains(Self.storedNewline) ? String(line.map { $0 == Self.storedNewline ? "\n" : $0 }) : line)
        }
    }

    /// Ctrl-C throws away the rest of a paste, and the part before it must not pass for the whole.
    var hasPendingLine: Bool { terminal.hasPendingInput || shell.surroundings.interruption.isRequested }

    func nextLine(continuing: Bool) -> LineInput {
        if !continuing {
            terminal.discardInterrupts()
            shell.surroundings.interruption.reset()
        }
        editor.prompt = { [unowned shell] in
            let summary: String = shell.session.prompt
            return continuing ? "\(String(repeating: " ", count: summary.count)) \("…", .faint) " : shell.prompt
        }
        editor.complete = { [unowned shell] line in
            let isSwift = continuing || SwiftLine.begins(line) || (!line.isEmpty && line.trimmed.isEmpty)
            // A Tab in pasted source, or one that follows no name, is indentation.
            let followsName = line.last.map { $0.isLetter || $0.isNumber || "._@".contains($0) } == true
            if isSwift && (!followsName || shell.surroundings.terminal?.hasPendingInput == true) { return nil }
            return TabCompletion(line: line, session: shell.session, isSwift: isSwift)
        }
        editor.idler = shell.watcher == nil && shell.live == nil ? nil : { [unowned shell] in shell.idle($0) }
        return editor.readLine()
    }

    /// Any answer but yes is no.
    func confirms(_ question: String) -> Bool {
        editor.prompt = { "\(question, .strong) [y/N] " }
        editor.complete = { _ in nil }
        editor.idler = nil
        guard case .line(let answer) = editor.readLine() else { return false }
        return ["y", "yes"].contains(answer.trimmed.lowercased())
    }

    /// Swift that spans several lines is one item of the history, so that it can be recalled whole.
    func remember(_ content: Entry.Content) {
        let text: String
        switch content {
        case .commands(let commands): text = commands.joined(separator: "; ")
        case .swift(let source) where SwiftLine.begins(source) && source.utf8.count <= Self.longestItem:
            text = source.trimmed
        default: return
        }
        editor.remember(text)
        do {
            try history?.append(String(text.map { $0 == "\n" ? Self.storedNewline : $0 }))
        } catch {
            history = nil
            shell.console.print([.paragraph("\("History is not being saved. \(error)", .caution)")])
        }
    }
}
