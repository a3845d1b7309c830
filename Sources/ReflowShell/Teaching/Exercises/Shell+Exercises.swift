import ReflowFiles
import ReflowRender
import ReflowSession

extension Shell {
    /// Where the learner's copies of the exercises go, under the working folder.
    private static let exerciseFolder: String = "reflow-exercises"

    /// Runs every check on the file as it is saved, from a fresh start.
    func judge(_ practice: Practice) -> (blocks: [Block], error: CommandError?) {
        let verdict: Judge.Grade
        do { verdict = try self.verdict(on: practice) } catch { return ([], error) }
        var blocks = zip(practice.exercise.checks, verdict.failures).flatMap(Self.blocks)
        if let doubt = verdict.doubt {
            blocks.insert(
                .item(label: Markup("FAIL", .bad), "\(doubt.location.wording, .place): \(doubt.message)"), at: 0)
        }
        guard verdict.passes else {
            let drawing = verdict.firstFailure.map { comparison(at: $0, under: blocks + [.blank, .blank]) } ?? []
            let way =
                session.tweaks.isEmpty
                ? "`edit` opens the file, and `hint` helps." : "Tweaks count after `tweak --write`."
            return (blocks + drawing, CommandError("not yet. " + way, kind: .expectation))
        }
        do { try recordProgress(in: practice.lessonName) } catch {
            blocks.append(.paragraph("Progress was not saved: \("\(error)")"))
        }
        blocks.append(
            .paragraph("\("Solved.", .good) \(typed: "solution") shows one way; \(typed: "next") goes on."))
        return (blocks, nil)
    }

    func set(_ exercise: Exercise, named name: String, report: inout Report) throws {
        let path = Path.join(Self.exerciseFolder, name + ".swift")
        // The learner's earlier work is theirs.
        let isResumed = FileStatus(path) != nil
        if !isResumed {
            try Disk.createFolder(Self.exerciseFolder)
            try FileWriter().create(exercise.given.text, at: path)
        }
        let practice = Practice(exercise: exercise, lessonName: name, path: path)
        self.practice = practice
        var fresh = session.fresh
        report.failure = fresh.start(paths: [path], scene: nil, view: nil).failure
        if report.failure == nil {
            session = fresh
            watcher = SourceWatcher(session.project)
        }
        let task =
            Narration.blocks(of: exercise.task) + [
                .paragraph(
                    """
                    \(isResumed ? "Your earlier work is" : "It is") in \(path, .place), and each save is checked. \
                    Type \(typed: "edit"), \(typed: "check"), \(typed: "hint") or any other command.
                    """)
            ]
        report.blocks += [.blank, .verbatim(Markup("── Your turn ──", .accent))]
        if !isResumed { report.blocks += Narration.listing(of: exercise.given.text) + [.blank] }
        // The goal and the task come last, where long source cannot push them off the screen.
        if let failure = (try? verdict(on: practice))?.firstFailure {
            let place: [Block] =
                failure.commands.isEmpty
                ? [] : [.paragraph("After \(typed: failure.commands.joined(separator: "; ")):")]
            report.blocks += place + comparison(at: failure, under: task + place)
        }
        report.blocks += task
    }

    private func verdict(on practice: Practice) throws(CommandError) -> Judge.Grade {
        var empty = session.fresh
        empty.configuration.baseFolder = ""
        var answer = empty
        if let failure = answer.start(paths: [practice.path], scene: nil, view: nil).failure { throw failure }
        return try Judge(practice.exercise, in: empty).verdict(on: answer)
    }

    /// The solution beside the learner's result, in the environment in which a check failed.
    private func comparison(at failure: Check.CheckFailure, under text: [Block]) -> [Block] {
        guard let goal = failure.goal, let shown = failure.shown else { return [] }
        var sketch = sketch(leaving: console.renderer.lines(of: text).count)
        sketch.isAlwaysBeside = true
        let pictures = [goal, shown].map { Picture($0, in: $0.environment) }
        return sketch.lines(from: pictures[0], to: pictures[1], titles: ["goal", "yours"]).map(Block.verbatim)
    }

    private static func blocks(for check: Check, failure: Check.CheckFailure?) -> [Block] {
        guard let failure else {
            let count = check.environmentCount > 1 ? " (\(check.environmentCount) environments)" : ""
            return [.item(label: Markup("pass", .good), "\(check.title)\(count, .faint)")]
        }
        let place: Markup = failure.commands.isEmpty ? "" : "After \(typed: failure.commands.joined(separator: "; ")): "
        return [
            .item(label: Markup("FAIL", .bad), Markup(check.title)),
            .paragraph("\(place)\(failure.error.message)", indent: 5),
        ]
    }
}
