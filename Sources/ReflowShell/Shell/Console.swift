import ReflowRender
import ReflowSession

/// Writes reports as text or as JSON. With JSON, nothing else reaches standard output.
struct Console {
    let surroundings: Surroundings
    let writesJSON: Bool
    /// Leaves out everything that went well.
    var isQuiet: Bool = false
    let progressBar: ProgressBar?

    init(surroundings: Surroundings, writesJSON: Bool) {
        self.surroundings = surroundings
        self.writesJSON = writesJSON
        progressBar = ProgressBar(in: surroundings)
    }

    /// Follows the terminal as it is resized.
    var renderer: TextRenderer { renderer(for: surroundings.output) }

    /// Returns the number of lines. Unless a person is reading along, a failure goes to standard error.
    @discardableResult
    func print(_ report: Report, separatingFailure: Bool = true, isOneOfMany: Bool = false) -> Int {
        progressBar?.clear(keepingClock: isOneOfMany)
        guard !writesJSON else {
            surroundings.output.write(lines: [JSONRenderer().line(of: report)])
            return 1
        }
        guard !isQuiet || report.status != .fine else { return 0 }
        let isSeparate: Bool = report.failure != nil && surroundings.terminal == nil && separatingFailure
        let stream: TextOutput = isSeparate ? surroundings.errors : surroundings.output
        // What led up to a failure, such as a difference or the checks of an exercise, comes before it.
        let grounds: [String] = renderer(for: stream).lines(of: report.failure == nil ? [] : report.blocks)
        let lines: [String] = grounds + renderer(for: stream).lines(of: report)
        stream.write(lines: fitted(lines))
        return lines.count
    }

    @discardableResult
    func print(_ blocks: [Block]) -> Int {
        guard !writesJSON && !isQuiet else { return 0 }
        let lines: [String] = renderer.lines(of: blocks)
        surroundings.output.write(lines: fitted(lines))
        return lines.count
    }

    /// What must be said even where only failures or only JSON are wanted.
    func print(aside: Markup) {
        let stream: TextOutput = writesJSON || isQuiet ? surroundings.errors : surroundings.output
        stream.write(lines: fitted(renderer(for: stream).lines(of: [.paragraph(aside)])))
    }

    /// Shows what is about to run as if it had been typed.
    @discardableResult
    func echo(_ action: Action, after prompt: Markup) -> Int {
        switch action {
        case .command(let command): return print([.verbatim("\(prompt)\(command, .strong)")])
        case .unendedSwift: return print([.verbatim("\(prompt)swift")])
        case .swift(let source):
            let length: String = source.count(where: \.isNewline).counting("line")
            return print([.verbatim("\(prompt)\("swift", .strong) \("(\(length))", .faint)")])
        }
    }

    /// For what goes wrong outside any command.
    func complain(_ message: String) -> Report.Status {
        surroundings.errors.write(lines: ["reflow: " + message.printable])
        return .error
    }

    private func renderer(for stream: TextOutput) -> TextRenderer {
        TextRenderer(width: stream.size.columns, usesColor: surroundings.usesColor(in: stream))
    }

    private func fitted(_ lines: [String]) -> [String] {
        surroundings.terminal?.supportsUnicode == false ? lines.map(\.asASCII) : lines
    }
}
