import Foundation
import ReflowFiles
import ReflowSession

/// The end of a lesson: a broken view, what has to hold once it is fixed, hints, and one way to fix it.
struct Exercise {
    /// Swift in the lesson.
    struct Listing {
        var text: String = ""
        /// The lesson's line for each of the text's.
        var lines: [Int] = []
    }

    /// An answer with which the lesson tests its own checks.
    struct Example {
        let title: String
        let mustPass: Bool
        let line: Int
        /// Empty until it is given, or made from the solution.
        var source: Listing = Listing()
    }

    let script: Script
    /// The index of the `exercise` line among the script's steps.
    let firstStep: Int
    private(set) var task: [String] = []
    private(set) var given: Listing = Listing()
    private(set) var checks: [Check] = []
    private(set) var hints: [String] = []
    private(set) var explanation: [String] = []
    private(set) var solution: Listing = Listing()
    private(set) var examples: [Example] = []
    private var isInSolution: Bool = false

    /// Nil where the script has no `exercise` line.
    init?(in script: Script) throws(CommandError) {
        guard let firstStep = script.steps.firstIndex(where: { $0.commandName == "exercise" }) else { return nil }
        self.script = script
        self.firstStep = firstStep
        for step in script.steps[firstStep...] {
            let startsExample = ["pass", "fail"].contains(step.commandName)
            if isInSolution && examples.isEmpty && !startsExample { explanation += step.narration }
            if !isInSolution && given.text.isEmpty { task += step.narration }
            do {
                for action in step.actions { try add(action, of: step) }
            } catch {
                throw script.error(error.message, at: step.lines.lowerBound)
            }
        }
        guard !given.text.isEmpty, !solution.text.isEmpty, !checks.isEmpty else {
            throw script.error("an exercise needs Swift to fix, a check, and a solution with its Swift.", at: line)
        }
        if let empty = examples.first(where: \.source.text.isEmpty) {
            throw script.error("this answer needs its Swift, or a `replace` line.", at: empty.line)
        }
    }

    /// Of the word `exercise`.
    var line: Int { script.steps[firstStep].lines.lowerBound }

    private mutating func add(_ action: Action, of step: Script.Step) throws(CommandError) {
        if case .swift(let text) = action { return add(swift: text, of: step) }
        guard case .command(let command) = action else { return }
        let line = step.lines.lowerBound
        switch CommandText.name(of: command) {
        case "exercise": break
        case "solution": isInSolution = true
        case "check": checks.append(Check(title: try Signature.checkLine.parse(command)[0].text))
        case "hint": hints.append(try Signature.hintLine.parse(command)[0].text)
        case "pass", "fail":
            guard !solution.text.isEmpty else { throw CommandError("answers to test come after the solution.") }
            let mustPass = CommandText.name(of: command) == "pass"
            let title = try (mustPass ? Signature.passLine : .failLine).parse(command)[0].text
            examples.append(Example(title: title, mustPass: mustPass, line: line))
        case "replace": try replace(Signature.replaceLine.parse(command))
        default:
            guard !checks.isEmpty else { throw CommandError("in an exercise, commands belong under a check.") }
            try checks[checks.count - 1].add(command, atLine: line)
        }
    }

    private mutating func add(swift text: String, of step: Script.Step) {
        let count = text.count(where: \.isNewline)
        let first = step.lines.lowerBound + (step.lines.count > count ? 1 : 0)
        func extend(_ source: inout Listing) {
            source.text += text
            source.lines += first..<first + count
        }
        if !examples.isEmpty {
            extend(&examples[examples.count - 1].source)
        } else if isInSolution {
            extend(&solution)
        } else {
            extend(&given)
        }
    }

    private mutating func replace(_ arguments: Arguments) throws(CommandError) {
        guard let example = examples.last else { throw CommandError("`replace` belongs under `pass` or `fail`.") }
        let text = example.source.text.isEmpty ? solution.text : example.source.text
        let (old, new) = (arguments[0].text, arguments[1].text)
        guard !old.isEmpty, text.includes(old) else { throw CommandError("the solution has no `\(old)` to replace.") }
        examples[examples.count - 1].source = Listing(text: text.replacingOccurrences(of: old, with: new))
    }
}
