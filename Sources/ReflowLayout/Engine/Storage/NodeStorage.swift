/// What the engine keeps for each node, in parallel buffers that never move.
struct NodeStorage {
    typealias Children = UnsafeBufferPointer<Int32>

    private struct Links {
        var parent: Int32
        var firstChild: Int32
        var childCount: Int32
    }

    let count: Int
    let kinds: FixedBuffer<NodeKind>
    let summaries: FixedBuffer<Summary>
    /// Where the parent last arranged each node, whether to place it or only to measure.
    let slots: FixedBuffer<Slot>
    let placements: FixedBuffer<PlacedNode>
    /// The gap before each child of a stack.
    let gaps: FixedBuffer<Double>
    private let links: FixedBuffer<Links>
    private let childList: FixedBuffer<Int32>

    init(_ tree: LayoutTree) {
        count = tree.count
        kinds = FixedBuffer(tree.kinds)
        childList = FixedBuffer(tree.childList)
        summaries = FixedBuffer(repeating: Summary(), count: count)
        slots = FixedBuffer(repeating: Slot(.unspecified, .zero), count: count)
        placements = FixedBuffer(repeating: PlacedNode(), count: count)
        gaps = FixedBuffer(repeating: 0, count: count)
        links = FixedBuffer(repeating: Links(parent: -1, firstChild: 0, childCount: 0), count: count)
        for node in 0..<count {
            let range: Range<Int> = tree.childRange(node)
            links[node].firstChild = Int32(range.lowerBound)
            links[node].childCount = Int32(range.count)
            for child in children(node) {
                precondition(child >= 0 && child < node, "A node's children are added before it.")
                links[Int(child)].parent = Int32(node)
            }
        }
    }

    func deallocate() {
        kinds.deallocate()
        summaries.deallocate()
        slots.deallocate()
        placements.deallocate()
        gaps.deallocate()
        links.deallocate()
        childList.deallocate()
    }

    /// The parent, or -1.
    func parent(_ node: Int) -> Int { Int(links[node].parent) }

    func children(_ node: Int) -> Children {
        childList.slice(from: Int(links[node].firstChild), count: Int(links[node].childCount))
    }

    /// The view that a modifier modifies.
    func firstChild(_ node: Int) -> Int? {
        links[node].childCount == 0 ? nil : Int(childList[Int(links[node].firstChild)])
    }

}
