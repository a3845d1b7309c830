import ReflowLayout

/// A tree to time: boxes with children first and the root last, and one leaf that changes size.
struct Shape {
    private(set) var boxes: [Box] = []
    private(set) var changingLeaf: Int = 0

    /// The two widths between which the window changes, and its height.
    static var widths: [Double] { [4000, 3000] }
    static var height: Double { 4000 }
    /// The two sizes between which the leaf changes.
    static var leafSizes: [Size] { [Size(width: 2, height: 3), Size(width: 3, height: 2)] }

    /// A shape of about `count` views; a chain is `count` stacks deep.
    init?(name: String, count: Int) {
        switch name {
        case "rows": addRows(count: count)
        case "nested": addNested(stacks: max(1, count / 4), kind: .row)
        case "wrap": addWrap(count: count)
        case "chain": addChain(depth: count, beside: Box(kind: .leaf, width: 1, height: 1))
        case "text-chain": addChain(depth: count, beside: Box(kind: .text))
        default: return nil
        }
        let start: Int = name.hasSuffix("chain") ? 0 : boxes.count / 2
        changingLeaf = boxes[start...].firstIndex { $0.kind == .leaf } ?? 0
    }

    /// The box of the changing leaf at one of its sizes. In a grid it keeps the width of a cell.
    func changedLeaf(_ step: Int) -> Box {
        let size: Size = Self.leafSizes[step % 2]
        let isCell: Bool = boxes.last?.kind == .wrap
        // Only a cell taller than its neighbours moves the lines below it.
        return Box(kind: .leaf, width: isCell ? Box.cellWidth : size.width, height: size.height + (isCell ? 20 : 0))
    }

    /// The tree, pinned to the window's top left corner as a flexbox root is, and each box's node.
    func makeTree() -> (tree: LayoutTree, root: NodeID, nodes: [NodeID]) {
        var tree = LayoutTree()
        var nodes: [NodeID] = []
        for (index, box) in boxes.enumerated() {
            nodes.append(box.add(to: &tree, children: box.children.map { nodes[$0] }, hasFrame: index == changingLeaf))
        }
        let pinned = FlexibleFrame(
            minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading)
        let root: NodeID = tree.add(.flexibleFrame(pinned), Array(nodes.suffix(1)))
        return (tree, root, nodes)
    }

    @discardableResult
    private mutating func add(_ box: Box) -> Int {
        boxes.append(box)
        return boxes.count - 1
    }

    private mutating func addRows(count: Int) {
        let rows: [Int] = (0..<max(1, count / 4)).map { _ in
            let cells: [Int] = [
                add(Box(kind: .leaf, width: 40, height: 20)), add(Box(kind: .leaf, height: 20, fills: .horizontal)),
                add(Box(kind: .leaf, width: 60, height: 20)),
            ]
            return add(Box(kind: .row, children: cells, fills: .horizontal))
        }
        add(Box(kind: .column, children: rows))
    }

    @discardableResult
    private mutating func addNested(stacks: Int, kind: Box.Kind) -> Int {
        guard stacks > 0 else { return add(Box(kind: .leaf, fills: .both)) }
        let children: [Int] = (0..<4).map { part in
            addNested(stacks: (stacks - 1 + part) / 4, kind: kind == .row ? .column : .row)
        }
        return add(Box(kind: kind, children: children, fills: .both))
    }

    private mutating func addWrap(count: Int) {
        let cells: [Int] = (0..<max(1, count - 1)).map { _ in add(Box(kind: .leaf, width: Box.cellWidth, height: 20)) }
        add(Box(kind: .wrap, children: cells))
    }

    private mutating func addChain(depth: Int, beside sibling: Box) {
        let first: Int = add(Box(kind: .leaf, width: 1, height: 1))
        var inner: Int = add(Box(kind: .leaf, fills: .both))
        for level in 0..<max(1, depth) {
            let children: [Int] = [level == 0 ? first : add(sibling), inner]
            inner = add(Box(kind: level.isMultiple(of: 2) ? .row : .column, children: children, fills: .both))
        }
    }
}
