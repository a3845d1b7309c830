import ReflowFiles
import ReflowRender
import ReflowSession

/// Replays a script, and compares or rewrites its recorded output.
struct ScriptPlayer {
    private let shell: Shell
    private let script: Script
    private let options: ReplayOptions
    private let recordsEverything: Bool
    private var outputs: [Int: [String]] = [:]
    private var differingLines: [Int] = []
    private var commandCount: Int = 0
    /// The worst outcome of a command so far.
    private(set) var status: Report.Status = .fine

    /// Whether what `play` threw only repeats what a command's own report has said.
    private(set) var hasPrintedFailure: Bool = false

    init(_ script: Script, in shell: Shell, options: ReplayOptions) {
        self.shell = shell
        self.script = script
        self.options = options
        recordsEverything = options.updates && script.steps.allSatisfy { $0.recorded == nil }
    }

    /// Returns a summary. It stops at a command that fails, and goes on past output that differs.
    mutating func play() throws -> Markup {
        let exercise: Exercise? = try Exercise(in: script)
        // A misplaced `answer` would otherwise show only in front of the class.
        if script.steps.contains(where: { $0.commandName == "answer" }) { _ = try Slide.all(in: script) }
        for index in script.steps.indices.prefix(exercise?.firstStep ?? .max) where !shell.isLeaving {
            try playStep(at: index)
        }
        if let exercise { shell.console.print(try Judge(exercise, in: shell.session.fresh).testLesson()) }
        if let first = differingLines.first {
            let others: String = differingLines.count > 1 ? ", here and at \(differingLines.count - 1) more" : ""
            hasPrintedFailure = true
            throw script.error("the output is not as recorded\(others).", at: first, kind: .expectation)
        }
        var summary: Markup = "\(script.file.path, .place): ran \(commandCount.counting("command"))"
        if exercise != nil { summary += "; the exercise fails as given and passes when solved" }
        if !outputs.isEmpty {
            try FileWriter().rewrite(script.file, as: script.text(recording: outputs))
            summary += "; recorded \(outputs.count.counting("output"))"
        }
        return summary
    }

    private mutating func playStep(at index: Int) throws(CommandError) {
        let step: Script.Step = script.steps[index]
        let isRecorded: Bool = step.recorded != nil || recordsEverything
        var output: [String] = []
        for (position, action) in step.actions.enumerated() where !shell.isLeaving {
            guard !shell.surroundings.interruption.isRequested else { throw .interrupted }
            shell.console.echo(action, after: shell.prompt)
            var report: Report = shell.execute(action)
            commandCount += 1
            if report.failure != nil { try stop(at: step, after: action, with: report) }
            if isRecorded { output += TextRenderer().lines(of: report) }
            if isRecorded && position == step.actions.count - 1 { compare(output, ofStepAt: index, in: &report) }
            let outcome: Report.Status = shell.present(report)
            // Findings that the script has on record, or gives as an answer, are expected.
            let isExpected = isRecorded || (index > 0 && script.steps[index - 1].commandName == "answer")
            if !isExpected || report.failure != nil { status = max(status, outcome) }
        }
    }

    private mutating func stop(at step: Script.Step, after action: Action, with failed: Report) throws(CommandError) {
        guard var failure = failed.failure, failure.kind != .interrupted else { throw .interrupted }
        var report: Report = failed
        if case .swift(let source) = action, let place = failure.location,
            !shell.session.project.files.contains(place.file)
        {
            let isFenced: Bool = step.lines.count > source.count(where: \.isNewline)
            failure.location?.file = script.file.path
            failure.location?.line = step.lines.lowerBound + place.line - (isFenced ? 0 : 1)
            report.failure = failure
        } else {
            locate(failure, at: step, in: &report)
        }
        status = max(status, shell.present(report))
        hasPrintedFailure = true
        throw script.error(
            "stopped at: \(failed.command.shortened(to: 60))", at: step.lines.lowerBound, kind: failure.kind)
    }

    /// Puts the script's file and line first in what is said about a failure.
    private func locate(_ failure: CommandError, at step: Script.Step, in report: inout Report) {
        let place: String = script.place(of: step.lines.lowerBound) + ": "
        report.failure = failure
        if failure.kind == .expectation && !shell.console.writesJSON {
            report.command = place + report.command
        } else {
            report.failure?.message = place + failure.message
        }
    }

    private mutating func compare(_ output: [String], ofStepAt index: Int, in report: inout Report) {
        let step: Script.Step = script.steps[index]
        guard let difference = OutputDifference(recorded: step.recorded ?? [], actual: output) else { return }
        guard !options.updates else {
            outputs[index] = output
            return
        }
        differingLines.append(step.lines.lowerBound)
        if !shell.console.writesJSON { report = Report(command: report.command, environment: report.environment) }
        report.blocks = difference.blocks
        let message: String = "the recorded (-) and the actual (+) output differ. If the new is right, use --update."
        locate(CommandError(message, kind: .expectation), at: step, in: &report)
    }
}
