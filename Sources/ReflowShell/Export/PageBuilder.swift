import ReflowFiles
import ReflowInterpreter
import ReflowLayout
import ReflowRender
import ReflowSession

/// Computes everything that an exported page shows, by replaying the layout session on a copy.
struct PageBuilder {
    private typealias Moment = (report: Report, session: Session, state: Int)

    private static let stepLimit: Int = 100
    /// The slider works for this many states of the app, counted from the last.
    private static let stateLimit: Int = 5
    /// How many views are laid out in all, which bounds the page's size and the time to write it.
    private static let viewBudget: Int = 60_000
    private static let breakpointLimit: Int = 24

    /// The layout session as it is now.
    private let current: Session

    private let artwork: Artwork

    init(session: Session, artwork: Artwork) {
        self.artwork = artwork
        current = session
    }

    func page() throws -> Page {
        var page = Page(title: current.root?.name ?? "reflow", artwork: artwork)
        let moments: [Moment] = try replay()
        let states: [Int] = Array(Set(moments.map(\.state)).sorted().suffix(Self.stateLimit))
        for state in states {
            let alike: [Session] = moments.filter { $0.state == state }.map(\.session)
            page.sliders.append(try slider(for: alike, oneOf: states.count, in: &page))
        }
        for (report, session, state) in moments {
            guard let shown = session.shown else { continue }
            let frame: Int = page.add(Picture(shown, in: session.environment))
            let output: [String] = TextRenderer(width: 200).lines(of: report)
            page.steps.append(
                Page.Step(command: report.command, output: output, frame: frame, slider: states.firstIndex(of: state)))
        }
        page.sources = page.paths.compactMap { path in
            moments.reversed().lazy.compactMap { $0.session.project.text(ofFile: path) }.first.map { (path, $0) }
        }
        return page
    }

    /// The session after each step. Steps that differ only in width and type size share a state.
    private func replay() throws -> [Moment] {
        var session: Session = current.fresh
        session.configuration.baseFolder = ""
        session.configuration.progress = nil
        let text: String = current.script(relativeTo: ".").joined(separator: "\n")
        var moments: [Moment] = []
        var state: Int = 0
        for action in try Script(TextFile(path: "script", text: text)).steps.flatMap(\.actions) {
            let report: Report = session.perform(action)
            if report.failure?.kind == .interrupted { throw CommandError.interrupted }
            if !["width", "type"].contains(CommandText.name(of: report.command)) { state += 1 }
            guard report.failure == nil, session.root != nil else { continue }
            moments = moments.suffix(Self.stepLimit - 1) + [(report, session, state)]
        }
        // Files may have changed on disk since they were loaded, and the page has to end on what is on show.
        guard moments.isEmpty || Self.frames(of: session) != Self.frames(of: current) else { return moments }
        return [(Report(command: "now", environment: current.environment), current, 0)]
    }

    private static func frames(of session: Session) -> [Rect?]? { session.shown?.snapshot.placements.map { $0?.frame } }

    private func slider(for sessions: [Session], oneOf count: Int, in page: inout Page) throws -> Page.Slider {
        var slider = Page.Slider()
        guard let session = sessions.last else { return slider }
        let visited: [Double] = sessions.map(\.environment.size.width)
        let least: Double = min(200, visited.min() ?? 200)
        let most: Double = max(1100, visited.max() ?? 0)
        let sizes: Int = TypeSize.allCases.count
        let affordable: Int = Self.viewBudget / count / sizes / max(1, session.shown?.views.count ?? 1)
        let gap: Double = max(10, ((most - least) / Double(max(1, affordable)) / 10).rounded(.up) * 10)
        for typeSize in TypeSize.allCases {
            current.configuration.progress?(page.sliders.count * sizes + typeSize.index, count * sizes)
            var row = Page.Slider.Row()
            let sized: Session? = try? session.trying { $0.traits.typeSize = typeSize }
            // Closing in on the changes of a very large view would take longer than all its frames.
            let growth = affordable < 8 ? nil : try? sized?.growth(through: least...most, stride: gap)
            row.breakpoints = Array(growth?.breakpoints.prefix(Self.breakpointLimit) ?? [])
            let known = Dictionary((growth?.layouts ?? []).map { ($0.environment.size.width, $0) }) { $1 }
            let strides: [Double] = growth == nil ? stride(from: least, to: most, by: gap) + [most] : Array(known.keys)
            let edges: [Double] = row.breakpoints.flatMap { [max(least, $0.at - 1), $0.at] }
            for width in Set(strides + visited + edges).sorted() {
                guard !current.configuration.interruption.isRequested else { throw CommandError.interrupted }
                guard var environment = sized?.environment else { continue }
                environment.size.width = width
                // A width at which the source traps has no frame, and the slider passes over it.
                guard let shown = try? known[width] ?? sized?.layout(in: environment) else { continue }
                row.frames.append((width, page.add(Picture(shown, in: environment))))
            }
            slider.rows.append(row)
        }
        return slider
    }
}
