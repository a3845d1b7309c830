import ReflowSession
import ReflowViews

/// Holds answers to an exercise against its checks and its solution.
struct Judge {
    struct Grade {
        /// Something in the answer that reflow had to guess at or that Swift would refuse, where the solution has none.
        var doubt: Warning?
        /// One for each check; nil where it passed.
        var failures: [Check.CheckFailure?] = []

        var firstFailure: Check.CheckFailure? { failures.lazy.compactMap { $0 }.first }
        var passes: Bool { doubt == nil && firstFailure == nil }
    }

    private let exercise: Exercise
    private let empty: Session
    private let goal: Session

    init(_ exercise: Exercise, in empty: Session) throws(CommandError) {
        self.exercise = exercise
        self.empty = empty
        goal = try Self.load(exercise.solution, atLine: exercise.line, of: exercise.script, in: empty)
    }

    /// Throws where a line fails for the solution too, which is the lesson's mistake and not the learner's.
    func verdict(on answer: Session) throws(CommandError) -> Grade {
        var verdict = Grade(doubt: doubt(about: answer))
        for check in exercise.checks {
            let failure = try check.firstFailure(of: answer, against: goal)
            if failure?.error.kind == .usage { try requireSolved(check) }
            verdict.failures.append(failure)
        }
        return verdict
    }

    /// Throws unless the solution passes, the Swift as given fails, and each listed answer does as it must.
    /// Returns why each of those that must fail does so.
    func testLesson() throws(CommandError) -> [Block] {
        let script = exercise.script
        for check in exercise.checks { try requireSolved(check) }
        let given = try verdict(on: Self.load(exercise.given, atLine: exercise.line, of: script, in: empty))
        guard given.failures.contains(where: { $0?.error.kind == .expectation }) else {
            throw script.error(
                "no expectation fails for the exercise as it is given.", at: exercise.line, kind: .expectation)
        }
        var blocks: [Block] = []
        for example in exercise.examples {
            let objection = try objection(to: example)
            guard (objection == nil) == example.mustPass else {
                let outcome = objection.map { "must pass, but \($0)" } ?? "must fail, but passes every check."
                throw script.error("“\(example.title)” \(outcome)", at: example.line, kind: .expectation)
            }
            let reason = objection.map { ": " + $0 } ?? ""
            blocks.append(
                .item(label: Markup(example.mustPass ? "passes" : "fails ", .good), "\(example.title)\(reason, .faint)")
            )
        }
        return blocks
    }

    private func objection(to example: Exercise.Example) throws(CommandError) -> String? {
        var answer = empty
        if !example.mustPass, let failure = answer.paste(example.source.text).failure {
            guard failure.kind != .interrupted else { throw failure }
            return "it does not load: " + failure.message
        }
        if example.mustPass {
            answer = try Self.load(example.source, atLine: example.line, of: exercise.script, in: empty)
        }
        if let doubt = doubt(about: answer) { return doubt.message }
        for check in exercise.checks {
            if let failure = try check.firstFailure(of: answer, against: goal) { return failure.wording }
        }
        return nil
    }

    private func doubt(about answer: Session) -> Warning? {
        if let file = answer.root?.location.file, let error = answer.project.compileErrors(in: file).first {
            return error
        }
        let excused = goal.shown?.snapshot.warnings.map(\.kind) ?? []
        return answer.shown?.snapshot.warnings.first { $0.kind != .guessedSize && !excused.contains($0.kind) }
    }

    private func requireSolved(_ check: Check) throws(CommandError) {
        guard let failure = try check.firstFailure(of: goal, against: goal) else { return }
        let way = failure.commands.isEmpty ? "" : " after " + failure.commands.joined(separator: "; ")
        throw exercise.script.error(
            "the solution fails\(way): \(failure.error.message)", at: failure.line, kind: .expectation)
    }

    private static func load(_ source: Exercise.Listing, atLine line: Int, of script: Script, in empty: Session)
        throws(CommandError) -> Session
    {
        var session = empty
        guard let failure = session.paste(source.text).failure else { return session }
        guard failure.kind != .interrupted else { throw failure }
        let own = failure.location.flatMap { source.lines.dropFirst($0.line - 1).first ?? source.lines.last }
        throw script.error("its Swift does not load: " + failure.message, at: own ?? line)
    }
}

extension Check.CheckFailure {
    fileprivate var wording: String {
        (commands.isEmpty ? "" : "after \(commands.joined(separator: "; ")), ") + error.message
    }
}
