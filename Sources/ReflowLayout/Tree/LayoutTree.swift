/// Nodes in flat arrays, added children first. A node has at most one parent.
package struct LayoutTree: Sendable, Equatable {
    private(set) var kinds: [NodeKind] = []
    /// Every node's children, end to end.
    private(set) var childList: [Int32] = []
    /// Where each node's children end in `childList`.
    private var childEnds: [Int32] = []

    package init() {}

    package var count: Int { kinds.count }

    package mutating func reserveCapacity(_ nodeCount: Int) {
        kinds.reserveCapacity(nodeCount)
        childList.reserveCapacity(nodeCount)
        childEnds.reserveCapacity(nodeCount)
    }

    /// Adds a node over children that were added before it.
    @discardableResult
    package mutating func add(_ kind: NodeKind, _ children: [NodeID] = []) -> NodeID {
        for child in children { childList.append(Int32(truncatingIfNeeded: child.index)) }
        return close(kind)
    }

    /// Adds a node with one child, without making an array.
    @discardableResult
    package mutating func add(_ kind: NodeKind, _ child: NodeID) -> NodeID {
        childList.append(Int32(truncatingIfNeeded: child.index))
        return close(kind)
    }

    package subscript(node: NodeID) -> NodeKind {
        get { kinds[node.index] }
        set { kinds[node.index] = newValue }
    }

    package func children(of node: NodeID) -> [NodeID] { childList[childRange(node.index)].map { NodeID(Int($0)) } }

    func hasShape(of other: LayoutTree) -> Bool { childEnds == other.childEnds && childList == other.childList }

    func childRange(_ index: Int) -> Range<Int> { (index == 0 ? 0 : Int(childEnds[index - 1]))..<Int(childEnds[index]) }

    private mutating func close(_ kind: NodeKind) -> NodeID {
        kinds.append(kind)
        childEnds.append(Int32(truncatingIfNeeded: childList.count))
        return NodeID(kinds.count - 1)
    }
}
