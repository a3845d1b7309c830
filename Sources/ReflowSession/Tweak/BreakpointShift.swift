/// How an edit moved the widths at which the arrangement changes.
struct BreakpointShift {
    private struct Move {
        let from: Double?
        let to: Double?
        let what: String
    }

    private static let widths: Sweep.Dimension = .length(.horizontal, 100...1400)
    /// Changes are found to the pixel, but one that is undone within this many points is missed.
    private static let stride: Double = 10
    /// Beyond this, two sweeps would keep a person waiting.
    private static let viewLimit: Int = 1000
    private static let rowLimit: Int = 4

    private var moves: [Move] = []
    private var obstacle: String?

    init(from before: Session, to after: Session) throws(CommandError) {
        guard after.shown?.views.count ?? 0 <= Self.viewLimit else {
            obstacle = "there are over \(Self.viewLimit) views"
            return
        }
        do {
            var earlier = try Self.switches(in: before)
            for (at, event) in try Self.switches(in: after) {
                let match = earlier.firstIndex { $0.event.kind == event.kind && $0.event.view == event.view }
                moves.append(Move(from: match.map { earlier.remove(at: $0).at }, to: at, what: event.summary))
            }
            moves += earlier.map { Move(from: $0.at, to: nil, what: $0.event.summary) }
        } catch {
            guard error.kind != .interrupted else { throw error }
            obstacle = error.message
        }
    }

    func tell(_ report: inout Report) {
        if let obstacle {
            return report.say("Breakpoints were not compared: \(obstacle). See \(typed: "sweep width").")
        }
        let changed = moves.filter { $0.from != $0.to }
        let records: [Datum] = changed.map {
            .record([
                "from": $0.from.map(Datum.number) ?? .null, "to": $0.to.map(Datum.number) ?? .null,
                "what": .text($0.what),
            ])
        }
        report.data.append(("breakpointChanges", .list(records)))
        guard !changed.isEmpty else {
            let widths = moves.compactMap(\.to).map(Self.widths.wording).distinct
            if !widths.isEmpty { report.say("The breakpoints stay, at width \(widths.listed()).") }
            return
        }
        // Rows of one list move alike, and wide windows matter more than the very narrow ones.
        let rows = changed.grouped { [$0.from, $0.to] }.map { $0[0] }.sorted {
            $0.to ?? $0.from ?? 0 > $1.to ?? $1.from ?? 0
        }
        for move in rows.prefix(Self.rowLimit) {
            let (from, to) = (move.from.map(Self.widths.wording), move.to.map(Self.widths.wording))
            let shift = from.map { from in to.map { "\(from) → \($0)" } ?? "\(from) is gone" } ?? "\(to ?? "") is new"
            report.blocks.append(.item(label: Markup("breakpoint", .accent), "\(shift, .strong)  \(move.what)"))
        }
        if rows.count > Self.rowLimit {
            report.say("And \(rows.count - Self.rowLimit) more; see \(typed: "sweep width").")
        }
    }

    private static func switches(in session: Session) throws(CommandError) -> [(at: Double, event: Event)] {
        var quiet = session
        quiet.configuration.progress = nil
        return try Sweeper(quiet, widths, stride: stride).sweep().breakpoints.flatMap { breakpoint in
            breakpoint.events.filter { $0.sides != nil }.map { (breakpoint.at, $0) }
        }
    }
}
