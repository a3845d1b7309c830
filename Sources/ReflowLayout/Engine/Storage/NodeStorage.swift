/// What the engine keeps for each node, in parallel buffers that never move.
///
/// Layout is re-entrant and touches these a few times a node, so arrays in a class would spend most of the time on
/// exclusivity, uniqueness and bounds checks. The engine benchmark measures the result.
struct NodeStorage {
    typealias Children = UnsafeBufferPointer<Int32>

    private struct Links {
        var parent: Int32
        var firstChild: Int32
        var childCount: Int32
    }

    let count: Int
    let kinds: UnsafeMutablePointer<NodeKind>
    let summaries: UnsafeMutablePointer<Summary>
    /// Where the parent last arranged each node, whether to place it or only to measure.
    let slots: UnsafeMutablePointer<Slot>
    let placements: UnsafeMutablePointer<Placement>
    /// The gap before each child of a stack.
    let gaps: UnsafeMutablePointer<Double>
    private let links: UnsafeMutablePointer<Links>
    private let childList: UnsafeMutablePointer<Int32>

    init(_ tree: LayoutTree) {
        func buffer<Element>(_ value: Element, _ count: Int) -> UnsafeMutablePointer<Element> {
            let pointer: UnsafeMutablePointer<Element> = .allocate(capacity: count)
            pointer.initialize(repeating: value, count: count)
            return pointer
        }
        count = tree.count
        kinds = .allocate(capacity: count)
        kinds.initialize(from: tree.kinds, count: count)
        childList = .allocate(capacity: tree.childList.count)
        childList.initialize(from: tree.childList, count: tree.childList.count)
        summaries = buffer(Summary(), count)
        slots = buffer(Slot(.unspecified, .zero), count)
        placements = buffer(Placement(), count)
        gaps = buffer(0, count)
        links = buffer(Links(parent: -1, firstChild: 0, childCount: 0), count)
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
        kinds.deinitialize(count: count).deallocate()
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
        Children(start: childList + Int(links[node].firstChild), count: Int(links[node].childCount))
    }

    /// The view that a modifier modifies.
    func firstChild(_ node: Int) -> Int? {
        links[node].childCount == 0 ? nil : Int(childList[Int(links[node].firstChild)])
    }

}
