import ReflowFiles
import ReflowSession

extension Shell {
    /// The names of the lessons that are done.
    var finishedLessons: [String] { progress?.lines ?? [] }

    private var progress: LineFile? { surroundings.stateFolder.map { LineFile(path: $0 + "/lessons", capacity: 1000) } }

    /// Presents a script from where it stands, and then sets its exercise if it has one.
    func begin(_ talk: Talk, report: inout Report) throws {
        guard runningScripts.isEmpty, !isPresenting else { throw CommandError("a script cannot present another.") }
        let exercise: Exercise? = try Exercise(in: talk.script)
        var presenter = Presenter(talk, in: self)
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

    func recordProgress(in lesson: String?) throws {
        guard let lesson, let progress, !progress.lines.contains(lesson) else { return }
        try progress.append(lesson)
    }
}
