import ReflowInterpreter
import ReflowLayout
import ReflowViews

extension Commands {
    static let state: [Command<Session>] = [set, unset, variables, grid, columns]

    private static let variableName: Parameter = Parameter.word("NAME").suggesting {
        $0.state.stage.variables.map(\.name)
    }

    private static let set: Command<Session> = Command(
        "set", [variableName, .code("VALUE")], group: .state, summary: "Change a property to a Swift expression",
        help: "A bare name prefers @State, outermost first. State is written once, so a later `tap` can change it; "
            + "any other property stays pinned until `unset`.",
        examples: ["set isWide false", "set Card.spacing 24", "set model.user.name \"Maximiliane\""]
    ) { session, arguments, report in
        var value: Word = arguments[1]
        if value.text.hasPrefix("=") { value.text = value.text.dropFirst().trimmed }
        try session.set(arguments[0], to: value, arguments, &report)
    }

    private static let unset: Command<Session> = Command(
        "unset", [variableName], group: .state, summary: "Give a property back to the source",
        examples: ["unset spacing"]
    ) { session, arguments, report in
        _ = try session.requireShown()
        do throws(StageError) {
            try session.state.stage.unset(arguments[0].text)
        } catch {
            throw Session.explain(error, name: arguments[0], value: arguments[0])
        }
        try session.settleState(arguments, &report) { _ in "the source's own value gives the same frames." }
    }

    private static let variables: Command<Session> = Command(
        "state", group: .state, summary: "List what `set` can change, with its values"
    ) { session, _, report in
        _ = try session.requireShown()
        let variables: [Variable] = session.state.stage.variables
        for group in variables.grouped(by: \.owner) {
            let count: Int = group[0].instanceCount
            report.say("\(group[0].owner, .name)\(count > 1 ? "  first of \(count)" : "", .faint)")
            let rows: [[Markup]] = group.map { variable in
                let kind: String = [.state: "@State", .pinned: "pinned", .sample: "sample value"][variable.kind] ?? ""
                let note = Markup(kind, variable.kind == .state ? .faint : .caution)
                return [
                    Markup(variable.name, .code),
                    Markup.joining([Markup(variable.value.shortened(to: 48)), note], with: "  "),
                ]
            }
            report.blocks.append(.table(rows, indent: 2))
        }
        if variables.isEmpty { report.say("The views on show have no properties to set.") }
        let records: [Datum] = variables.map {
            .record([
                "name": .text($0.name), "owner": .text($0.owner), "type": .text($0.typeName), "value": .text($0.value),
                "kind": .text(String(describing: $0.kind)),
            ])
        }
        report.data.append(("state", .list(records)))
    }

    private static let grid: Command<Session> = Command(
        "grid", [.onOrOff], group: .state, summary: "Switch between list and grid",
        help: "This is `set isGrid`. Where the source has no such switch, `off` collapses each lazy grid to one column "
            + "and `on` restores it.",
        examples: ["grid on"]
    ) { session, arguments, report in
        let isOn: Bool = arguments[0].text == "on"
        if session.state.stage.variables.contains(where: { $0.name == "isGrid" }) {
            return try session.set(Word("isGrid"), to: Word(String(isOn)), arguments, &report)
        }
        let hasGrid: Bool = try session.requireShown().hasLazyGrid
        session.state.stage.overrides.collapsesGrids = !isOn
        try session.settleState(arguments, &report) { _ in
            guard hasGrid else { return "the source has no \("isGrid", .code) and no lazy grid." }
            return isOn ? "the grid is on already." : "the grid has one column already."
        }
    }

    private static let columns: Command<Session> = Command(
        "columns", [.word("N|auto").suggesting { _ in ["auto"] }], group: .state,
        summary: "Set a grid's number of columns",
        help:
            "This is `set columns` where that is an Int. Otherwise each LazyVGrid gets N flexible columns. `auto` goes "
            + "back to the source's own.",
        examples: ["columns 3"]
    ) { session, arguments, report in
        let hasGrid: Bool = try session.requireShown().hasLazyGrid
        let word: Word = arguments[0]
        let count: Int? = Int(word.text)
        guard count != nil || word.text.folded == "auto" else { throw word.error("not a whole number or `auto`.") }
        let variables: [Variable] = session.state.stage.variables.filter { $0.name == "columns" }
        if let variable = variables.first(where: { $0.typeName == "Int" }) {
            let name: String = variables.allSatisfy { $0.typeName == "Int" } ? "columns" : variable.owner + ".columns"
            guard let count else {
                if variable.kind != .property { try session.state.stage.unset(name) }
                return try session.settleState(arguments, &report) { _ in
                    "the source's own count gives the same frames."
                }
            }
            try session.set(Word(name), to: Word(String(count), range: word.range), arguments, &report)
            return noteClamp(of: count, &report)
        }
        if let count, !(1...1000).contains(count) { throw word.error("out of range. N runs from 1 to 1000.") }
        session.state.stage.overrides.columnCount = count
        try session.settleState(arguments, &report) { session in
            guard hasGrid else { return "the source has no \("columns", .code) and no LazyVGrid." }
            let isOff: Bool = session.state.stage.overrides.collapsesGrids
            return isOff
                ? "the grid is off. \(typed: "grid on") shows the columns." : "the grid has those columns already."
        }
    }

    private static func noteClamp(of count: Int, _ report: inout Report) {
        for case .columnChange(_, let form) in report.events.map(\.kind).prefix(1) where form.tracks != count {
            report.say("\("columns", .code) is \(count), which the source turns into \(form.wording).")
        }
    }
}

extension NamedSnapshot {
    fileprivate var hasLazyGrid: Bool {
        shownIndices.contains { if case .lazyGrid = nodeKind(views[$0].node) { true } else { false } }
    }
}
