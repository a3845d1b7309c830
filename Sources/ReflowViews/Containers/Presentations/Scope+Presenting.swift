import ReflowLayout

extension Scope {
    /// The root's views with whatever they present laid over them, and whatever that presents in turn.
    func present(over elements: [Element]) throws -> [Element] {
        guard let presentation = elements.lazy.flatMap({ $0.signals(of: Presentation.self) }).first else {
            return elements
        }
        var behind: Element = elements.joined().withoutTaps().filling().stopping(Presentation.self).stopping(
            BackAction.self
        ).stopping(Pager.self)
        if presentation.isCovering { behind = behind.marked(.hidden) }
        let back = BackAction(perform: presentation.dismissal.perform)
        let layer = Element(around: presentation.layer, signals: [back] + presentation.layer.signals)
        return try present(over: [Element(.overlay(.center), [behind, layer])])
    }
}

extension Element {
    /// The same views, none of which can be tapped.
    fileprivate func withoutTaps() -> Element {
        guard !children.isEmpty else { return self }
        let inner: [Element] = children.map { $0.withoutTaps() }
        var kept: Mark = mark
        if case .tap = mark { kept = .structure }
        guard isLink else { return Element(node, inner, mark: kept, identity: identity) }
        return Element(
            around: inner[0], node, others: Array(inner.dropFirst()), mark: kept, traits: traits, signals: signals)
    }
}
