import ReflowFiles
import ReflowLayout
import ReflowSession

/// Commands and expectations that have to pass in each of many environments.
struct Check {
    struct Failure {
        /// What was run before the command that failed.
        let commands: [String]
        let error: CommandError
    }

    private static let environmentLimit: Int = 5000

    let title: String
    /// Each is a list of commands, of which an environment takes one.
    private var dimensions: [[String]] = []
    private var commands: [String] = []

    init(title: String) {
        self.title = title
    }

    var environmentCount: Int { dimensions.reduce(1) { $0 * $1.count } }

    mutating func add(_ command: String) throws(CommandError) {
        guard CommandText.name(of: command) == "across" else { return commands.append(command) }
        let words: [Word] = try Signature.acrossLine.parse(command).words
        var values: [String] = []
        for word in words.dropFirst() { values += try Self.values(of: word) }
        if values.isEmpty && words[0].text == "type" { values = TypeSize.allCases.map(\.shortName) }
        guard !values.isEmpty else { throw CommandError("across needs values. For example: across width 320...440") }
        dimensions.append(values.map { words[0].text + " " + $0 })
        guard environmentCount <= Self.environmentLimit else {
            throw CommandError("a check may span at most \(Self.environmentLimit) environments.")
        }
    }

    func firstFailure(in session: Session) throws(CommandError) -> Failure? {
        try firstFailure(in: session, after: [], choosingFrom: dimensions[...])
    }

    /// Tries each choice of the first dimension with every combination of the others.
    private func firstFailure(in start: Session, after done: [String], choosingFrom rest: ArraySlice<[String]>)
        throws(CommandError) -> Failure?
    {
        guard let choices = rest.first else { return try firstFailureOfCommands(in: start, after: done) }
        for choice in choices {
            var session: Session = start
            if let failure = try Self.run(choice, in: &session, after: done) { return failure }
            if let failure = try firstFailure(in: session, after: done + [choice], choosingFrom: rest.dropFirst()) {
                return failure
            }
        }
        return nil
    }

    private func firstFailureOfCommands(in start: Session, after setUp: [String]) throws(CommandError) -> Failure? {
        var session: Session = start
        var done: [String] = setUp
        for command in commands {
            if let failure = try Self.run(command, in: &session, after: done) { return failure }
            if CommandText.name(of: command) != "expect" { done.append(command) }
        }
        return nil
    }

    private static func run(_ command: String, in session: inout Session, after done: [String]) throws(CommandError)
        -> Failure?
    {
        guard let error = session.run(command).failure else { return nil }
        guard error.kind != .interrupted else { throw error }
        // Where the source traps, the command that made it do so is part of the way there.
        return Failure(commands: error.kind == .source ? done + [command] : done, error: error)
    }

    /// `320...440` stands for every tenth number from one end to the other.
    private static func values(of word: Word) throws(CommandError) -> [String] {
        let ends: [Int] = word.text.parts(separatedBy: "...").compactMap { Int($0) }
        guard ends.count == 2 else { return [CommandText.quoted(word.text)] }
        guard ends[0] >= 0, ends[0] < ends[1], ends[1] <= 100_000 else {
            throw CommandError("\(word.text) has to run upwards, between 0 and 100000.")
        }
        return (Array(stride(from: ends[0], to: ends[1], by: 10)) + [ends[1]]).map { String($0) }
    }
}
