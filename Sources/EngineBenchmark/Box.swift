import ReflowLayout

/// A view that means the same in SwiftUI and in flexbox, so that other engines can build the same tree.
struct Box {
    enum Kind: String {
        case leaf, row, column, wrap, text
    }

    var kind: Kind
    var children: [Int] = []
    /// A leaf's fixed dimensions.
    var width: Double?
    var height: Double?
    /// The axes on which it takes what its parent has to spare.
    var fills: Axes = []

    /// The width of a wrapping grid's cells.
    static var cellWidth: Double { 40 }

    /// The node that carries a leaf's dimensions.
    var frame: NodeKind { .frame(FixedFrame(width: width, height: height)) }

    /// Adds the view and its modifiers, and returns the outermost node.
    func add(to tree: inout LayoutTree, children: [NodeID], hasFrame: Bool) -> NodeID {
        switch kind {
        case .leaf:
            let color: NodeID = tree.add(.flexible)
            return hasFrame || width != nil || height != nil ? tree.add(frame, color) : color
        case .text:
            return tree.add(.text(TextContent("Stacks probe their children", font: FontDescription(.body))))
        case .row:
            return tree.add(.stack(Stack(.horizontal, alignment: .top, spacing: 0)), children)
        case .column:
            return tree.add(.stack(Stack(.vertical, alignment: .leading, spacing: 0)), children)
        case .wrap:
            let sizing: GridItem.Sizing = .adaptive(minimum: Self.cellWidth, maximum: Self.cellWidth)
            let item = GridItem(sizing, spacing: 0, alignment: .topLeading)
            return tree.add(.lazyGrid(LazyGrid(.vertical, items: [item], alignment: .leading, spacing: 0)), children)
        }
    }

    var json: String {
        """
        {"kind":"\(kind)","children":\(children),"width":\(width.map { "\($0)" } ?? "null"),\
        "height":\(height.map { "\($0)" } ?? "null"),\
        "fills_width":\(fills.contains(.horizontal)),"fills_height":\(fills.contains(.vertical))}
        """
    }
}
