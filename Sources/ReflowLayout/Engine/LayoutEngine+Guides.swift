extension LayoutEngine {
    /// Where a guide lies in a node that answered `size` to `proposal`.
    @inline(__always)
    func guide(_ guide: AlignmentGuide, of node: Int, _ proposal: ProposedSize, _ size: Size) throws -> Double {
        if guide.isGeometric, !nodes.summaries[node].flags.contains(.hasGuides) {
            return guide.fraction == 0 ? 0 : guide.fraction * size[guide.axis]
        }
        return try explicitGuide(guide, of: node, proposal, size) ?? defaultGuide(guide, in: size, for: node)
    }

    /// Where a guide lies in the child whose slot has just been filled.
    @inline(__always)
    func guide(_ guide: AlignmentGuide, ofSlot child: Int) throws -> Double {
        try self.guide(guide, of: child, nodes.slots[child].proposal, nodes.slots[child].size)
    }

    /// Where a guide lies in a plain rectangle. An error is blamed on `node`.
    @inline(__always)
    func defaultGuide(_ guide: AlignmentGuide, in size: Size, for node: Int) throws -> Double {
        guard let hook = guide.hook else { return guide.fraction == 0 ? 0 : guide.fraction * size[guide.axis] }
        return try customDefault(hook: hook, in: size, for: node)
    }

    /// Moves a child's slot so that its guides meet those of a plain rectangle.
    @inline(__always)
    func align(_ child: Int, _ alignment: Alignment, in size: Size, at corner: Point = .zero) throws {
        let answer: Size = nodes.slots[child].size
        guard alignment.horizontal.isGeometric, alignment.vertical.isGeometric,
            !nodes.summaries[child].flags.contains(.hasGuides)
        else { return try alignByGuides(child, alignment, in: size, at: corner) }
        nodes.slots[child].origin = Point(
            x: corner.x + (size.width - answer.width) * alignment.horizontal.fraction,
            y: corner.y + (size.height - answer.height) * alignment.vertical.fraction)
    }

    @inline(never)
    private func alignByGuides(_ child: Int, _ alignment: Alignment, in size: Size, at corner: Point) throws {
        for line in [alignment.horizontal, alignment.vertical] {
            let shift: Double = try defaultGuide(line, in: size, for: child) - guide(line, ofSlot: child)
            nodes.slots[child].origin[line.axis] = corner[line.axis] + shift
        }
    }

    /// The value that a node or its descendants set for a guide.
    func explicitGuide(
        _ guide: AlignmentGuide, of node: Int, _ proposal: ProposedSize, _ size: Size
    ) throws -> Double? {
        guard maySet(guide, node) else { return nil }
        let question: AnswerCache.Question = question(node, proposal, guide: guide.code)
        if let answer = cache.answer(of: node, to: question) { return answer.width.isFinite ? answer.width : nil }
        let value: Double = try computeGuide(guide, of: node, proposal, size) ?? .nan
        try cache.remember(Size(width: value, height: 0), of: node, to: question)
        return value.isFinite ? value : nil
    }

    private func maySet(_ guide: AlignmentGuide, _ node: Int) -> Bool {
        let flags: Summary.Flags = nodes.summaries[node].flags
        return flags.contains(.hasGuides) || guide.isBaseline && flags.contains(.hasBaseline)
    }

    private func computeGuide(
        _ guide: AlignmentGuide, of node: Int, _ proposal: ProposedSize, _ size: Size
    ) throws -> Double? {
        switch nodes.kinds[node] {
        case .text:
            let fit: TextFit = texts[Int(nodes.summaries[node].text)].fit(in: proposal)
            return guide == .firstTextBaseline ? fit.firstBaseline : fit.lastBaseline
        case .fixed(let leaf):
            return leaf.baseline
        case .alignmentGuide(guide, let hook):
            guard let child = nodes.firstChild(node) else { return nil }
            let dimensions = ViewDimensions(size: size, engine: self, node: child, proposal: proposal)
            return try checked(
                requireHooks(for: node).alignmentGuide(hook: hook, dimensions: dimensions), in: size, node)
        case .fixedGuide(guide, let fraction, let distance):
            return fraction * size[guide.axis] + distance
        case .background, .overlay, .offset:
            return try nodes.firstChild(node).flatMap { try explicitGuide(guide, of: $0, proposal, size) }
        case .scrollView, .geometryReader:
            return nil
        case .custom(let hook, _):
            if let value = try customGuide(guide, of: node, hook: hook, proposal, size) { return value }
            // Placing the subviews runs the user's code, so it is done only if one of them has a guide to give.
            guard nodes.children(node).contains(where: { maySet(guide, Int($0)) }) else { return nil }
        default:
            break
        }
        guard nodes.firstChild(node) != nil else { return nil }
        return try inContainer(node, proposal) {
            try combinedGuide(guide, of: arrange(node, proposal, size, isFinal: false))
        }
    }

    /// The first baseline is the topmost and the last the bottommost; other guides are averaged.
    private func combinedGuide(_ guide: AlignmentGuide, of children: NodeStorage.Children) throws -> Double? {
        var result: Double = 0
        var count: Double = 0
        for child in children {
            let slot: Slot = nodes.slots[Int(child)]
            guard let inner = try explicitGuide(guide, of: Int(child), slot.proposal, slot.size) else { continue }
            let value: Double = slot.origin[guide.axis] + inner
            count += 1
            switch guide {
            case _ where count == 1: result = value
            case .firstTextBaseline: result = min(result, value)
            case .lastTextBaseline: result = max(result, value)
            default: result += (value - result) / count
            }
        }
        return count == 0 ? nil : result
    }

    private func customDefault(hook: Int, in size: Size, for node: Int) throws -> Double {
        let dimensions = ViewDimensions(size: size, engine: self, node: node, proposal: nil)
        return try checked(requireHooks(for: node).defaultAlignment(hook: hook, dimensions: dimensions), in: size, node)
    }

    /// A hook may answer anything about an infinite size, which is only ever a probe.
    func checked(_ value: Double, in size: Size, _ node: Int) throws -> Double {
        guard value.isFinite || !(size.width + size.height).isFinite else {
            throw LayoutError(node: NodeID(node), cause: .invalidLength(value))
        }
        return value
    }
}
