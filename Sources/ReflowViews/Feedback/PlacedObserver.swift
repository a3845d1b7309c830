import ReflowInterpreter
import ReflowLayout

/// An observer and where it ended up in a layout tree.
struct PlacedObserver: Sendable {
    let observer: Observer
    let node: NodeID
    /// The index of the view that it modifies.
    let view: Int
    /// The enclosing coordinate spaces, outermost first, as indices into the outline's.
    let spaces: [Int]
    /// Its place among the outline's observers, in preorder.
    var rank: Int = 0
    /// Whether it stands for work on the main queue.
    var isQueued: Bool = false
}

extension PlacedObserver {
    /// Queued work as observers. Each counts as that of the view that is written closest above it.
    static func running(_ queued: [QueuedWork], in outline: Outline) -> [PlacedObserver] {
        var views: [SourcePosition: Int] = [:]
        for position in Set(queued.map(\.position)) {
            views[position] = outline.views.indices
                .filter { outline.views[$0].position.file == position.file && outline.views[$0].position < position }
                .max { outline.views[$0].position < outline.views[$1].position }
        }
        return queued.map { (work: QueuedWork) in
            let site: Site = Site(name: "DispatchQueue.main.async", position: work.position)
            let observer: Observer = Observer(.feedback, at: site) { try $0.interpreter.perform(work.function) }
            return PlacedObserver(
                observer: observer, node: outline.rootNode, view: views[work.position] ?? 0, spaces: [], isQueued: true)
        }
    }
}
