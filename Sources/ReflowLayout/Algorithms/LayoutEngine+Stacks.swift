/// HStack and VStack, and their lazy forms.
extension LayoutEngine {
    /// The stack is as long as its children and gaps, and as thick as the children once their guides are lined up.
    func stackSize(
        _ stack: Stack, _ children: NodeStorage.Children, _ proposal: ProposedSize
    ) throws -> Size {
        try serve(stack, children, proposal)
        var length: Double = 0
        for child in children { length += nodes.gaps[Int(child)] + nodes.slots[Int(child)].size[stack.axis] }
        let filled: Double? = stack.isLazy ? proposal[stack.axis.cross] : nil
        return Size(stack.axis, main: max(0, length), cross: try filled ?? lineUp(children, on: stack.alignment).length)
    }

    func arrangeStack(
        _ stack: Stack, _ children: NodeStorage.Children, _ proposal: ProposedSize, _ size: Size
    ) throws {
        let axis: Axis = stack.axis
        // Its own thickness stands in for nil, which is why `fixedSize` makes flexible children equally tall.
        try serve(
            stack, children,
            ProposedSize(axis, main: proposal[axis], cross: proposal[axis.cross] ?? size[axis.cross]))
        var line: Double = try lineUp(children, on: stack.alignment).before
        if stack.isLazy, stack.alignment.isGeometric { line = stack.alignment.fraction * size[axis.cross] }
        var position: Double = 0
        for child in children.lazy.map(Int.init) {
            position += nodes.gaps[child]
            nodes.slots[child].origin = Point(axis, main: position, cross: line + nodes.slots[child].origin[axis.cross])
            position += nodes.slots[child].size[axis]
        }
    }

    /// Moves each child's slot so that its guide lies at zero, and returns how far they reach to either side.
    @inline(__always)
    func lineUp(_ children: NodeStorage.Children, on alignment: AlignmentGuide) throws -> GuideSpan {
        var span = GuideSpan()
        for child in children {
            let value: Double = try guide(alignment, ofSlot: Int(child))
            nodes.slots[Int(child)].origin[alignment.axis] = -value
            span.include(length: nodes.slots[Int(child)].size[alignment.axis], guide: value)
        }
        return span
    }

    /// Makes each child its offer, and leaves the answers in their slots.
    @inline(__always)
    private func serve(_ stack: Stack, _ children: NodeStorage.Children, _ proposal: ProposedSize)
        throws
    {
        let axis: Axis = stack.axis
        let cross: Double? = proposal[axis.cross]
        let room: Double? = stack.isLazy ? nil : proposal[axis].map { $0 - totalGap(children) }
        // With nothing or everything to share, order makes no difference. Not ranking the children then is what keeps
        // probes from spawning probes, which would be exponential in depth.
        guard let room, room > 0, room.isFinite, children.count > 1 else {
            for child in children { try offer(ProposedSize(axis, main: room, cross: cross), to: Int(child)) }
            return
        }
        try share(room, among: children, along: axis, cross: cross) { turn, room, sharers in
            try offer(ProposedSize(axis, main: room / Double(sharers), cross: cross), to: Int(turn.child))[axis]
        }
    }

    private func totalGap(_ children: NodeStorage.Children) -> Double {
        children.reduce(0) { $0 + nodes.gaps[Int($1)] }
    }

    /// Sorts the children into serving order, and shares the room among them as `StackTurn.share` does.
    @inline(__always)
    private func share(
        _ room: Double, among children: NodeStorage.Children, along axis: Axis, cross: Double?,
        serve: (StackTurn, Double, Int) throws -> Double
    ) throws {
        let least = ProposedSize(axis, main: 0, cross: cross)
        let most = ProposedSize(axis, main: .infinity, cross: cross)
        try withUnsafeTemporaryAllocation(of: StackTurn.self, capacity: children.count) { turns in
            for position in 0..<children.count {
                let child = Int(children[position])
                turns[position] = StackTurn(
                    child: children[position], position: Int32(truncatingIfNeeded: position),
                    priority: nodes.summaries[child].priority, minimum: try length(child, along: axis, least),
                    maximum: try length(child, along: axis, most))
            }
            try StackTurn.share(room, among: turns, serve: serve)
        }
    }

    /// Settles the gap before each child, and returns their sum.
    @discardableResult
    func settleGaps(_ stack: Stack, _ children: NodeStorage.Children) throws -> Double {
        var total: Double = 0
        var previous: Int? = nil
        for child in children {
            var gap: Double = 0
            if let previous {
                gap = try stack.spacing ?? self.gap(between: previous, and: Int(child), along: stack.axis)
            }
            nodes.gaps[Int(child)] = gap
            total += gap
            previous = Int(child)
        }
        return total
    }

    /// A stack clamps its proposal when its children do, and sharing cannot leave room unused: that is, when at most
    /// one child is flexible, or every flexible one takes all it is offered.
    func summarizeStack(_ stack: Stack, _ children: NodeStorage.Children, into summary: inout Summary) throws {
        var main: Extent = Extent.rigid(0).adding(try settleGaps(stack, children))
        var cross: Extent = .rigid(0)
        var flexibleCount: Int = 0
        var hasCappedChild: Bool = false
        for child in children {
            let extent: Extent = nodes.summaries[Int(child)][stack.axis]
            main = Extent(lower: main.lower + extent.lower, upper: main.upper + extent.upper)
            cross = cross.longest(nodes.summaries[Int(child)][stack.axis.cross])
            guard !extent.isRigid else { continue }
            flexibleCount += 1
            if extent.upper != .infinity { hasCappedChild = true }
        }
        let isSharedFully: Bool = stack.isLazy ? flexibleCount == 0 : flexibleCount <= 1 || !hasCappedChild
        let isAlignedPlainly: Bool = stack.alignment.isGeometric && !summary.flags.contains(.hasGuides)
        summary[stack.axis] = isSharedFully ? main : .unknown
        summary[stack.axis.cross] = stack.isLazy ? .unbounded : isAlignedPlainly ? cross : .unknown
    }

    func stackNegotiation(_ node: Int, _ stack: Stack, _ slot: Slot) throws -> Negotiation {
        let axis: Axis = stack.axis
        let children: NodeStorage.Children = nodes.children(node)
        let cross: Double = slot.proposal[axis.cross] ?? slot.size[axis.cross]
        let gaps: Double = totalGap(children)
        let length: Double? = stack.isLazy ? nil : slot.proposal[axis]
        var records: [Negotiation.Turn] = []
        try share((length ?? 0) - gaps, among: children, along: axis, cross: cross) { turn, room, sharers in
            let offer: Double? = length == nil ? nil : max(0, room / Double(sharers))
            let answer: Double = try size(Int(turn.child), ProposedSize(axis, main: offer, cross: cross))[axis]
            records.append(
                Negotiation.Turn(
                    child: NodeID(Int(turn.child)), priority: turn.priority, minimum: turn.minimum,
                    maximum: turn.maximum, roomLeft: length == nil ? nil : room, sharers: sharers, offer: offer,
                    answer: answer))
            return answer
        }
        return .stack(axis: axis, gaps: gaps, turns: records)
    }
}
