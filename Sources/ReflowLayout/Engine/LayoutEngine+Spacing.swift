extension LayoutEngine {
    /// The default gap between two neighbours.
    @inline(__always)
    func gap(between first: Int, and second: Int, along axis: Axis) throws -> Double {
        guard nodes.summaries[first].flags.union(nodes.summaries[second].flags).contains(.hasSpacing) else {
            return ViewSpacing.defaultGap
        }
        return try preference(of: first, at: axis == .horizontal ? .trailing : .bottom)
            .distance(to: preference(of: second, at: axis == .horizontal ? .leading : .top))
    }

    func spacing(of node: Int) throws -> ViewSpacing {
        ViewSpacing(
            top: try preference(of: node, at: .top), leading: try preference(of: node, at: .leading),
            bottom: try preference(of: node, at: .bottom), trailing: try preference(of: node, at: .trailing))
    }

    /// What a node asks for at one edge.
    private func preference(of node: Int, at edge: Edges) throws -> ViewSpacing.Preference {
        guard nodes.summaries[node].flags.contains(.hasSpacing) else { return .content }
        let axis: Axis = edge.isSubset(of: .vertical) ? .vertical : .horizontal
        let children: NodeStorage.Children = nodes.children(node)
        switch nodes.kinds[node] {
        case .text:
            return axis == .vertical ? texts[Int(nodes.summaries[node].text)].spacing(atTop: edge == .top) : .content
        case .fixed(let leaf):
            // A symbol touches text above and below, and keeps about its descent from anything else.
            guard axis == .vertical, let baseline = leaf.baseline else { return .content }
            let descent: Double = max(0, leaf.size.height - baseline)
            let (above, below) =
                window.platform == .iOS ? (descent * 7 / 11, descent * 10 / 11) : (descent, descent + 1)
            return ViewSpacing.Preference(textToContent: edge == .top ? above : below, textToText: 0)
        case .spacer:
            return stackAxis(around: node) == axis.cross ? ViewSpacing.Preference() : .zero
        case .stack(let stack) where stack.axis == axis:
            let child: Int32? = edge == .top || edge == .leading ? children.first : children.last
            return try child.map { try preference(of: Int($0), at: edge) } ?? .zero
        case .custom(let hook, _):
            return try customSpacing(node, hook: hook)?[edge] ?? mergedPreference(of: children, at: edge)
        case .stack, .zStack, .grid, .viewThatFits:
            return try mergedPreference(of: children, at: edge)
        case .lazyGrid, .scrollView, .geometryReader, .position, .container, .safeAreaInset, .containerRelativeFrame,
            .minimumSafeArea, .safeAreaPadding:
            return .content
        case .padding(let insets):
            if insets.edges.contains(edge) { return .content }
        case .plainSpacing(let edges):
            if edges.contains(edge) { return .content }
        case .frame(let frame):
            if frame.size[axis] != nil, !wrapsSpacer(node) { return .content }
        case .flexibleFrame(let frame):
            if frame[axis] != FlexibleFrame.Bounds(), !wrapsSpacer(node) { return .content }
        default:
            break
        }
        return try children.first.map { try preference(of: Int($0), at: edge) } ?? .content
    }

    private func wrapsSpacer(_ node: Int) -> Bool {
        nodes.firstChild(node).map { nodes.summaries[$0].flags.contains(.isSpacer) } ?? false
    }

    private func mergedPreference(of children: NodeStorage.Children, at edge: Edges) throws -> ViewSpacing.Preference {
        var merged: ViewSpacing.Preference = children.isEmpty ? .zero : ViewSpacing.Preference()
        for child in children { merged.merge(try preference(of: Int(child), at: edge)) }
        return merged
    }
}
