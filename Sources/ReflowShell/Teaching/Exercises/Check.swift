import Foundation
import ReflowFiles
import ReflowLayout
import ReflowSession

/// Commands and expectations that have to pass in each of many environments.
struct Check {
    struct CheckFailure {
        /// What was run before the line that failed.
        let commands: [String]
        let error: CommandError
        /// In the lesson.
        let line: Int
        /// What the answer and the solution showed at that moment.
        let shown: NamedSnapshot?
        let goal: NamedSnapshot?
    }

    private struct CheckLine {
        let command: String
        let number: Int
        /// Set for a `match` line.
        var match: PaintMatch?
    }

    /// An answer and the solution, after the same commands.
    private struct CheckRun {
        var answer: Session
        var goal: Session
        var done: [String] = []

        mutating func run(_ line: CheckLine) throws(CommandError) -> CheckFailure? {
            var error: CommandError?
            if let match = line.match {
                error = match.difference(of: answer.shown, from: goal.shown).map {
                    CommandError($0, kind: .expectation)
                }
            } else {
                error = answer.run(line.command).failure
                // The learner never typed the command, so its complaint has to name it.
                if let usage = error, usage.kind == .usage, CommandText.name(of: line.command) == "expect" {
                    error?.message = "`\(line.command)` cannot be checked: " + usage.message
                }
            }
            if let error, error.kind == .interrupted { throw error }
            // Where the source traps, the command that made it do so is part of the way there.
            if line.match == nil, CommandText.name(of: line.command) != "expect", error == nil || error?.kind == .source
            {
                done.append(line.command)
                _ = goal.run(line.command)
            }
            return error.map {
                CheckFailure(commands: done, error: $0, line: line.number, shown: answer.shown, goal: goal.shown)
            }
        }
    }

    private static let environmentLimit: Int = 5000

    let title: String
    /// Each is a list of commands, of which an environment takes one.
    private var dimensions: [[CheckLine]] = []
    private var lines: [CheckLine] = []

    init(title: String) {
        self.title = title
    }

    var environmentCount: Int { dimensions.reduce(1) { $0 * $1.count } }

    mutating func add(_ command: String, atLine number: Int) throws(CommandError) {
        switch CommandText.name(of: command) {
        case "across": dimensions.append(try Self.choices(in: command).map { CheckLine(command: $0, number: number) })
        case "match":
            let arguments = try Signature.matchLine.parse(command)
            let match = PaintMatch(
                PaintMatch.Aspect(rawValue: arguments[0].text) ?? .frames,
                within: arguments.values("--within").last?.number ?? 1)
            lines.append(CheckLine(command: command, number: number, match: match))
        default: lines.append(CheckLine(command: command, number: number))
        }
        guard environmentCount <= Self.environmentLimit else {
            throw CommandError("a check may span at most \(Self.environmentLimit) environments.")
        }
    }

    func firstFailure(of answer: Session, against goal: Session) throws(CommandError) -> CheckFailure? {
        try firstFailure(in: CheckRun(answer: answer, goal: goal), choosingFrom: dimensions[...])
    }

    /// Tries each choice of the first dimension with every combination of the others.
    private func firstFailure(in start: CheckRun, choosingFrom rest: ArraySlice<[CheckLine]>) throws(CommandError)
        -> CheckFailure?
    {
        guard let choices = rest.first else {
            var trial = start
            for line in lines {
                if let failure = try trial.run(line) { return failure }
            }
            return nil
        }
        for choice in choices {
            var trial = start
            if let failure = try trial.run(choice) { return failure }
            if let failure = try firstFailure(in: trial, choosingFrom: rest.dropFirst()) { return failure }
        }
        return nil
    }

    private static func choices(in across: String) throws(CommandError) -> [String] {
        let words = try Signature.acrossLine.parse(across).words
        var values: [String] = []
        for word in words.dropFirst() { values += try Self.values(of: word) }
        if values.isEmpty && words[0].text == "type" { values = TypeSize.allCases.map(\.shortName) }
        guard !values.isEmpty else { throw CommandError("across needs values. For example: across width 320...440") }
        return values.map { words[0].text + " " + $0 }
    }

    /// `320...440` stands for every tenth number from one end to the other.
    private static func values(of word: Word) throws(CommandError) -> [String] {
        let ends: [Int] = word.text.components(separatedBy: "...").compactMap { Int($0) }
        guard ends.count == 2 else { return [CommandText.quoted(word.text)] }
        guard ends[0] >= 0, ends[0] < ends[1], ends[1] <= 100_000 else {
            throw CommandError("\(word.text) has to run upwards, between 0 and 100000.")
        }
        return (Array(stride(from: ends[0], to: ends[1], by: 10)) + [ends[1]]).map { String($0) }
    }
}
