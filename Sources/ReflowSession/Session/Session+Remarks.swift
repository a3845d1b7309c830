import ReflowLayout
import ReflowViews

/// What a report says of a change besides its events and deltas.
extension Session {
    func remark(on change: Change, _ report: inout Report) {
        tellOutput(of: change.after, &report)
        tellSpill(in: change, &report)
    }

    private func tellOutput(of shown: NamedSnapshot, _ report: inout Report) {
        let output: [String] = shown.snapshot.output
        guard !output.isEmpty else { return }
        report.blocks += output.prefix(5).map { .item(label: Markup("print", .faint), Markup($0.shortened(to: 300))) }
        if output.count > 5 { report.say(Markup("      and \((output.count - 5).counting("more line"))", .faint)) }
        report.data.append(("output", .list(output.map(Datum.text))))
    }

    /// Content that no longer fits is the likeliest surprise, so the report points at it.
    private func tellSpill(in change: Change, _ report: inout Report) {
        func spills(_ shown: NamedSnapshot?, _ axis: Axis) -> Bool {
            guard let shown, !shown.views.isEmpty else { return false }
            return shown.frame(of: 0).size[axis] > shown.environment.size[axis] + 0.5
        }
        guard let axis = Axis.allCases.first(where: { spills(change.after, $0) }),
            change.before?.environment != environment || !spills(change.before, axis)
        else { return }
        let culprit: Int = change.after.culprit(within: 0, along: axis)
        let name: String = change.after.name(of: change.after.subject(of: culprit))
        let length: String = change.after.frame(of: 0).size[axis].points
        let room: String = environment.size[axis].points
        report.say(
            "\("The content is \(length) \(axis.adjective) in a window of \(room).", .caution) See \(typed: "why " + name)."
        )
    }
}
