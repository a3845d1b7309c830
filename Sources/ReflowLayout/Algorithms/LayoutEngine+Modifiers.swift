/// Modifiers. Those that no case names pass the proposal down and the answer up.
extension LayoutEngine {
    func modifierSize(_ node: Int, _ proposal: ProposedSize) throws -> Size {
        guard let child = nodes.firstChild(node) else { return .zero }
        switch nodes.kinds[node] {
        case .padding(let insets), .safeAreaPadding(let insets):
            return try size(child, proposal.inset(by: insets)).outset(by: insets)
        case .frame(let frame):
            return try frame.size.replacingUnspecified(by: size(child, frame.size.filled(from: proposal)))
        case .flexibleFrame(let frame):
            return try frame.size(proposal, child: size(child, frame.childProposal(proposal)))
        case .fixedSize(let axes):
            return try size(child, proposal.unspecified(on: axes))
        case .aspectRatio(let ratio, let mode):
            return try size(child, aspectProposal(for: child, ratio, mode, proposal))
        case .position, .minimumSafeArea:
            return try proposal.replacingUnspecified(by: size(child, proposal))
        case .containerRelativeFrame(let frame):
            let given: ProposedSize = try containerRelativeSize(node, frame)
            return try given.replacingUnspecified(by: size(child, given.filled(from: proposal)))
        case .container:
            return try inContainer(node, proposal) { try size(child, proposal) }
        case .safeAreaInset(let inset):
            return try shareWithBar(node, inset, proposal)
        default:
            return try size(child, proposal)
        }
    }

    @inline(__always)
    func arrangeModifier(_ node: Int, _ proposal: ProposedSize, _ size: Size, isFinal: Bool) throws {
        guard let child = nodes.firstChild(node) else { return }
        switch nodes.kinds[node] {
        case .padding(let insets), .safeAreaPadding(let insets):
            try offer(proposal.inset(by: insets), to: child, at: Point(x: insets.leading, y: insets.top))
        case .frame(let frame):
            try offer(frame.size.filled(from: proposal), to: child)
            try align(child, frame.alignment, in: size)
        case .passthrough, .layoutPriority, .alignmentGuide, .fixedGuide, .layoutDirection, .trait, .container:
            nodes.slots[child] = Slot(proposal, size)
        default:
            try arrangeRarerModifier(node, child, proposal, size, isFinal: isFinal)
        }
    }

    private func arrangeRarerModifier(
        _ node: Int, _ child: Int, _ proposal: ProposedSize, _ size: Size, isFinal: Bool
    ) throws {
        switch nodes.kinds[node] {
        case .flexibleFrame(let frame):
            try offer(frame.placementProposal(proposal, size: size), to: child)
            try align(child, frame.alignment, in: size)
        case .fixedSize(let axes):
            nodes.slots[child] = Slot(proposal.unspecified(on: axes), size)
        case .background(let alignment), .overlay(let alignment):
            nodes.slots[child] = Slot(proposal, size)
            try arrangeDecorations(of: node, around: child, alignment)
        case .aspectRatio(let ratio, let mode):
            nodes.slots[child] = Slot(try aspectProposal(for: child, ratio, mode, proposal), size)
        case .offset(let offset):
            nodes.slots[child] = Slot(proposal, size, at: offset)
        case .position(let center):
            nodes.slots[child].origin = try center - UnitPoint.center.point(in: offer(ProposedSize(size), to: child))
        case .containerRelativeFrame(let frame):
            try offer(containerRelativeSize(node, frame).filled(from: proposal), to: child)
            try align(child, frame.alignment, in: size)
        case .matchedFrame(let frame) where isFinal:
            try match(child, of: node, to: frame, proposal, size)
        case .ignoresSafeArea(let regions, let edges) where isFinal:
            try expand(child, of: node, into: regions, at: edges, proposal)
        case .minimumSafeArea(let minimum):
            let present: Insets = isFinal ? safeAreaInsets(of: node, in: .all) : .zero
            let room = Rect(origin: .zero, size: size).inset(by: minimum.excess(over: present))
            try offer(ProposedSize(room.size), to: child, at: room.origin)
        case .safeAreaInset(let inset):
            try arrangeWithBar(node, inset, proposal, size)
        default:
            nodes.slots[child] = Slot(proposal, size)
        }
    }

    private func match(_ child: Int, of node: Int, to frame: MatchedFrame, _ proposal: ProposedSize, _ size: Size)
        throws
    {
        let answer = try offer(frame.size.map(ProposedSize.init) ?? proposal, to: child)
        let corner = placedOrigin(of: node) { _ in false }
        var origin =
            (frame.position.map { $0 - corner } ?? frame.anchor.point(in: size)) - frame.anchor.point(in: answer)
        // Placing mirrors every slot, and this one is in the window's own terms already.
        if nodes.placements[node].isMirrored { origin.x = size.width - origin.x - answer.width }
        nodes.slots[child].origin = origin
    }

    /// A background or overlay is offered the view's size, and its guides meet the view's.
    private func arrangeDecorations(of node: Int, around view: Int, _ alignment: Alignment) throws {
        let proposal = ProposedSize(nodes.slots[view].size)
        for decoration in nodes.children(node).dropFirst().lazy.map(Int.init) {
            try offer(proposal, to: decoration)
            for line in [alignment.horizontal, alignment.vertical] {
                nodes.slots[decoration].origin[line.axis] =
                    try guide(line, ofSlot: view) - guide(line, ofSlot: decoration)
            }
        }
    }

    /// The size of the given ratio that fits in the proposal, or covers it. With one nil, the other dimension decides.
    private func aspectProposal(
        for child: Int, _ given: Double?, _ mode: ContentMode, _ proposal: ProposedSize
    ) throws -> ProposedSize {
        guard proposal != .unspecified else { return proposal }
        let shape: Size = try given.map { Size(width: $0, height: 1) } ?? size(child, .unspecified)
        let ratio: Double = shape.width == shape.height ? 1 : shape.width / shape.height
        guard ratio > 0, ratio.isFinite else { return proposal }
        var followsWidth: Bool = proposal.width != nil
        if let width = proposal.width, let height = proposal.height {
            followsWidth = (width <= height * ratio) == (mode == .fit)
        }
        return followsWidth
            ? ProposedSize(width: proposal.width, height: proposal.width.map { $0 / ratio })
            : ProposedSize(width: proposal.height.map { $0 * ratio }, height: proposal.height)
    }
}
