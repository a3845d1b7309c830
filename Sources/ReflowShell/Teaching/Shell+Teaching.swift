import ReflowFiles
import ReflowSession

extension Shell {
    /// Where the learner's copies of the exercises go, under the working folder.
    private static let exerciseFolder: String = "reflow-exercises"

    /// The names of the lessons that are done.
    var finishedLessons: [String] { progress?.lines ?? [] }

    private var progress: LineFile? { surroundings.stateFolder.map { LineFile(path: $0 + "/lessons", capacity: 1000) } }

    /// Presents a script from where it stands, and then sets its exercise if it has one.
    func begin(_ talk: Presentation, report: inout Report) throws {
        guard runningScripts.isEmpty, !isPresenting else { throw CommandError("a script cannot present another.") }
        let exercise: Exercise? = try Exercise(in: talk.script)
        var presenter: Presenter = Presenter(talk, in: self, stepCount: exercise?.firstStep)
        (presentation, practice, isPresenting) = (nil, nil, true)
        defer { isPresenting = false }
        switch try presenter.run(waitsAtEnd: exercise != nil) {
        case .paused:
            presentation = presenter.presentation
            report.say("Try anything here; \(typed: "continue") goes back to where the script stopped.")
        case .abandoned:
            report.say("Stopped.")
        case .finished:
            let name: String = talk.lessonName ?? Path.stem(of: talk.script.file.path)
            guard let exercise else { return try recordProgress(in: talk.lessonName) }
            try set(exercise, named: name, report: &report)
        }
    }

    /// Runs every check on the file as it is saved, from a fresh start.
    func judge(_ practice: Practice) -> (blocks: [Block], error: CommandError?) {
        var fresh: Session = session.fresh
        fresh.configuration.baseFolder = ""
        if let failure = fresh.start(paths: [practice.path], scene: nil, view: nil).failure { return ([], failure) }
        var blocks: [Block] = []
        var failures: Int = 0
        do {
            for check in practice.exercise.checks {
                let failure: Check.Failure? = try check.firstFailure(in: fresh)
                blocks += Self.verdict(on: check, failure: failure)
                failures += failure == nil ? 0 : 1
            }
        } catch {
            return ([], error)
        }
        guard failures == 0 else {
            return (blocks, CommandError("not yet. `edit` opens the file, and `hint` helps.", kind: .expectation))
        }
        do { try recordProgress(in: practice.lessonName) } catch {
            blocks.append(.paragraph("Progress was not saved: \("\(error)")"))
        }
        blocks.append(
            .paragraph("\("Solved.", .good) \(typed: "solution") shows another way; \(typed: "next") goes on."))
        return (blocks, nil)
    }

    private static func verdict(on check: Check, failure: Check.Failure?) -> [Block] {
        guard let failure else {
            let count: String = check.environmentCount > 1 ? " (\(check.environmentCount) environments)" : ""
            return [.item(label: Markup("pass", .good), "\(check.title)\(count, .faint)")]
        }
        let place: Markup = failure.commands.isEmpty ? "" : "After \(typed: failure.commands.joined(separator: "; ")): "
        return [
            .item(label: Markup("FAIL", .bad), Markup(check.title)),
            .paragraph("\(place)\(failure.error.message)", indent: 5),
        ]
    }

    private func recordProgress(in lesson: String?) throws {
        guard let lesson, let progress, !progress.lines.contains(lesson) else { return }
        try progress.append(lesson)
    }

    private func set(_ exercise: Exercise, named name: String, report: inout Report) throws {
        let path: String = Path.join(Self.exerciseFolder, name + ".swift")
        // The learner's earlier work is theirs.
        let isResumed: Bool = FileStatus(path) != nil
        if !isResumed {
            try Disk.createFolder(Self.exerciseFolder)
            try FileWriter().create(exercise.source, at: path)
        }
        practice = Practice(exercise: exercise, lessonName: name, path: path)
        var fresh: Session = session.fresh
        let loading: Report = fresh.start(paths: [path], scene: nil, view: nil)
        if loading.failure == nil {
            session = fresh
            watcher = SourceWatcher(session.project)
        }
        report.failure = loading.failure
        report.blocks += [.blank, .verbatim(Markup("── Your turn ──", .accent))]
        // The task comes last, where long source cannot push it off the screen.
        if !isResumed { report.blocks += Narration.listing(of: exercise.source) + [.blank] }
        report.blocks += Narration.blocks(of: exercise.task)
        report.say(
            """
            \(isResumed ? "Your earlier work is" : "It is") in \(path, .place), and each save is checked. \
            Type \(typed: "edit"), \(typed: "check"), \(typed: "hint") or any other command.
            """)
    }
}
