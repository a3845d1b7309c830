import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    /// Makes the tables that nearly every view needs. They are made on first use anyway, but another core is idle
    /// while the first file is parsed.
    @Sendable static func prepare() {
        let common: [Symbol] = [
            "View", "Text", "Font", "Color", "Image", "String", "Int", "Double", "Bool", "Array", "Collection",
            "Sequence", "State", "Binding", "Environment", "EnvironmentValues", "Alignment", "Animation",
        ]
        for name in common { library.type(named: name)?.prepare() }
        let font = FontDescription(.body)
        var tree = LayoutTree()
        let leaves: [NodeID] = [
            tree.add(.text(TextContent("A", font: font))), tree.add(.fixed(FixedLeaf(symbol: "star", font: font))),
        ]
        let root: NodeID = tree.add(.stack(Stack(.vertical)), leaves)
        try? LayoutEngine(tree: tree, root: root, measurer: SystemTextMeasurer.standard).layout(
            in: LayoutWindow(size: Size(width: 100, height: 100)))
    }
}
