import ReflowViews

extension Session {
    /// What `tap` can press, as Tab offers it.
    var tapLabels: [String] {
        guard let shown else { return [] }
        let tappable: [Int] = shown.shownIndices.filter { shown.views[$0].isTappable }
        return (tappable.map { shown.words(in: $0).first ?? shown.name(of: $0) } + state.stage.scene.menu.map(\.title))
            .distinct
    }

    /// Presses the control that the word names best, and returns its name.
    mutating func tap(_ word: Word, count: Int, _ report: inout Report) throws -> String {
        let shown: NamedSnapshot = try requireShown()
        let typed: String = word.text.loosened
        let menu: [MenuItem] = state.stage.scene.menu
        let exact: [Int] = shown.tapTargets {
            shown.views[$0].text?.loosened == typed || shown.views[$0].id == word.text
        }
        let named: [Int] = shown.tapTargets { shown.name(of: $0).loosened == typed }
        if exact.isEmpty, named.isEmpty, let item = menu.firstIndex(where: { $0.title.loosened == typed }) {
            try state.stage.run(menuItem: item)
            return menu[item].title
        }
        let partial: [Int] = shown.tapTargets {
            !typed.isEmpty && shown.views[$0].text?.loosened.includes(typed) == true
        }
        let former = shown.view(formerlyCalled: word.text)
        let matches: [Int] = [exact, named, partial, shown.tapTargets { $0 == former }].first { !$0.isEmpty } ?? []
        guard let target = matches.first else {
            let labels: [String] = tapLabels.map { $0.shortened(to: 30) }
            if shown.view(calledExactly: word.text) != nil {
                throw word.error("that view is disabled, covered, or has no action.")
            }
            let offer: String =
                labels.isEmpty
                ? "Nothing on show can be tapped." : "Try \(labels.map(CommandText.quoted).listed(conjunction: "or"))."
            throw word.unknown("control", among: labels, otherwise: offer)
        }
        if exact.isEmpty, named.isEmpty, partial.count > 1 {
            throw word.error(
                "which one? \(partial.map { CommandText.quoted(shown.name(of: $0)) }.listed(conjunction: "or")).")
        }
        if matches.count > 1 {
            let next: String = "tap " + CommandText.quoted(shown.name(of: matches[1]))
            report.say("That is the first of \(matches.count); \(next, .code) is the next.")
        }
        try state.stage.tap(view: target, count: count)
        return shown.name(of: target)
    }
}

extension NamedSnapshot {
    /// The texts within a view, and then the names of its images.
    fileprivate func words(in index: Int) -> [String] {
        let parts: [ViewRecord] = (index..<views[index].end).filter(isShown).map { views[$0] }
        return (parts.filter { $0.role != .image } + parts.filter { $0.role == .image }).compactMap(\.text).filter {
            !$0.isEmpty
        }
    }

    /// For each view that passes the test, the control that a finger on it would press, or that it wraps.
    fileprivate func tapTargets(where test: (Int) -> Bool) -> [Int] {
        shownIndices.filter(test).compactMap { index in
            ([index] + ancestors(of: index)).first { views[$0].isTappable }
                ?? (index..<views[index].end).first { views[$0].isTappable && isShown($0) }
        }.distinct
    }
}

extension String {
    /// In lower case, and with the punctuation that a keyboard has.
    var loosened: String {
        lowercased().map { $0 == "’" ? "'" : $0 == "…" ? "..." : $0.isWhitespace ? " " : String($0) }.joined()
    }
}
