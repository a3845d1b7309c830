import ReflowInterpreter
import ReflowViews

/// The guesses and failures of all previews, ranked by how many previews each one spoils.
struct ProjectDiagnosis {
    private struct Cause {
        let message: String
        let location: Location?
        var previews: [String] = []
    }

    private struct Outcome: Sendable {
        let name: String
        var causes: [Diagnosis.Entry] = []
        var isLaidOut: Bool = true
        var hasContent: Bool = false
    }

    private static let listedCauses: Int = 25

    private let outcomes: [Outcome]
    private var causes: [Cause] = []

    init(_ session: Session) throws(CommandError) {
        let results: [Outcome?] = LargeStack.mapConcurrently(session.project.previews) {
            Self.outcome(of: $0, in: session)
        }
        outcomes = results.compactMap { $0 }
        guard outcomes.count == results.count else { throw .interrupted }
        var places: [String: Int] = [:]
        for outcome in outcomes {
            for entry in outcome.causes {
                let message: String = entry.cause ?? entry.message
                let place: Int = places[message] ?? causes.count
                if places.updateValue(place, forKey: message) == nil {
                    causes.append(Cause(message: message, location: entry.location))
                }
                if causes[place].previews.last != outcome.name { causes[place].previews.append(outcome.name) }
            }
        }
        causes.sort { $0.previews.count > $1.previews.count }
    }

    func tell(_ report: inout Report) {
        guard !outcomes.isEmpty else { return report.say("There are no previews.") }
        let rows: [[Markup]] = causes.prefix(Self.listedCauses).map {
            [
                Markup("\($0.previews.count)", .caution), Markup($0.location?.wording ?? "", .place),
                Markup(quotingCode: $0.message),
            ]
        }
        if !rows.isEmpty { report.blocks.append(.table(rows)) }
        if causes.count > rows.count {
            report.say("And \(causes.count - rows.count) more, which \(typed: "--json") lists.")
        }
        let (clean, shown) = (outcomes.count(where: \.causes.isEmpty), outcomes.count(where: \.hasContent))
        let failed: Int = outcomes.count { !$0.isLaidOut }
        report.say(
            "\(outcomes.count.counting("preview")): \(shown) with content, \(clean) with no guess, \(failed) not laid out."
        )
        let ranked: [Datum] = causes.map {
            .record([
                "file": $0.location.map { .text($0.file) } ?? .null,
                "line": $0.location.map { .count($0.line) } ?? .null,
                "message": .text($0.message), "previews": .list($0.previews.map(Datum.text)),
            ])
        }
        report.data.append(("causes", .list(ranked)))
        report.data.append(("blank", .list(outcomes.filter { !$0.hasContent }.map { .text($0.name) })))
    }

    /// Nil when it was interrupted.
    private static func outcome(of root: Root, in session: Session) -> Outcome? {
        var (copy, outcome) = (session, Outcome(name: root.name))
        var unseen = Report(command: "", environment: session.environment)
        do {
            try copy.show(root, of: session.project, saving: .view(""), &unseen)
            let shown: NamedSnapshot = try copy.requireShown()
            outcome.causes = try Diagnosis(copy).entries
            outcome.hasContent = shown.shownIndices.contains { [.text, .image, .shape].contains(shown.views[$0].role) }
        } catch {
            let failure = CommandError(error)
            guard failure.kind != .interrupted else { return nil }
            outcome.isLaidOut = false
            outcome.causes = [
                Diagnosis.Entry(message: "fails: " + failure.message, advice: "", location: failure.location)
            ]
        }
        return outcome
    }
}
