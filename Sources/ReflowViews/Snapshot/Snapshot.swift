import ReflowInterpreter
import ReflowLayout

/// A settled layout. Every report is a function of snapshots. It never changes, and is a class to be cheap to pass.
package final class Snapshot: Sendable {
    package let window: Window
    package let outline: Outline
    /// One for each of `views`; nil when the view is not shown.
    package let placements: [Placement?]
    /// Without the project's own, which come from loading.
    package let warnings: [Warning]
    package let loop: LayoutLoop?
    /// The state that the source's actions wrote while this layout settled.
    package let writes: [FeedbackWrite]
    /// Whether the source learned anything from this layout, such as a new size of a `GeometryReader`.
    package let hadFeedback: Bool
    package let transaction: Transaction
    /// What the source printed.
    package let output: [String]
    let project: Project
    private let frames: [Rect]
    let heap: Heap
    private let unknownEnvironment: Set<SourcePosition>
    /// What each node was offered; nil for one that is not placed.
    private let proposals: [ProposedSize?]

    init(
        _ settling: Settling, outline: Outline, engine: LayoutEngine, heap: Heap, warnings: [Warning],
        earlierOutput: String
    ) {
        window = settling.window
        self.outline = outline
        self.warnings = warnings
        self.heap = heap
        unknownEnvironment = settling.runtime.store.unknownEnvironment
        loop = settling.loop
        writes = settling.writes
        hadFeedback = settling.hadFeedback
        transaction = settling.runtime.transaction
        output = (earlierOutput + settling.runtime.interpreter.output).split(separator: "\n").map(String.init)
        project = settling.runtime.project
        let frames: [Rect] = (0..<outline.tree.count).map {
            engine.isPlaced(NodeID($0)) ? engine.frame(of: NodeID($0)) : .zero
        }
        self.frames = frames
        proposals = (0..<outline.tree.count).map { engine.isPlaced(NodeID($0)) ? engine.proposal(of: NodeID($0)) : nil }
        let estimates = Estimates(outline, frames: frames, engine: engine)
        placements = outline.views.indices.map { (index: Int) -> Placement? in
            let node: NodeID = outline.views[index].node
            let outerNode: NodeID = outline.views[index].outerNode
            let role: ViewRecord.Role = outline.views[index].role
            guard engine.isPlaced(node) else { return nil }
            return Placement(
                frame: frames[outerNode.index], innerFrame: frames[node.index], proposal: engine.proposal(of: node),
                arrangement: role == .container || role == .layers || role == .scroller
                    ? engine.arrangement(of: node) : nil,
                textFit: role == .text ? engine.textFit(of: node) : nil, isEstimated: estimates[outerNode])
        }
    }

    package var views: [ViewRecord] { outline.views }

    /// The frame of any node, such as a modifier's.
    package func frame(of node: NodeID) -> Rect { frames[node.index] }

    /// What any node was offered; nil for one that is not shown.
    package func proposal(of node: NodeID) -> ProposedSize? { proposals[node.index] }

    package func location(of position: SourcePosition) -> Location { project.location(of: position) }

    /// Whether the file around a position has gone by an environment value that is not known.
    package func readsUnknownEnvironment(near position: SourcePosition) -> Bool {
        unknownEnvironment.contains { property in
            property.file == position.file
                && warnings.contains { $0.isReliedOn && $0.location == location(of: property) }
        }
    }

    /// Whether a text is a made-up value.
    package func isMadeUp(_ text: String) -> Bool { heap.madeUpTexts.contains(text) }

    /// A text's runs and options; nil for any other view.
    package func content(ofText index: Int) -> TextContent? {
        guard views[index].role == .text, case .text(let content) = outline.tree[views[index].node] else { return nil }
        return content
    }

    /// A text's lines as they are shown; nil for any other view.
    package func shownText(ofView index: Int) -> ShownText? {
        guard let content = content(ofText: index), let proposal = placements[index]?.proposal else { return nil }
        var tree = LayoutTree()
        let text: NodeID = tree.add(.text(content))
        var free: Axes = []
        for axis in Axis.allCases where proposal[axis]?.isFinite != true { free.formUnion(Axes(axis)) }
        let root: NodeID = tree.add(.fixedSize(free), text)
        let engine = LayoutEngine(tree: tree, root: root, measurer: SystemTextMeasurer.standard)
        var room = LayoutWindow(window, showing: outline)
        room.size = Size(width: min(proposal.width ?? 0, 1e9), height: min(proposal.height ?? 0, 1e9))
        room.safeArea = .zero
        room.keyboardHeight = 0
        return (try? engine.layout(in: room)).flatMap { engine.shownText(of: text) }
    }

    /// The `@State` of a declared view.
    package func state(ofView index: Int) -> [StateValue] {
        (views[index].body?.states ?? []).map { (state: StateCell) -> StateValue in
            let value: Value = heap[state.cell]
            return StateValue(name: state.name ?? "", value: value.summary, isInitial: value.isSame(as: state.initial))
        }
    }

}
