import ReflowFiles
import ReflowLayout
import ReflowRender
import ReflowSession

/// Computes all that a page of lessons shows, by running each script on a session of its own. It writes no file.
struct LessonPageBuilder {
    /// Close together where phones are.
    private static let widths: [Double] =
        Array(stride(from: 200, to: 440, by: 20)) + stride(from: 440, through: 1000, by: 80)
    private static let typeSizes: [TypeSize] = [.large, .xxxLarge, .accessibility3]
    /// How many views of one layout can be clicked.
    private static let targetLimit: Int = 40
    /// A layout with more views than this gets every fourth width.
    private static let viewLimit: Int = 300
    private static let stepLimit: Int = 2000

    private let empty: Session
    private let scripts: [Script]
    private var page: LessonPage

    /// Each word is a script, a folder of them, or `course`.
    init(_ words: [Word], in session: Session) throws {
        empty = session.fresh
        var files: [TextFile] = []
        for word in words {
            let path = session.resolve(path: word.text)
            if word.text == "course", FileStatus(path) == nil {
                files += Course.lessons.map { TextFile(path: $0.name + ".reflow", text: $0.text) }
            } else if FileStatus(path)?.kind == .folder {
                let names = try Disk.names(in: path).filter { Path.fileExtension(of: $0) == "reflow" }
                guard !names.isEmpty else { throw word.error("this folder holds no .reflow script.") }
                // `2-stacks` comes before `10-grids`.
                let ordered = names.sorted {
                    (Int($0.prefix(while: \.isNumber)) ?? .max, $0) < (Int($1.prefix(while: \.isNumber)) ?? .max, $1)
                }
                files += try ordered.map { try TextFile.read(Path.join(path, $0)) }
            } else {
                files.append(try TextFile.read(path))
            }
        }
        scripts = try files.map { try Script($0) }
        page = LessonPage(title: scripts.count == 1 ? Self.title(of: scripts[0]) : "Lessons in layout")
    }

    mutating func document() throws -> String {
        guard scripts.reduce(0, { $0 + $1.steps.count { $0.commandName != "expect" } }) <= Self.stepLimit else {
            throw CommandError("one page holds at most \(Self.stepLimit) lines of script. Export fewer at a time.")
        }
        for (index, script) in scripts.enumerated() {
            empty.configuration.progress?(index, scripts.count)
            let steps = try steps(of: script) + (Exercise(in: script).map { [try step(of: $0, in: script)] } ?? [])
            guard !steps.isEmpty else { throw script.error("there is nothing to show in this script.", at: 1) }
            page.add(chapter: .record(["title": .text(Self.title(of: script)), "steps": .list(steps)]))
        }
        return page.document
    }

    /// A first comment that stands alone, or else the file's name.
    private static func title(of script: Script) -> String {
        let narration = script.steps.first?.narration ?? []
        return narration.count > 1 && narration[1].trimmed.isEmpty ? narration[0] : Path.stem(of: script.file.path)
    }

    private static func list(_ lines: some Sequence<String>) -> Datum { .list(lines.map(Datum.text)) }

    private mutating func steps(of script: Script) throws -> [Datum] {
        var session = empty
        session.configuration.progress = nil
        session.configuration.baseFolder =
            Path.folder(of: script.file.path) == "." ? "" : Path.folder(of: script.file.path)
        _ = session.start(paths: [], scene: Scene.welcome.name, view: nil)
        let slides = try Slide.all(in: script)
        var before: Datum = slides.first?.questions.isEmpty == false ? try slider(from: session) : .null
        var steps: [Datum] = []
        for slide in slides {
            let earlierCode = slide.questions.isEmpty ? [] : SlideCode.blocks(in: session)
            let reports = try run(slide, of: script, in: &session)
            let hasChanged = reports.contains { $0.change?.isEmpty == false }
            let after = hasChanged ? try slider(from: session) : before
            let opensSource = reports.contains { $0.change != nil && $0.change?.before == nil }
            let code = opensSource && slide.questions.isEmpty ? SlideCode.blocks(in: session) : earlierCode
            let output = reports.filter { $0.command != "swift" }.flatMap {
                ["› " + $0.command] + TextRenderer().lines(of: $0)
            }
            steps.append(
                .record([
                    "title": .text(slide.title),
                    "narration": Self.list(slide.narration.drop { $0 == Self.title(of: script) }),
                    "code": .text(slide.source?.trimmed ?? code.flatMap(\.plainLines).joined(separator: "\n")),
                    "questions": Self.list(slide.questions), "answer": slide.answer?.datum ?? .null,
                    "explanation": Self.list(slide.explanation), "output": .text(output.joined(separator: "\n")),
                    "before": before, "after": after,
                ]))
            before = after
        }
        return steps
    }

