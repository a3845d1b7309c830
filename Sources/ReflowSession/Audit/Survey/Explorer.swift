import ReflowInterpreter
import ReflowViews

/// Taps and waits as a person would, to find the sheets, tabs, pages and pushed screens behind a view.
struct Explorer {
    private static let visitLimit: Int = 12
    private static let depthLimit: Int = 3
    private static let tapLimit: Int = 40
    /// The rows of one `ForEach` seldom lead to more screens than this.
    private static let rowLimit: Int = 8
    /// How long a view gets to load its content, in seconds.
    private static let patience: Double = 5

    private(set) var visits: [Visit]
    /// The routes that lead to a screen past the limits, or to one that cannot be laid out.
    private(set) var unvisited: [String] = []
    /// Traps that only waiting leads to.
    private(set) var crashes: [Audit.Crash] = []
    private var seenSource: Set<SourcePosition> = []
    private var seenTexts: Set<String> = []

    init(from start: Session) throws(CommandError) {
        let session = try start.withShortLists()
        visits = [Visit(session)]
        note(try session.requireShown())
        var next = 0
        while next < visits.count {
            try wait(in: visits[next])
            try explore(visits[next])
            next += 1
        }
    }

    private mutating func wait(in visit: Visit) throws(CommandError) {
        let command = "wait \(Self.patience.literal())"
        guard visit.route.last != command, visits.count < Self.visitLimit,
            visit.session.state.stage.waits.contains(where: { $0.isDue(within: Self.patience) })
        else { return }
        do {
            let later = try visit.following(command)
            guard let after = later.session.shown, let before = visit.session.shown,
                TrialResult([], in: after).layout != TrialResult([], in: before).layout || after.texts != before.texts
            else { return }
            note(after)
            visits.append(later)
        } catch {
            let failure = CommandError(error)
            guard failure.kind != .interrupted else { throw failure }
            let way = [visit.reproduction(of: Way(stops: [])), command].filter { !$0.isEmpty }
            crashes.append(
                Audit.Crash(
                    message: failure.message, location: failure.location, environmentCount: 1,
                    reproduce: way.joined(separator: "; ")))
        }
    }

    private mutating func explore(_ visit: Visit) throws(CommandError) {
        let shown = try visit.session.requireShown()
        // A menu's and a picker's screens are the system's.
        let controls = shown.views.indices.filter {
            let view = shown.views[$0]
            return view.isTappable && shown.isVisible($0) && view.builtIn != .menu
                && (!view.isStockControl || view.builtIn == .tab)
        }
        let targets = controls.grouped { shown.views[$0].position }.flatMap { $0.prefix(Self.rowLimit) }
        for index in targets.prefix(Self.tapLimit) {
            let isTab = shown.views[index].builtIn == .tab
            try attempt(from: visit, isPage: isTab, "tap " + CommandText.quoted(shown.label(forTapping: index))) {
                try $0.tap(view: index)
            }
        }
        guard let pager = visit.session.state.stage.pager, visit.route.last?.hasPrefix("page ") != true else { return }
        for page in 0..<min(pager.count, Self.rowLimit) where page != pager.current {
            try attempt(from: visit, isPage: true, "page \(page + 1)") { try $0.turn(toPage: page) }
        }
    }

    private mutating func attempt(
        from visit: Visit, isPage: Bool, _ command: @autoclosure () -> String, _ action: (inout Stage) throws -> Void
    ) throws(CommandError) {
        if visit.session.configuration.interruption.isRequested { throw .interrupted }
        var stage = visit.session.state.stage
        // An action that fails, such as a link outside any stack, leads nowhere.
        guard (try? action(&stage)) != nil else { return }
        do {
            let after = NamedSnapshot(try stage.settle(), in: visit.session.environment)
            guard isNewScreen(after, from: visit.session.shown, isPage: isPage) else { return }
            note(after)
            if visits.count < Self.visitLimit, visit.route.count(where: { !$0.hasPrefix("wait ") }) < Self.depthLimit {
                return visits.append(try visit.following(command()))
            }
        } catch {
            if CommandError(error).kind == .interrupted { throw .interrupted }
        }
        unvisited.append((visit.route + [command()]).joined(separator: "; "))
    }

    private func isNewScreen(_ after: NamedSnapshot, from before: NamedSnapshot?, isPage: Bool) -> Bool {
        let parts = Self.parts(of: after)
        let newCount = parts.count { !seenSource.contains($0.position) }
        if isPage { return newCount > 0 || parts.contains { $0.text.map(seenTexts.contains) == false } }
        let goesDeeper = after.snapshot.outline.backDepth > before?.snapshot.outline.backDepth ?? 0
        return newCount > 0 && (goesDeeper || newCount * 2 >= parts.count)
    }

    private mutating func note(_ shown: NamedSnapshot) {
        let parts = Self.parts(of: shown)
        seenSource.formUnion(parts.map(\.position))
        seenTexts.formUnion(parts.compactMap(\.text))
    }

    private static func parts(of shown: NamedSnapshot) -> [ViewRecord] {
        shown.views.indices.filter { shown.isVisible($0) && !shown.views[$0].isImplicit }.map { shown.views[$0] }
    }
}

extension NamedSnapshot {
    /// Its text or its name, unless that is also the text of another control, which `tap` would prefer.
    fileprivate func label(forTapping index: Int) -> String {
        let own = index..<views[index].end
        let title = own.filter { views[$0].role == .text && isShown($0) }.compactMap { views[$0].text }.prefix(1)
        let candidates: [String] =
            title.filter { (1...30).contains($0.count) && !$0.contains(where: \.isNewline) }
            + own.filter(isShown).map(name(of:))
        return candidates.first { label in
            !views.indices.contains { other in
                other < index && isShown(other) && views[other].text == label
                    && ([other] + ancestors(of: other)).contains { views[$0].isTappable && $0 != index }
            }
        } ?? name(of: index)
    }
}

extension Session {
    /// A list of thousands would take all of an audit's time, for rows that the same source makes.
    fileprivate func withShortLists() throws(CommandError) -> Session {
        var session = self
        session.state.stage.overrides.shortensLongLists = true
        var probe = try Probe(session)
        try probe.move(to: environment)
        (session.state.stage, session.state.shown) = (probe.stage, probe.shown)
        return session
    }
}
