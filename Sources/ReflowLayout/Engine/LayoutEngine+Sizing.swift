extension LayoutEngine {
    /// A node's answer to a proposal.
    @inline(__always)
    func size(_ node: Int, _ proposal: ProposedSize) throws -> Size {
        if let width = nodes.summaries[node].width.answer(to: proposal.width),
            let height = nodes.summaries[node].height.answer(to: proposal.height)
        {
            return Size(width: width, height: height)
        }
        return try askSize(node, proposal)
    }

    /// A node's answer on one axis, which its summary may give even when the other axis would need asking.
    @inline(__always)
    func length(_ node: Int, along axis: Axis, _ proposal: ProposedSize) throws -> Double {
        try nodes.summaries[node][axis].answer(to: proposal[axis]) ?? askSize(node, proposal)[axis]
    }

    func question(_ node: Int, _ proposal: ProposedSize, guide: Int32 = -1) -> AnswerCache.Question {
        let token: Int32 = nodes.summaries[node].flags.contains(.readsContainer) ? container.token : 0
        return AnswerCache.Question(proposal: proposal, guide: guide, container: token)
    }

    /// Leaves and simple modifiers are cheaper to ask again than to look up.
    private func askSize(_ node: Int, _ proposal: ProposedSize) throws -> Size {
        switch nodes.kinds[node] {
        case .flexible, .geometryReader, .divider, .fixed:
            return leafSize(node, proposal, ideal: Size(width: 10, height: 10))
        case .spacer:
            return leafSize(node, proposal, ideal: .zero)
        case .resizableImage(let ideal):
            return leafSize(node, proposal, ideal: ideal)
        case .circle:
            let side: Double = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
            return Size(width: side, height: side)
        case .text:
            if let size = texts[Int(nodes.summaries[node].text)].quickSize(in: proposal) { return size }
        case .stack, .zStack, .grid, .lazyGrid, .viewThatFits, .scrollView, .custom, .aspectRatio, .safeAreaInset,
            .containerRelativeFrame:
            break
        default:
            return try modifierSize(node, proposal)
        }
        let question: AnswerCache.Question = question(node, proposal)
        if let answer = cache.answer(of: node, to: question) { return answer }
        let answer: Size = try computeSize(node, proposal)
        try cache.remember(answer, of: node, to: question)
        return answer
    }

    private func leafSize(_ node: Int, _ proposal: ProposedSize, ideal: Size) -> Size {
        Size(
            width: nodes.summaries[node].width.answer(to: proposal.width ?? ideal.width) ?? 0,
            height: nodes.summaries[node].height.answer(to: proposal.height ?? ideal.height) ?? 0)
    }

    private func computeSize(_ node: Int, _ proposal: ProposedSize) throws -> Size {
        switch nodes.kinds[node] {
        case .text: texts[Int(nodes.summaries[node].text)].fit(in: proposal).size
        case .stack(let stack): try stackSize(stack, nodes.children(node), proposal)
        case .zStack(let alignment): try layersSize(node, alignment, proposal)
        case .grid(let grid): try planGrid(node, grid, proposal).size
        case .lazyGrid(let grid): try flowLazyGrid(node, grid, proposal, arranges: false).size
        case .viewThatFits(let axes): try chosenVariant(node, axes, proposal).map { try size($0, proposal) } ?? .zero
        case .scrollView(let scroll): try scrollSize(node, scroll, proposal)
        case .custom(let hook, _): try customSize(node, hook: hook, proposal)
        default: try modifierSize(node, proposal)
        }
    }
}
