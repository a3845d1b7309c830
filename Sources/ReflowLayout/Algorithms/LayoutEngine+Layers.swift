/// ZStack, which takes its size from the children of the highest priority.
extension LayoutEngine {
    func layersSize(_ node: Int, _ alignment: Alignment, _ proposal: ProposedSize) throws -> Size {
        let spans: (x: GuideSpan, y: GuideSpan) = try lineUpLayers(node, alignment, proposal, onlySizing: true)
        return Size(width: spans.x.length, height: spans.y.length)
    }

    /// The children are placed with the stack's own size as their proposal.
    func arrangeLayers(_ node: Int, _ alignment: Alignment, _ size: Size) throws {
        let spans: (x: GuideSpan, y: GuideSpan) = try lineUpLayers(
            node, alignment, ProposedSize(size), onlySizing: false)
        let meeting = Point(
            x: spans.x.before + (size.width - spans.x.length) * alignment.horizontal.slackFraction,
            y: spans.y.before + (size.height - spans.y.length) * alignment.vertical.slackFraction)
        for child in nodes.children(node) { nodes.slots[Int(child)].origin = nodes.slots[Int(child)].origin + meeting }
    }

    func summarizeLayers(_ node: Int, _ alignment: Alignment, into summary: inout Summary) {
        guard alignment.horizontal.isGeometric, alignment.vertical.isGeometric, !summary.flags.contains(.hasGuides)
        else { return }
        let priority: Double = highestPriority(in: node)
        summary.width = .rigid(0)
        summary.height = .rigid(0)
        for child in nodes.children(node) where nodes.summaries[Int(child)].priority == priority {
            summary.width = summary.width.longest(nodes.summaries[Int(child)].width)
            summary.height = summary.height.longest(nodes.summaries[Int(child)].height)
        }
    }

    private func lineUpLayers(
        _ node: Int, _ alignment: Alignment, _ proposal: ProposedSize, onlySizing: Bool
    ) throws -> (x: GuideSpan, y: GuideSpan) {
        let priority: Double = highestPriority(in: node)
        var spans: (x: GuideSpan, y: GuideSpan) = (GuideSpan(), GuideSpan())
        for child in nodes.children(node).lazy.map(Int.init) {
            let countsTowardSize: Bool = nodes.summaries[child].priority == priority
            guard countsTowardSize || !onlySizing else { continue }
            let size: Size = try offer(proposal, to: child)
            let x: Double = try guide(alignment.horizontal, ofSlot: child)
            let y: Double = try guide(alignment.vertical, ofSlot: child)
            nodes.slots[child].origin = Point(x: -x, y: -y)
            guard countsTowardSize else { continue }
            spans.x.include(length: size.width, guide: x)
            spans.y.include(length: size.height, guide: y)
        }
        return spans
    }

    private func highestPriority(in node: Int) -> Double {
        nodes.children(node).reduce(-.infinity) { max($0, nodes.summaries[Int($1)].priority) }
    }
}
