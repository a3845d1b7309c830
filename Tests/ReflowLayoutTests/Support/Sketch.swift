import ReflowLayout

/// A tree written the way SwiftUI reads, for tests.
struct Sketch {
    var kind: NodeKind
    var children: [Sketch] = []
    var name: String?

    init(_ kind: NodeKind, _ children: [Sketch] = []) {
        self.kind = kind
        self.children = children
    }

    static var color: Sketch { Sketch(.flexible) }
    static var spacer: Sketch { Sketch(.spacer(minLength: nil)) }

    static func box(_ width: Double?, _ height: Double?) -> Sketch { color.frame(width, height) }

    /// A text in the default font of macOS, where most recordings were made.
    static func text(_ string: String, _ adjust: (inout TextContent) -> Void = { _ in }) -> Sketch {
        var content = TextContent(string, font: FontDescription(size: 13))
        adjust(&content)
        return Sketch(.text(content))
    }

    static func row(alignment: AlignmentGuide? = nil, spacing: Double? = nil, _ children: [Sketch]) -> Sketch {
        Sketch(.stack(Stack(.horizontal, alignment: alignment, spacing: spacing)), children)
    }

    static func column(alignment: AlignmentGuide? = nil, spacing: Double? = nil, _ children: [Sketch]) -> Sketch {
        Sketch(.stack(Stack(.vertical, alignment: alignment, spacing: spacing)), children)
    }

    func with(_ modifier: NodeKind, _ others: Sketch...) -> Sketch { Sketch(modifier, [self] + others) }

    func frame(_ width: Double?, _ height: Double?, _ alignment: Alignment = .center) -> Sketch {
        with(.frame(FixedFrame(width: width, height: height, alignment: alignment)))
    }

    func named(_ name: String) -> Sketch {
        var copy: Sketch = self
        copy.name = name
        return copy
    }

    func add(to tree: inout LayoutTree, names: inout [String: NodeID]) -> NodeID {
        let node: NodeID = tree.add(kind, children.map { $0.add(to: &tree, names: &names) })
        if let name { names[name] = node }
        return node
    }

    func laidOut(_ width: Double, _ height: Double, hooks: TestHooks = TestHooks()) throws -> Laid {
        try laidOut(
            in: LayoutWindow(size: Size(width: width, height: height), scale: 2, platform: .macOS), hooks: hooks)
    }

    func laidOut(in window: LayoutWindow, hooks: TestHooks = TestHooks()) throws -> Laid {
        var tree = LayoutTree()
        var names: [String: NodeID] = [:]
        let root: NodeID = add(to: &tree, names: &names)
        let engine = LayoutEngine(tree: tree, root: root, measurer: SystemTextMeasurer.standard)
        try engine.layout(in: window, hooks: hooks)
        return Laid(engine: engine, names: names)
    }
}
