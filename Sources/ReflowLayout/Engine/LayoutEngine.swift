/// Lays out one tree, again and again: propose, size, place.
///
/// The engine keeps what it learned, so a new window size or one replaced node costs only what it changes. Frames
/// are stored relative to the parent, and a subtree that is offered what it was offered before is not visited.
package final class LayoutEngine {
    /// How deep nodes may nest, modifiers included.
    package static var depthLimit: Int { 2000 }

    package private(set) var tree: LayoutTree
    package let root: NodeID
    let measurer: any TextMeasurer
    let nodes: NodeStorage
    // Checking each access to these at run time would take a tenth of a layout.
    @exclusivity(unchecked) var cache: AnswerCache
    @exclusivity(unchecked) var texts: [TextLayout] = []
    @exclusivity(unchecked) var window: LayoutWindow = LayoutWindow(size: .zero)
    /// The hooks of the call in progress.
    private(set) var hooks: (any LayoutHooks)?
    /// What `containerRelativeFrame` refers to at the node being laid out.
    var container: Container = Container(size: .zero, token: 0)
    var containerTokens: [Size: Int32] = [:]
    var customSpacings: [Int: ViewSpacing] = [:]
    /// Each node's origin in the window, or nil where it is not shown. It is filled on the first question.
    var windowOrigins: [Point?] = []

    /// The nodes whose summary is out of date, or nil for all of them.
    private var staleNodes: [Int]? = nil
    private var isNew: Bool = true

    package init(tree: LayoutTree, root: NodeID, measurer: any TextMeasurer) {
        self.measurer = measurer
        self.tree = tree
        self.root = root
        self.nodes = NodeStorage(tree)
        self.cache = AnswerCache(nodeCount: tree.count)
    }

    deinit {
        nodes.deallocate()
        cache.deallocate()
    }

    /// Sizes and places every node. After an error, the frames mean nothing until a layout succeeds.
    package func layout(in window: LayoutWindow, hooks: (any LayoutHooks)? = nil) throws {
        if window.scale != self.window.scale || window.platform != self.window.platform { staleNodes = nil }
        if staleNodes == nil || window.size != self.window.size || cache.isCrowded {
            cache.removeAll()
            if !containerTokens.isEmpty { containerTokens.removeAll() }
        }
        self.window = window
        windowOrigins.removeAll(keepingCapacity: true)
        try using(hooks) {
            let safe: Rect = window.safeRect
            let proposal = ProposedSize(safe.size)
            enterContainer(of: root.index, size: safe.size)
            let size: Size = try size(root.index, proposal)
            let origin = Point(x: safe.midX - size.width / 2, y: safe.midY - size.height / 2)
            try place(root.index, Slot(proposal, size, at: origin), isMirrored: window.direction == .rightToLeft)
        }
    }

    /// Changes what a node is, keeping its children. Call it with the same kind when a hook's answer has changed.
    package func replace(_ node: NodeID, with kind: NodeKind) {
        tree[node] = kind
        change(node.index, to: kind)
    }

    /// Goes on with another tree, replacing only the nodes that differ. False, and no change, if its shape is another.
    package func adopt(_ other: LayoutTree, root: NodeID) -> Bool {
        guard root == self.root, other.hasShape(of: tree) else { return false }
        for index in other.kinds.indices where other.kinds[index] != nodes.kinds[index] {
            change(index, to: other.kinds[index])
        }
        tree = other
        return true
    }

    /// The size that a node would take under a proposal, in the window of the last layout.
    package func measure(_ node: NodeID, proposal: ProposedSize, hooks: (any LayoutHooks)? = nil) throws -> Size {
        try using(hooks) {
            enterContainer(of: node.index, size: containerSize(around: node.index))
            return try size(node.index, proposal)
        }
    }

    /// Runs a piece of layout work with the summaries up to date.
    func using<Result>(_ hooks: (any LayoutHooks)?, _ work: () throws -> Result) throws -> Result {
        let outer: (any LayoutHooks)? = self.hooks
        self.hooks = hooks
        defer { self.hooks = outer }
        try refreshSummaries()
        return try work()
    }

    func requireHooks(for node: Int) throws -> any LayoutHooks {
        guard let hooks else { throw LayoutError(node: NodeID(node), cause: .missingHooks) }
        return hooks
    }

    private func change(_ node: Int, to kind: NodeKind) {
        // Spacers and dividers further down take their axis from this node, and a parent's role decides who inherits.
        if nodes.kinds[node].childStackAxis != kind.childStackAxis { staleNodes = nil }
        nodes.kinds[node] = kind
        var index: Int = node
        while index >= 0, !nodes.summaries[index].flags.contains(.isStale) {
            nodes.summaries[index].flags.insert(.isStale)
            staleNodes?.append(index)
            index = nodes.parent(index)
        }
    }

    /// Children come before their parent, so one pass in order of index is enough.
    private func refreshSummaries() throws {
        if let staleNodes {
            guard !staleNodes.isEmpty else { return }
            for node in staleNodes.sorted() {
                forget(node)
                try summarize(node)
            }
        } else {
            // A new engine has nothing to forget, and touching less memory is most of its speed on a large tree.
            if !isNew { for node in 0..<nodes.count { forget(node) } }
            isNew = false
            for node in 0..<nodes.count { try summarize(node) }
        }

        staleNodes = []
    }

    private func forget(_ node: Int) {
        cache.forget(node)
        nodes.placements[node].isSettled = false
    }
}
