import ReflowFiles
import ReflowInterpreter
import ReflowViews

extension Session {
    mutating func set(_ name: Word, to value: Word, _ arguments: Arguments, _ report: inout Report) throws {
        _ = try requireShown()
        guard !name.text.contains("[") else {
            throw name.error("a name cannot hold a subscript. Set the whole collection instead.")
        }
        let earlier: [Variable] = state.stage.variables
        let variable: Variable
        do {
            variable = try state.stage.set(name.text, to: value.text)
        } catch {
            throw Self.explain(error, name: name, value: value)
        }
        try settleState(arguments, &report) { session in
            let isIt: (Variable) -> Bool = { $0.name == variable.name && $0.owner == variable.owner }
            let now: String = (session.state.stage.variables.first(where: isIt) ?? variable).value
            let shortened: String = now.shortened(to: 40)
            if !name.text.contains("."), earlier.first(where: isIt)?.value == now {
                return "\(variable.name, .code) is \(shortened) as before."
            }
            return "\(name.text, .code) is now \(shortened), but \(session.blocker(of: variable))"
        }
    }

    /// Puts the caret under the name or the value, whichever the stage refused.
    static func explain(_ error: StageError, name: Word, value: Word) -> CommandError {
        if !error.candidates.isEmpty {
            let names: [String] =
                error.candidates + error.candidates.compactMap { $0.split(separator: ".").last.map(String.init) }
            return name.unknown("property", among: names, otherwise: "`state` lists them.")
        }
        var failure = CommandError(error)
        if error.kind == .usage || error.kind == .syntax { failure = value.error(error.message) }
        return failure
    }

    /// What keeps a property from mattering: a condition on a line that mentions it.
    private func blocker(of variable: Variable) -> Markup {
        guard let shown else { return "nothing is on show." }
        let bodies: [BodyRecord] = shown.views.lazy.compactMap(\.body).prefix(50) + [shown.snapshot.outline.rootBody]
        var lines: [String: [String]] = [:]
        for record in bodies.flatMap(\.conditions) where !record.isWhole && !record.result {
            let place: Location = shown.snapshot.location(of: record.site.position)
            if lines[place.file] == nil { lines[place.file] = project.text(ofFile: place.file)?.sourceLines ?? [] }
            guard let line = lines[place.file]?.dropFirst(max(0, place.line - 1)).first,
                line.identifiers.contains(variable.name)
            else { continue }
            let way: Markup = record.site.text == "isGrid" ? " Try \(typed: "grid on")." : ""
            return "it goes unused while \(record.wording, .code), at \(place.wording, .place).\(way)"
        }
        return "it gives the same frames."
    }

}
