import ReflowLayout

/// Works out which sizes rest on an estimate, axis by axis. A frame that decides a length stops the doubt there.
struct Estimates {
    /// An estimated child this close to its parent's thickness could be the one that decides it.
    private static let margin: Double = 0.95

    private var axes: [Axes]
    private let frames: [Rect]
    private let engine: LayoutEngine

    init(_ outline: Outline, frames: [Rect], engine: LayoutEngine) {
        self.frames = frames
        self.engine = engine
        let tree: LayoutTree = outline.tree
        axes = [Axes](repeating: [], count: tree.count)
        for view in outline.views where view.isGuess { axes[view.node.index] = .both }
        var doubted: [Bool] = [Bool](repeating: false, count: tree.count)
        // Children come before their parents, so one pass carries the doubt upward.
        for index in 0..<tree.count {
            let node = NodeID(index)
            guard engine.isPlaced(node) else { continue }
            if doubted[index] {
                axes[index].formUnion(inherited(by: node, in: tree))
            } else if engine.isEstimated(node) {
                axes[index] = .both
            }
            if !axes[index].isEmpty, let parent = engine.parent(of: node) { doubted[parent.index] = true }
        }
    }

    subscript(node: NodeID) -> Bool { !axes[node.index].isEmpty }

    private mutating func inherited(by node: NodeID, in tree: LayoutTree) -> Axes {
        let children: [NodeID] = tree.children(of: node)
        var result: Axes = []
        for axis in Axis.allCases where depends(node, on: children, along: axis, kind: tree[node]) {
            result.formUnion(Axes(axis))
        }
        if case .stack(let stack) = tree[node], children.contains(where: { axes[$0.index].includes(stack.axis) }) {
            // What takes the room that is left is as uncertain as what left it.
            for child in children where isFillingOffer(child, along: stack.axis) {
                if case .frame(let frame) = tree[child], frame.size[stack.axis] != nil { continue }
                axes[child.index].formUnion(Axes(stack.axis))
            }
        }
        return result
    }

    private func depends(_ node: NodeID, on children: [NodeID], along axis: Axis, kind: NodeKind) -> Bool {
        let length: Double = frames[node.index].size[axis]
        func isDoubted(_ child: NodeID) -> Bool { axes[child.index].includes(axis) }
        func couldDecide(_ child: NodeID) -> Bool {
            isDoubted(child) && frames[child.index].size[axis] >= length * Self.margin
        }
        switch kind {
        case .geometryReader, .position: return false
        case .frame(let frame): return frame.size[axis] == nil && children.contains(where: isDoubted)
        case .containerRelativeFrame(let frame):
            return !frame.axes.includes(axis) && children.contains(where: isDoubted)
        case .scrollView(let scroll): return !scroll.axes.includes(axis) && children.contains(where: isDoubted)
        case .background, .overlay: return children.first.map(isDoubted) ?? false
        case .flexibleFrame, .zStack: return children.contains(where: couldDecide)
        case .stack(let stack) where stack.axis != axis: return !stack.isLazy && children.contains(where: couldDecide)
        case .lazyGrid(let grid) where grid.axis != axis: return false
        default: return children.contains(where: isDoubted) && !isFillingOffer(node, along: axis)
        }
    }

    private func isFillingOffer(_ node: NodeID, along axis: Axis) -> Bool {
        engine.proposal(of: node)[axis].map { abs($0 - frames[node.index].size[axis]) < 0.001 } ?? false
    }
}
