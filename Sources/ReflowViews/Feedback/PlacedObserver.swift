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
    /// Whether it stands for work that a body gave the queue.
    var isQueuedByBody: Bool = false
}

extension PlacedObserver {
    /// Queued work as an observer of one view.
    init(running work: ScheduledWork, for view: Int, in outline: Outline) {
        let site = Site(name: work.origin.name, position: work.origin.position)
        let observer = Observer(.feedback, at: site) { try $0.interpreter.perform(work) }
        self.init(observer: observer, node: outline.rootNode, view: view, spaces: [], isQueuedByBody: work.isFromBody)
    }
}

extension Outline {
    /// The view that is written closest above a place, which work from there counts as belonging to.
    func view(above position: SourcePosition) -> Int {
        views.indices.filter { views[$0].position.file == position.file && views[$0].position < position }
            .max { views[$0].position < views[$1].position } ?? 0
    }
}
