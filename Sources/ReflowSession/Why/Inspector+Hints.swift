import ReflowLayout
import ReflowViews

/// What the negotiation alone does not say about a view that is in trouble.
extension Inspector {
    func hints(about index: Int) throws -> [Markup] {
        [safeAreaHint(index), sheetHint(index), unlimitedHint(index), try priorityHint(index)].compactMap { $0 }
    }

    private func safeAreaHint(_ index: Int) -> Markup? {
        let modifiers = ([index] + shown.ancestors(of: index)).flatMap { shown.views[$0].modifiers }
        guard let ignoring = modifiers.first(where: shown.ignoresSafeArea),
            CoverRule.symptoms(in: shown).contains(where: { $0.index == index && $0.other == nil })
        else { return nil }
        let place = shown.snapshot.location(of: ignoring.position).wording
        return "It lies outside the safe area, because of \("." + ignoring.name, .code) at \(place, .place)."
    }

    private func sheetHint(_ index: Int) -> Markup? {
        let isSheet: (Int) -> Bool = { shown.views[$0].role == .chrome && shown.views[$0].builtIn == .sheet }
        guard let sheet = shown.ancestors(of: index).first(where: isSheet) else { return nil }
        let card = shown.innerFrame(of: sheet)
        guard shown.frame(of: index).minY >= card.maxY else { return nil }
        let window = shown.environment.size.height
        let detent =
            card.height < window * 0.8
            ? "the smallest of its presentationDetents, or the selected one" : "its large detent"
        return "It lies below the sheet, which is \(card.height.points) tall: that is \(detent)."
    }

    private func unlimitedHint(_ index: Int) -> Markup? {
        guard let parent = shown.views[index].parent, case .custom = shown.nodeKind(shown.views[parent].node),
            shown.textFit(of: index)?.lineCount == 1, let room = engine.proposal(of: shown.views[parent].node).width,
            shown.frame(of: index).width > room + 0.5
        else { return nil }
        return """
            \(shown.views[parent].kind, .name) has only \(room.points), and offers the text its width on one line. That is \
            what a text answers when it is measured with no width, as by \("ProposedViewSize.unspecified", .code).
            """
    }

    /// A text that wraps although its row has room for it, because its neighbours would take any share.
    private func priorityHint(_ index: Int) throws -> Markup? {
        guard shown.textFit(of: index)?.lineCount ?? 1 > 1, let parent = shown.views[index].parent,
            case .stack(.horizontal, let gaps, let turns) = try negotiation(of: shown.views[parent].node),
            let room = engine.proposal(of: shown.views[parent].node).width,
            let own = turns.first(where: { $0.child == shown.views[index].outerNode })
        else { return nil }
        let others = turns.filter { $0.child != own.child }
        guard others.contains(where: { $0.maximum == .infinity && $0.priority >= own.priority }),
            others.map({ $0.maximum == .infinity ? $0.minimum : $0.maximum }).reduce(gaps + own.maximum, +) <= room
        else { return nil }
        return
            "The row has room for it on one line, but offers it only an equal share. \(typed: ".layoutPriority(1)") serves it first."
    }
}
