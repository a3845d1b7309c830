import ReflowSession

/// The end of a lesson: a broken view, what has to hold once it is fixed, hints, and one way to fix it.
struct Exercise {
    private let script: Script
    /// The index of the `exercise` line among the script's steps.
    let firstStep: Int
    private(set) var task: [String] = []
    private(set) var source: String = ""
    private(set) var checks: [Check] = []
    private(set) var hints: [String] = []
    private(set) var explanation: [String] = []
    private(set) var solution: String = ""

    /// Nil where the script has no `exercise` line.
    init?(in script: Script) throws(CommandError) {
        guard let firstStep = script.steps.firstIndex(where: { $0.commandName == "exercise" }) else { return nil }
        self.script = script
        self.firstStep = firstStep
        var isInSolution: Bool = false
        for step in script.steps[firstStep...] {
            if isInSolution { explanation += step.narration } else if source.isEmpty { task += step.narration }
            isInSolution = isInSolution || step.commandName == "solution"
            guard !["exercise", "solution"].contains(step.commandName) else { continue }
            do {
                for action in step.actions { try add(action, isInSolution: isInSolution) }
            } catch {
                throw script.error(error.message, at: step.lines.lowerBound)
            }
        }
        guard !source.isEmpty, !solution.isEmpty, !checks.isEmpty else {
            throw error("an exercise needs Swift to fix, a check, and a solution with its Swift.")
        }
    }

    /// Throws unless the checks fail for the Swift as given, and pass for the solution.
    func verify(in empty: Session) throws(CommandError) {
        guard try failures(of: source, in: empty).contains(where: { $0.error.kind == .expectation }) else {
            throw error("no expectation fails for the exercise as it is given.", kind: .expectation)
        }
        guard let failure = try failures(of: solution, in: empty).first else { return }
        let way: String = failure.commands.isEmpty ? "" : " after " + failure.commands.joined(separator: "; ")
        throw error("the solution fails\(way): \(failure.error.message)", kind: .expectation)
    }

    private func failures(of swift: String, in empty: Session) throws(CommandError) -> [Check.Failure] {
        var session: Session = empty
        if let failure = session.paste(swift).failure { throw error("its Swift does not load: " + failure.message) }
        var failures: [Check.Failure] = []
        for check in checks {
            if let failure = try check.firstFailure(in: session) { failures.append(failure) }
        }
        return failures
    }

    private func error(_ message: String, kind: CommandError.Kind = .usage) -> CommandError {
        script.error(message, at: script.steps[firstStep].lines.lowerBound, kind: kind)
    }

    private mutating func add(_ action: Action, isInSolution: Bool) throws(CommandError) {
        guard case .command(let command) = action else {
            if case .swift(let swift) = action { if isInSolution { solution += swift } else { source += swift } }
            return
        }
        switch CommandText.name(of: command) {
        case "check": checks.append(Check(title: try Signature.checkLine.parse(command)[0].text))
        case "hint": hints.append(try Signature.hintLine.parse(command)[0].text)
        default:
            guard !checks.isEmpty else { throw CommandError("in an exercise, commands belong under a check.") }
            try checks[checks.count - 1].add(command)
        }
    }
}
