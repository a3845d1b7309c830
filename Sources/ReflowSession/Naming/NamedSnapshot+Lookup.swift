import ReflowViews

extension NamedSnapshot {
    /// The names worth offering to Tab, the notable ones first.
    var suggestedNames: [String] {
        let indices: [Int] = shownIndices.filter { !views[$0].isImplicit }
        return (indices.filter(isNotable) + indices.filter { !isNotable($0) }).map(name)
    }

    /// The first view with that name, or else with that id, text or type, in any case.
    func view(calledExactly name: String) -> Int? {
        let indices: [Int] = shownIndices
        let names: [String] = names.names
        let lowered: String = name.lowercased()
        let views: [ViewRecord] = views
        let tests: [(Int) -> Bool] = [
            { names[$0] == name },
            { views[$0].modifiers.contains { $0.id == name } },
            { views[$0].id != nil && self.frameEntries(of: $0).contains { $0.name == name } },
            { names[$0].lowercased() == lowered },
            { views[$0].text?.lowercased() == lowered },
            { views[$0].kind.lowercased() == lowered && !views[$0].isImplicit },
        ]
        return tests.lazy.compactMap { indices.first(where: $0) }.first
    }

    /// Also takes the start of a text, and a name from an earlier report.
    func view(named word: Word) throws(CommandError) -> Int {
        let lowered: String = word.text.lowercased()
        if let exact = view(calledExactly: word.text) { return exact }
        if lowered.count >= 3,
            let start = shownIndices.first(where: { views[$0].text?.lowercased().hasPrefix(lowered) == true })
        {
            return start
        }
        if let renamed = view(formerlyCalled: word.text) { return renamed }
        throw word.unknown("view on show", among: suggestedNames, otherwise: "`tree` lists them.")
    }
}
