/// Safe areas. The window, the keyboard and each inset cover a band along an edge, and a view reaches through the
/// bands that it touches.
extension LayoutEngine {
    /// The safe area beyond each edge of a node that is already placed, with leading in the node's own direction.
    func safeAreaInsets(of node: Int, in regions: SafeAreaRegions) -> Insets {
        var reach = SafeAreaReach(
            size: nodes.placements[node].slot.size, regions: regions, scale: window.scale)
        var corner: Point = .zero
        var current: Int = node
        while true {
            let inner = Rect(origin: corner, size: nodes.placements[current].slot.size)
            corner = corner - nodes.placements[current].slot.origin
            let parent: Int = nodes.parent(current)
            guard current != root.index, parent >= 0 else {
                crossWindowBands(at: corner, &reach)
                break
            }
            let isMirrored: Bool = nodes.placements[parent].isMirrored
            let outer = Rect(origin: corner, size: nodes.placements[parent].slot.size)
            switch nodes.kinds[parent] {
            case .scrollView:
                reach.block(.all)
            case .ignoresSafeArea(let ignored, let edges):
                reach.skip(ignored, at: isMirrored ? edges.mirrored : edges)
            case .safeAreaPadding, .minimumSafeArea:
                reach.cross(from: inner, to: outer, at: .all, .container)
            case .safeAreaInset(let inset) where nodes.firstChild(parent) == current:
                reach.cross(from: inner, to: outer, at: isMirrored ? inset.edge.mirrored : inset.edge, .container)
            default:
                break
            }
            current = parent
        }
        return nodes.placements[node].isMirrored ? reach.insets.mirrored : reach.insets
    }

    private func crossWindowBands(at corner: Point, _ reach: inout SafeAreaReach) {
        let whole = Rect(origin: corner, size: window.size)
        let uncovered: Rect = whole.inset(by: window.safeArea)
        reach.cross(from: window.safeRect.offset(by: corner), to: uncovered, at: .bottom, .keyboard)
        reach.cross(from: uncovered, to: whole, at: .all, .container)
    }

    /// `ignoresSafeArea` offers its child more, from further out. Its own frame stays the safe one.
    func expand(_ child: Int, of node: Int, into regions: SafeAreaRegions, at edges: Edges, _ proposal: ProposedSize)
        throws
    {
        let insets: Insets = safeAreaInsets(of: node, in: regions).only(edges)
        let larger = ProposedSize(
            width: proposal.width.map { $0 + insets.horizontal }, height: proposal.height.map { $0 + insets.vertical })
        try offer(larger, to: child, at: Point(x: -insets.leading, y: -insets.top))
    }

    /// `safeAreaInset` offers the bar all but the view's minimum, and the view what is then left.
    @discardableResult
    func shareWithBar(_ node: Int, _ inset: SafeAreaInset, _ proposal: ProposedSize) throws -> Size {
        let children: NodeStorage.Children = nodes.children(node)
        let view = Int(children[0])
        guard children.count > 1 else { return try offer(proposal, to: view) }
        let bar = Int(children[1])
        let axis: Axis = inset.axis
        let cross: Double? = proposal[axis.cross]
        let gap: Double = try inset.spacing ?? gap(between: view, and: bar, along: axis)
        let room: Double? = proposal[axis].map { $0 - gap }
        let least: Double = try length(view, along: axis, ProposedSize(axis, main: 0, cross: cross))
        let barSize: Size = try offer(ProposedSize(axis, main: room.map { $0 - least }, cross: cross), to: bar)
        let left: Double? = room.map { $0.isFinite ? $0 - barSize[axis] : $0 }
        let viewSize: Size = try offer(ProposedSize(axis, main: left, cross: cross), to: view)
        return Size(
            axis, main: max(0, viewSize[axis] + gap + barSize[axis]),
            cross: max(viewSize[axis.cross], barSize[axis.cross]))
    }

    func arrangeWithBar(_ node: Int, _ inset: SafeAreaInset, _ proposal: ProposedSize, _ size: Size) throws {
        let axis: Axis = inset.axis
        let cross: Double = proposal[axis.cross] ?? size[axis.cross]
        try shareWithBar(node, inset, ProposedSize(axis, main: proposal[axis], cross: cross))
        let children: NodeStorage.Children = nodes.children(node)
        guard children.count > 1 else { return }
        let (view, bar): (Int, Int) = (Int(children[0]), Int(children[1]))
        let isBarFirst: Bool = inset.edge == .top || inset.edge == .leading
        let viewSize: Size = nodes.slots[view].size
        let viewCross: Double = (size[axis.cross] - viewSize[axis.cross]) / 2
        nodes.slots[view].origin = Point(axis, main: isBarFirst ? size[axis] - viewSize[axis] : 0, cross: viewCross)
        nodes.slots[bar].origin = Point(
            axis, main: isBarFirst ? 0 : size[axis] - nodes.slots[bar].size[axis],
            cross: try viewCross + guide(inset.alignment, ofSlot: view) - guide(inset.alignment, ofSlot: bar))
    }
}
