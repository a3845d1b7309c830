import ReflowInterpreter
import ReflowLayout

/// What an observer sees of its view.
struct ObservedLayout {
    let interpreter: Interpreter
    let engine: LayoutEngine
    let outline: Outline

    let placed: PlacedObserver

    var node: NodeID { placed.node }

    var geometry: GeometryProxy {
        var spaces: [String: Rect] = [:]
        for index in placed.spaces { spaces[outline.spaces[index].name] = engine.frame(of: outline.spaces[index].node) }
        return GeometryProxy(
            frame: engine.frame(of: node), safeAreaInsets: engine.safeAreaInsets(of: node), spaces: spaces)
    }

    /// Whether one node is the other, or lies inside it.
    func isInside(_ inner: NodeID, _ outer: NodeID) -> Bool {
        sequence(first: inner, next: engine.parent).contains(outer)
    }

    /// The first scroll view in the observed view.
    var scrollView: NodeID? {
        var waiting = [node]
        while let next = waiting.popLast() {
            if outline.scrollers[next] != nil { return next }
            waiting += outline.tree.children(of: next).reversed().filter(engine.isPlaced)
        }
        return nil
    }
}
