import ReflowInterpreter

/// A trait and a mark: the id by which `scrollTo` and `scrollPosition` know a view.
struct ScrollTarget: Sendable {
    let id: Value
    let hash: UInt64
}

extension Scope {
    /// The elements, of which the first can be scrolled to if anything around may want that.
    func targeting(_ elements: [Element], id: Value, hash: UInt64) -> [Element] {
        guard environment.style.marksScrollTargets, let first = elements.first else { return elements }
        let target = ScrollTarget(id: id, hash: hash)
        return [Element(around: first, mark: .scrollTarget(target), traits: first.traits + [target])]
            + elements.dropFirst()
    }
}