    /// The shell's own commands draw or write, and have nothing to add to a page.
    private func run(_ slide: Slide, of script: Script, in session: inout Session) throws(CommandError) -> [Report] {
        var reports: [Report] = []
        for action in slide.actions {
            if case .command(let command) = action,
                case let name = CommandText.name(of: session.command(meantBy: command) ?? command)
            {
                guard name != "run" else {
                    throw script.error("a page cannot follow `run`. Name that script too.", at: slide.line)
                }
                if Shell.commands.first(named: name) != nil { continue }
            }
            let report = session.perform(action)
            if let failure = report.failure {
                throw failure.kind == .interrupted
                    ? failure : script.error(failure.message, at: slide.line, kind: failure.kind)
            }
            reports.append(report)
        }
        return reports
    }

    /// Its pictures start where the first check fails.
    private mutating func step(of exercise: Exercise, in script: Script) throws -> Datum {
        let isBuiltIn =
            Course.lessons.contains { $0.name + ".reflow" == script.file.path } && FileStatus(script.file.path) == nil
        let lesson = isBuiltIn ? Path.stem(of: script.file.path) : Path.name(of: script.file.path)
        var (given, goal) = (empty, empty)
        _ = (given.paste(exercise.given.text), goal.paste(exercise.solution.text))
        for command in try Judge(exercise, in: empty).verdict(on: given).firstFailure?.commands ?? [] {
            _ = (given.run(command), goal.run(command))
        }
        let (before, after) = (try slider(from: given), try slider(from: goal))
        return .record([
            "title": .text("Your turn"), "narration": Self.list(exercise.task), "code": .text(exercise.given.text),
            "hints": Self.list(exercise.hints), "explanation": Self.list(exercise.explanation),
            "command": .text("reflow learn " + CommandText.quoted(lesson)), "solution": .text(exercise.solution.text),
            "before": before, "after": after,
        ])
    }

    private mutating func slider(from start: Session) throws(CommandError) -> Datum {
        guard let shown = start.shown else { return .null }
        let (width, typeSize) = (start.environment.size.width, start.environment.traits.typeSize)
        let widths = Self.widths.enumerated().filter {
            shown.views.count <= Self.viewLimit || $0.offset.isMultiple(of: 4)
        }.map(\.element)
        var frames: [Datum] = []
        for size in TypeSize.allCases where Self.typeSizes.contains(size) || size == typeSize {
            guard let sized = try? start.trying({ $0.traits.typeSize = size }) else { continue }
            for other in Set(widths + [width]).sorted() {
                guard !empty.configuration.interruption.isRequested else { throw .interrupted }
                guard let session = try? sized.trying({ $0.size.width = other }), let shown = session.shown
                else { continue }
                let picture = Picture(shown, in: session.environment)
                frames.append(
                    page.frame(
                        of: picture, targets: Self.targets(in: session), isFirst: other == width && size == typeSize))
            }
        }
        return page.add(slider: frames)
    }

    /// Outer views come first, so that inner ones lie on top of them.
    private static func targets(in session: Session) -> [LessonPage.ClickTarget] {
        guard let shown = session.shown else { return [] }
        let window = session.environment.bounds
        return shown.shownIndices.lazy.filter { !shown.views[$0].isImplicit && shown.views[$0].attachment == .content }
            .compactMap { index in shown.frame(of: index).intersection(window).map { (index, $0) } }
            .prefix(targetLimit).map { index, frame in
                let why = (try? session.explanation(ofView: index)).map(TextRenderer(width: 72).lines)
                return (shown.name(of: index), frame, why ?? [])
            }
    }
}
