import ReflowViews

/// State that a change of environment throws away.
enum StateRule {
    static func symptoms(in shown: NamedSnapshot, after before: NamedSnapshot) -> [Symptom] {
        guard
            holders(in: before) != holders(in: shown)
                || shown.snapshot.outline.backDepth < before.snapshot.outline.backDepth
        else { return [] }
        // The best example is the one closest to the start: the same device, and then the same type size.
        let isSameDevice = shown.environment.device == before.environment.device
        let isSameType = shown.environment.traits.typeSize == before.environment.traits.typeSize
        return Change(from: before, to: shown).events.compactMap { event in
            guard case .stateReset = event.kind, let index = event.index else { return nil }
            return Symptom(
                index: index, detail: .stateReset(event), amount: (isSameDevice ? 2 : 0) + (isSameType ? 1 : 0))
        }
    }

    private static func holders(in shown: NamedSnapshot) -> [Identity] {
        shown.views.indices.filter { shown.views[$0].body?.hasState == true && shown.isShown($0) }.map {
            shown.views[$0].identity
        }
    }
}
