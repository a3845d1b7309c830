import ReflowLayout
import ReflowViews

/// Walks a copy of the session along a dimension, a point at a time, and pixel by pixel wherever anything changes.
struct Sweeper {
    /// What one walk saw.
    private struct Walk: Sendable {
        var probe: Probe
        var prints: [Fingerprint] = []
        var layouts: [NamedSnapshot] = []
        var breakpoints: [Breakpoint] = []
        var presenceChanges: [(at: Double, wording: String)] = []
        /// Whether layout wrote state, without which the direction cannot matter.
        var hasFeedback: Bool = false
    }

    private static let strideBack: Int = 48
    private let start: Probe
    private let dimension: Sweep.Dimension
    private let workers: Workers
    private let stops: [Double]
    private var keepsLayouts: Bool = false

    init(_ session: Session, _ dimension: Sweep.Dimension, stride step: Double = 1) throws(CommandError) {
        start = try Probe(session)
        self.dimension = dimension
        workers = Workers(progress: session.configuration.progress)
        let range: ClosedRange<Double> = dimension.range
        let inner: [Double] = Array(
            stride(from: range.lowerBound.rounded(.down) + step, to: range.upperBound, by: step))
        stops = [range.lowerBound] + inner + (range.upperBound > range.lowerBound ? [range.upperBound] : [])
    }

    func sweep() throws(CommandError) -> Sweep {
        var bottom: Probe = start
        try bottom.move(to: environment(at: stops[0]))
        let growing: Walk = try grow(from: bottom)
        var sweep = Sweep(
            dimension: dimension, breakpoints: growing.breakpoints, presenceChanges: growing.presenceChanges)
        guard growing.hasFeedback, try !shrinksAlike(growing) else { return sweep }
        let shrinking: [Breakpoint] = try walk(stops.reversed(), from: growing.probe).breakpoints
        for index in sweep.breakpoints.indices
        where !shrinking.contains(where: { $0.mirrors(sweep.breakpoints[index]) }) {
            sweep.breakpoints[index].direction = .growing
        }
        for breakpoint in shrinking where !growing.breakpoints.contains(where: breakpoint.mirrors) {
            sweep.breakpoints.append(Breakpoint(at: breakpoint.at, events: breakpoint.events, direction: .shrinking))
        }
        sweep.breakpoints.sort { $0.at < $1.at }
        return sweep
    }

    /// The way up alone, with the layout at each stop.
    func growth() throws(CommandError) -> (breakpoints: [Breakpoint], layouts: [NamedSnapshot]) {
        var keeping: Sweeper = self
        keeping.keepsLayouts = true
        let walk: Walk = try keeping.walk(stops, from: start)
        return (walk.breakpoints, walk.layouts)
    }

    /// Shares the range among the cores. If a piece does not start as the one before it ended, the path matters.
    private func grow(from bottom: Probe) throws(CommandError) -> Walk {
        let length: Int = max(100, stops.count / 40)
        let starts: [Int] = Array(stride(from: 0, to: max(1, stops.count - 1), by: length))
        let pieces: [Walk] = try workers.map(starts.count) { piece throws(CommandError) in
            try walk(Array(stops[starts[piece]...].prefix(length + 1)), from: bottom)
        }
        var whole: Walk = pieces[0]
        for piece in pieces.dropFirst() {
            guard piece.prints.first == whole.prints.last else { return try walk(stops, from: bottom) }
            whole.probe = piece.probe
            whole.prints += piece.prints.dropFirst()
            whole.layouts += piece.layouts.dropFirst()
            whole.breakpoints += piece.breakpoints
            whole.presenceChanges += piece.presenceChanges
            whole.hasFeedback = whole.hasFeedback || piece.hasFeedback
        }
        return whole
    }

