import CEditLine
import ReflowRender
import ReflowSession

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// libedit, reading its keys from the terminal so that signals and file changes can reach a line being typed.
final class LineEditor {
    /// Called while nobody types. It prints above the line through the closure that it is given.
    typealias Idler = (_ aboveLine: (() -> Void) -> Void) -> Void

    static let historyCapacity: Int = 2000

    var complete: (String) -> TabCompletion? = { _ in nil }
    var idler: Idler?
    var prompt: () -> Markup = { "" }

    private let terminal: Terminal
    private let output: TextOutput
    private let usesColor: Bool
    private let history: OpaquePointer?
    private var editor: OpaquePointer?
    private var encodedPrompt: UnsafeMutablePointer<CChar>?
    private var promptWidth: Int = 0
    private var wasInterrupted: Bool = false

    private static let bindings: [(keys: String, function: String)] = [
        ("^I", "reflow-complete"), ("^R", "em-inc-search-prev"), ("^W", "ed-delete-prev-word"),
        ("\\e[3~", "ed-delete-next-char"), ("\\e[1~", "ed-move-to-beg"), ("\\e[4~", "ed-move-to-end"),
        ("\\e[H", "ed-move-to-beg"), ("\\e[F", "ed-move-to-end"),
        ("\\e[1;5D", "ed-prev-word"), ("\\e[1;5C", "em-next-word"),
        ("\\e[1;3D", "ed-prev-word"), ("\\e[1;3C", "em-next-word"),
    ]

    init?(terminal: Terminal, output: TextOutput, usesColor: Bool) {
        self.terminal = terminal
        self.output = output
        self.usesColor = usesColor
        history = editline_history_open(Int32(Self.historyCapacity))
        editor = editline_open("reflow", history, Unmanaged.passUnretained(self).toOpaque())
        guard history != nil, editor != nil else { return nil }
        editline_set_prompt(editor) { LineEditor.owner(of: $0)?.encodedPrompt }
        editline_set_reader(editor) { LineEditor.owner(of: $0)?.readCharacter(into: $1) ?? 0 }
        editline_set_completer(editor) { editor, _ in UInt8(LineEditor.owner(of: editor)?.pressTab() ?? CC_ERROR) }
        for (keys, function) in Self.bindings { editline_bind(editor, keys, function) }
        // Last, so that ~/.editrc wins.
        el_source(editor, nil)
    }

    deinit {
        if editor != nil { el_end(editor) }
        if history != nil { history_end(history) }
        free(encodedPrompt)
    }

    func remember(_ line: String) { editline_history_add(history, line) }

    func readLine() -> LineInput {
        encodePrompt()
        editline_take_keys(editor)
        wasInterrupted = terminal.isPasteInterrupted()
        el_resize(editor)
        var count: Int32 = 0
        guard let line = el_gets(editor, &count), !wasInterrupted else {
            output.write(wasInterrupted ? "^C\n" : "\n")
            return wasInterrupted ? .cancelled : .end
        }
        let text = String(cString: line)
        return .line(text.last?.isNewline == true ? String(text.dropLast()) : text)
    }

    private static func owner(of editor: OpaquePointer?) -> LineEditor? {
        editline_context(editor).map { Unmanaged<LineEditor>.fromOpaque($0).takeUnretainedValue() }
    }

    private func encodePrompt() {
        var encoded: String = ""
        promptWidth = 0
        for span in prompt().spans {
            let text: String = terminal.supportsUnicode ? span.text.printable : span.text.printable.asASCII
            let isStyled: Bool = usesColor && span.style != .plain
            encoded += isStyled ? "\u{1}\(span.style.escape)\u{1}\(text)\u{1}\(Style.resetEscape)\u{1}" : text
            promptWidth += text.terminalWidth
        }
        free(encodedPrompt)
        encodedPrompt = strdup(encoded)
    }

    private func readCharacter(into character: UnsafeMutablePointer<wchar_t>?) -> Int32 {
        while !wasInterrupted {
            switch terminal.nextEvent(milliseconds: idler == nil ? nil : 40) {
            case .character(let scalar):
                character?.pointee = wchar_t(scalar.value)
                return 1
            case .closed: return 0
            case .interrupt: wasInterrupted = true
            case .resize: aboveLine { el_resize(editor) }
            case .timeout: idler?(aboveLine)
            }
        }
        return -1
    }

    /// Wipes the line, lets `body` print, and draws the line again with the cursor where it was.
    private func aboveLine(_ body: () -> Void) {
        let rows: Int = (promptWidth + textBeforeCursor.terminalWidth) / output.size.columns
        output.write("\r" + Escape.cursorUp(rows) + Escape.clearRestOfScreen)
        body()
        encodePrompt()
        editline_redraw(editor)
    }

    private var textBeforeCursor: String {
        guard let line = el_line(editor)?.pointee, let start = line.buffer, let cursor = line.cursor else { return "" }
        return String(decoding: UnsafeRawBufferPointer(start: start, count: cursor - start), as: UTF8.self)
    }

    private func pressTab() -> Int32 {
        let typed: String = textBeforeCursor
        guard let completion = complete(typed) else {
            el_insertstr(editor, "    ")
            return CC_REFRESH
        }
        if let replacement = completion.replacement {
            el_deletestr(editor, Int32(clamping: completion.word.unicodeScalars.count))
            el_insertstr(editor, replacement)
            return CC_REFRESH
        }
        guard completion.candidates.count > 1 else { return CC_ERROR }
        aboveLine {
            let renderer = TextRenderer(width: output.size.columns, usesColor: usesColor)
            output.write(lines: [renderer.render("\(prompt())\(typed)")] + completion.listing(width: renderer.width))
        }
        return CC_NORM
    }
}
