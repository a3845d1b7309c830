import ReflowViews

/// Everything that was guessed or left out for the view on show.
struct Diagnosis {
    struct Entry: Sendable {
        let message: String
        let advice: String
        var location: Location?
        /// What it has in common with other views' entries, if that is not its message.
        var cause: String?
    }

    private(set) var entries: [Entry]

    init(_ session: Session) throws(CommandError) {
        let shown: NamedSnapshot = try session.requireShown()
        let project: Project = session.project
        let omissions: [Warning] = project.checkMembers().filter { omission in
            !shown.snapshot.warnings.contains { $0.location == omission.location }
        }
        entries = (shown.snapshot.warnings.filter(\.isReliedOn) + project.warnings + omissions).distinct.map {
            Entry(message: $0.message, advice: $0.advice, location: $0.location)
        }
        for request in session.state.stage.waits.filter({ $0.cause == .network }).grouped(by: \.location).map({ $0[0] })
        {
            entries.append(
                Entry(
                    message: "this \(request.name) waits for the network, which never answers here",
                    advice: session.advice(on: request, in: shown), location: request.location))
        }
        let estimated: [Int] = shown.shownIndices.filter { index in
            shown.isEstimated(index) && ![.placeholder, .spacer, .shape].contains(shown.views[index].role)
                && !(index + 1..<shown.views[index].end).contains(where: shown.isEstimated)
        }
        for group in estimated.grouped(by: { shown.views[$0].role }) {
            let names: [String] = group.map { shown.views[$0].text?.shortened(to: 24) ?? shown.views[$0].kind }.distinct
            entries.append(
                Entry(
                    message: "the size of \(names.listed(limit: 4)) is an estimate, marked ≈",
                    advice: "A `.frame` around it makes what lies outside exact.",
                    location: shown.location(of: group[0]),
                    cause: "sizes of \(shown.views[group[0]].kind) views are estimates"))
        }
        if session.environment.hasEstimatedSizeClass, shown.snapshot.outline.readsHorizontalSizeClass {
            entries.append(
                Entry(
                    message: "the size class of a free-form window is an estimate",
                    advice: "Pin it with `sizeclass`, or pick a `device`."))
        }
    }

    func tell(_ report: inout Report) {
        if entries.isEmpty { report.say("\("Nothing was guessed", .good) for this view.") }
        for entry in entries {
            let place = Markup(entry.location?.wording ?? "", .place)
            report.blocks.append(
                .item(
                    label: Markup("•", .caution),
                    Markup.joining([place, Markup(quotingCode: entry.message)], with: "  ")))
            if !entry.advice.isEmpty { report.blocks.append(.paragraph(Markup(quotingCode: entry.advice), indent: 2)) }
        }
        let records: [Datum] = entries.map {
            .record([
                "file": $0.location.map { .text($0.file) } ?? .null,
                "line": $0.location.map { .count($0.line) } ?? .null,
                "message": .text($0.message), "advice": .text($0.advice),
            ])
        }
        report.data.append(("guesses", .list(records)))
    }
}
