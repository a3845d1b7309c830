/// ScrollView. Along its axes it takes the proposal and offers nil; across, it is as large as its content.
extension LayoutEngine {
    func scrollSize(_ node: Int, _ scroll: Scroll, _ proposal: ProposedSize) throws -> Size {
        let content: Size = try inContainer(node, proposal) {
            try nodes.firstChild(node).map { try size($0, scroll.contentProposal(proposal)) } ?? .zero
        }
        var result: Size = content.outset(by: scroll.contentMargins)
        for axis in Axis.allCases where scroll.axes.includes(axis) { result[axis] = proposal[axis] ?? result[axis] }
        return result
    }

    func arrangeScroll(_ node: Int, _ scroll: Scroll, _ proposal: ProposedSize, _ size: Size, isFinal: Bool) throws {
        var scroll = scroll
        if isFinal, scroll.yieldingMargin > 0 {
            let safe = safeAreaInsets(of: node, in: .container)
            if safe.leading == 0, safe.trailing > 0 { scroll.contentMargins.trailing -= scroll.yieldingMargin }
            if safe.trailing == 0, safe.leading > 0 { scroll.contentMargins.leading -= scroll.yieldingMargin }
        }
        for child in nodes.children(node).lazy.map(Int.init) {
            let content = try offer(scroll.contentProposal(proposal), to: child)
            let room: Size = size.inset(by: scroll.contentMargins)
            // Short content sits at the start, except that it is centred when it scrolls both ways.
            let anchor: UnitPoint = scroll.alignmentAnchor ?? (scroll.axes == .both ? .center : .topLeading)
            let slack = Size(
                width: max(0, room.width - content.width), height: max(0, room.height - content.height))
            let corner = Point(x: scroll.contentMargins.leading, y: scroll.contentMargins.top)
            nodes.slots[child].origin = corner + anchor.point(in: slack) - scroll.position(content, in: size).offset
        }
    }

    func scrollState(_ node: Int, _ scroll: Scroll) -> ScrollState {
        let content: Size = nodes.firstChild(node).map { nodes.placements[$0].slot.size } ?? .zero
        let position: (offset: Point, maximum: Point) = scroll.position(content, in: nodes.placements[node].slot.size)
        return ScrollState(
            axes: scroll.axes, contentSize: content, offset: position.offset, maximumOffset: position.maximum,
            retraction: scroll.retraction,
            contentInsets: scroll.contentMargins + safeAreaInsets(of: node, in: .all))
    }
}

extension Scroll {
    fileprivate func contentProposal(_ proposal: ProposedSize) -> ProposedSize {
        proposal.inset(by: contentMargins).unspecified(on: axes)
    }

    fileprivate func position(_ content: Size, in size: Size) -> (offset: Point, maximum: Point) {
        var result: (offset: Point, maximum: Point) = (.zero, .zero)
        let excess: Size = content.outset(by: contentMargins).inset(
            by: Insets(bottom: size.height, trailing: size.width))
        let wanted: Point = offset.map { $0 - Point(x: 0, y: retraction) } ?? initialAnchor?.point(in: excess) ?? .zero
        for axis in Axis.allCases where axes.includes(axis) {
            result.maximum[axis] = excess[axis]
            result.offset[axis] = wanted[axis] > 0 ? min(wanted[axis], excess[axis]) : 0
        }
        return result
    }
}