    /// Comes down in long strides, and by single points past each change, comparing with the way up.
    private func shrinksAlike(_ growing: Walk) throws(CommandError) -> Bool {
        var probe: Probe = growing.probe
        let prints: [Fingerprint] = growing.prints
        for index in stops.indices.reversed() {
            let isEdge: Bool = prints[max(0, index - 1)] != prints[min(stops.count - 1, index + 1)]
            guard isEdge || index % Self.strideBack == 0 else { continue }
            guard Fingerprint(try probe.move(to: environment(at: stops[index]))).looksLike(prints[index]) else {
                return false
            }
        }
        return true
    }

    private func walk(_ values: [Double], from origin: Probe) throws(CommandError) -> Walk {
        var walk = Walk(probe: origin)
        for (index, value) in values.enumerated() {
            let earlier: Probe = walk.probe
            let shown: NamedSnapshot = try walk.probe.move(to: environment(at: value))
            var print = Fingerprint(shown)
            walk.hasFeedback = walk.hasFeedback || !shown.snapshot.writes.isEmpty
            if let last = walk.prints.last, last != print {
                walk.probe = earlier
                print = try close(in: &walk, from: values[index - 1], to: value, startingAs: last)
            }
            walk.prints.append(print)
            if keepsLayouts { walk.layouts.append(walk.probe.shown) }
        }
        return walk
    }

    /// Halves a stride in which something changes, down to a point.
    private func close(in walk: inout Walk, from origin: Double, to goal: Double, startingAs first: Fingerprint)
        throws(CommandError) -> Fingerprint
    {
        guard abs(goal - origin) >= 2 else { return try creep(&walk, from: origin, to: goal, startingAs: first) }
        let middle: Double = ((origin + goal) / 2).rounded()
        var print: Fingerprint = first
        for (from, to) in [(origin, middle), (middle, goal)] {
            let earlier: Probe = walk.probe
            guard Fingerprint(try walk.probe.move(to: environment(at: to))) != print else { continue }
            walk.probe = earlier
            print = try close(in: &walk, from: from, to: to, startingAs: print)
        }
        return print
    }

    private func creep(_ walk: inout Walk, from origin: Double, to goal: Double, startingAs first: Fingerprint)
        throws(CommandError) -> Fingerprint
    {
        var (value, print): (Double, Fingerprint) = (origin, first)
        for next in pixels(from: origin, to: goal) + [goal] {
            let before: NamedSnapshot = walk.probe.shown
            let after: NamedSnapshot = try walk.probe.move(to: environment(at: next))
            let nextPrint = Fingerprint(after)
            if !nextPrint.looksLike(print) {
                let change = Change(from: before, to: after)
                // A loop is an event of each snapshot that has it, and a breakpoint only where it starts.
                let events: [Event] = Array(
                    change.events.dropFirst(before.snapshot.loop != nil && after.snapshot.loop != nil ? 1 : 0))
                if !events.isEmpty {
                    walk.breakpoints.append(Breakpoint(at: max(value, next), events: events))
                } else if let wording = change.presenceWording {
                    walk.presenceChanges.append((max(value, next), wording))
                }
            }
            (value, print) = (next, nextPrint)
        }
        return print
    }

    /// The pixel boundaries strictly between two values, in the order of travel.
    private func pixels(from origin: Double, to goal: Double) -> [Double] {
        guard case .length = dimension else { return [] }
        let scale: Double = start.shown.environment.traits.scale
        let first: Double = (min(origin, goal) * scale + 1e-6).rounded(.down) + 1
        let values: [Double] = stride(from: first, to: max(origin, goal) * scale - 1e-6, by: 1).map { $0 / scale }
        return origin < goal ? values : values.reversed()
    }

    private func environment(at value: Double) -> Environment {
        var environment: Environment = start.shown.environment
        if case .length(let axis, _) = dimension { environment.size[axis] = value }
        if let size = dimension.typeSize(at: value) { environment.traits.typeSize = size }
        return environment
    }
}

extension Breakpoint {
    /// Whether the same views change at the same value in both.
    fileprivate func mirrors(_ other: Breakpoint) -> Bool {
        at == other.at && !Set(events.map(\.titles.json)).isDisjoint(with: other.events.map(\.titles.json))
    }
}
