extension LayoutEngine {
    /// Works out a node's summary from its children's.
    func summarize(_ node: Int) throws {
        let children: NodeStorage.Children = nodes.children(node)
        var summary = Summary()
        summary.text = nodes.summaries[node].text
        for child in children {
            summary.flags.formUnion(nodes.summaries[Int(child)].flags.intersection(.inherited))
            summary.depth = max(summary.depth, nodes.summaries[Int(child)].depth)
        }
        summary.depth += 1
        guard summary.depth <= Self.depthLimit else {
            throw LayoutError(node: NodeID(node), cause: .tooDeep(limit: Self.depthLimit))
        }
        if !nodes.kinds[node].isModifier {
            try summarizeView(node, into: &summary)
        } else if let child = children.first {
            summarizeModifier(node, of: nodes.summaries[Int(child)], into: &summary)
        } else {
            summary.width = .rigid(0)
            summary.height = .rigid(0)
        }
        nodes.summaries[node] = summary
    }

    @inline(__always)
    private func summarizeView(_ node: Int, into summary: inout Summary) throws {
        switch nodes.kinds[node] {
        case .flexible, .resizableImage, .geometryReader:
            summary.width = .unbounded
            summary.height = .unbounded
        case .fixed(let leaf):
            summary.width = .rigid(max(0, leaf.size.width))
            summary.height = .rigid(max(0, leaf.size.height))
            if leaf.baseline != nil { summary.flags.formUnion([.hasBaseline, .hasSpacing]) }
        case .text(let content):
            summary.flags.formUnion([.hasBaseline, .hasSpacing])
            let text = TextLayout(content, platform: window.platform, scale: window.scale, measurer: measurer)
            summary.text = store(text, at: summary.text)
        case .spacer(let minLength):
            let length = Extent(lower: max(0, minLength ?? ViewSpacing.defaultGap), upper: .infinity)
            let axis: Axis? = stackAxis(around: node)
            summary.width = axis == .vertical ? .rigid(0) : length
            summary.height = axis == .horizontal ? .rigid(0) : length
            summary.priority = -.infinity
            summary.flags.formUnion([.hasSpacing, .isSpacer])
        case .divider:
            let axis: Axis = stackAxis(around: node) ?? .vertical
            summary[axis] = .rigid(window.platform == .macOS ? 1 : 1 / window.scale)
            summary[axis.cross] = .unbounded
        case .stack(let stack):
            try summarizeStack(stack, nodes.children(node), into: &summary)
            if !stack.isLazy { summarizeSparseStack(node, into: &summary) }
            if !stack.pinnedViews.isEmpty { summary.flags.insert(.readsPosition) }
        case .lazyGrid(let grid):
            if !grid.pinnedViews.isEmpty { summary.flags.insert(.readsPosition) }
        case .scrollView(let scroll):
            if scroll.yieldingMargin > 0 { summary.flags.insert(.readsPosition) }
        case .zStack(let alignment):
            summarizeLayers(node, alignment, into: &summary)
            summarizeSparseStack(node, into: &summary)
        case .custom:
            summary.flags.formUnion([.hasGuides, .hasSpacing, .readsPosition])
            customSpacings[node] = nil
        default:
            break
        }
    }

    /// A stack of one view has that view's priority. An empty one has the lowest, and asks for no gaps.
    @inline(__always)
    private func summarizeSparseStack(_ node: Int, into summary: inout Summary) {
        guard nodes.children(node).count < 2 else { return }
        summary.priority = nodes.firstChild(node).map { nodes.summaries[$0].priority } ?? -.infinity
        if nodes.children(node).isEmpty { summary.flags.insert(.hasSpacing) }
    }

    @inline(__always)
    private func summarizeModifier(_ node: Int, of child: Summary, into summary: inout Summary) {
        summary.width = child.width
        summary.height = child.height
        summary.flags.formUnion(child.flags.intersection(.hasTraits))
        if nodes.kinds[node].keepsPriority {
            summary.priority = child.priority
            summary.flags.formUnion(child.flags.intersection(.isSpacer))
        }
        switch nodes.kinds[node] {
        case .padding(let insets), .safeAreaPadding(let insets):
            summary.width = child.width.adding(insets.horizontal)
            summary.height = child.height.adding(insets.vertical)
        case .frame(let frame):
            if let width = frame.size.width { summary.width = .rigid(width) }
            if let height = frame.size.height { summary.height = .rigid(height) }
        case .flexibleFrame(let frame):
            summary.width = frame.width.extent(around: child.width)
            summary.height = frame.height.extent(around: child.height)
        case .fixedSize(let axes):
            if axes.contains(.horizontal), !child.width.isRigid { summary.width = .unknown }
            if axes.contains(.vertical), !child.height.isRigid { summary.height = .unknown }
        case .position:
            summary.width = .unbounded
            summary.height = .unbounded
        case .minimumSafeArea:
            summary.width = .unbounded
            summary.height = .unbounded
            summary.flags.insert(.readsPosition)
        case .aspectRatio, .safeAreaInset:
            summary.width = .unknown
            summary.height = .unknown
        case .containerRelativeFrame:
            summary.width = .unknown
            summary.height = .unknown
            summary.flags.insert(.readsContainer)
        case .layoutPriority(let priority): summary.priority = priority.isNaN ? 0 : priority
        case .alignmentGuide, .fixedGuide: summary.flags.insert(.hasGuides)
        case .trait: summary.flags.insert(.hasTraits)
        case .ignoresSafeArea, .matchedFrame: summary.flags.insert(.readsPosition)
        default: break
        }
    }

    /// The axis of the stack that a node sits in, looking through modifiers.
    func stackAxis(around node: Int) -> Axis? {
        var ancestor: Int = nodes.parent(node)
        while ancestor >= 0 {
            if case .own(let axis) = nodes.kinds[ancestor].childStackAxis { return axis }
            ancestor = nodes.parent(ancestor)
        }
        return nil
    }

    /// A view's traits, outermost first.
    func traits(of node: Int) -> [LayoutTrait] {
        var traits: [LayoutTrait] = []
        var next: Int? = node
        while let current = next, nodes.summaries[current].flags.contains(.hasTraits) {
            if case .trait(let trait) = nodes.kinds[current] { traits.append(trait) }
            next = nodes.firstChild(current)
        }
        return traits
    }

    private func store(_ text: TextLayout, at index: Int32) -> Int32 {
        guard index < 0 else {
            texts[Int(index)] = text
            return index
        }
        texts.append(text)
        return Int32(texts.count - 1)
    }
}
