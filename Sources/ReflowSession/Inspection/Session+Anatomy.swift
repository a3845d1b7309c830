import ReflowLayout
import ReflowViews

extension Session {
    /// All that the live page draws and tells of one view: layers, gaps, guides, a stack's offers, and `why`.
    package func anatomy(ofView name: String) throws -> Datum {
        let shown = try requireShown()
        let index = try shown.view(named: Word(name))
        let tree = shown.snapshot.outline.tree
        // A declared view stands for its body.
        var core = shown.views[index].node
        while tree[core].isModifier, let inner = tree.children(of: core).first { core = inner }
        let stack = try Inspector.run(shown, on: state.stage) { try $0.stackAnatomy(of: core, in: index) }
        let baselines = shown.textFit(of: index).map { fit -> [Datum] in
            let frame = shown.innerFrame(of: index)
            return [fit.firstBaseline, fit.lastBaseline].distinct.map {
                .frame(Rect(x: frame.x, y: frame.y + $0, width: frame.width, height: 0))
            }
        }
        let why = try SizeStory.blocks(for: index, in: shown, on: state.stage).flatMap { block -> [[String]] in
            guard case .table(let rows, _) = block else { return block.plainLines.map { [$0] } }
            return rows.map { $0.map(\.plain) }
        }
        let place = shown.location(of: index)
        return .record([
            "layers": Layering(of: index, in: shown, of: project).datum, "gaps": .list(stack.gaps),
            "guides": .list(stack.guides + (baselines ?? [])), "turns": .list(stack.turns),
            "why": .list(why.map { .list($0.map(Datum.text)) }),
            "source": project.text(ofFile: place.file).map(Datum.text) ?? .null,
        ])
    }
}

extension Inspector {
    private static let childLimit: Int = 60

    /// Empty for a node that is no stack.
    fileprivate func stackAnatomy(of node: NodeID, in index: Int) throws -> (
        gaps: [Datum], guides: [Datum], turns: [Datum]
    ) {
        let children = engine.tree.children(of: node).prefix(Self.childLimit)
        guard case .stack(let stack) = engine.tree[node], let first = children.first else { return ([], [], []) }
        let (axis, whole) = (stack.axis, engine.frame(of: node))
        func band(from start: Double, length: Double, across: Double, thickness: Double) -> Datum {
            let size = Point(axis, main: length, cross: thickness)
            return .frame(
                Rect(origin: Point(axis, main: start, cross: across), size: Size(width: size.x, height: size.y)))
        }
        let frames = children.map(engine.frame).sorted { $0.origin[axis] < $1.origin[axis] }
        let gaps = zip(frames, frames.dropFirst()).compactMap { before, after -> Datum? in
            let start = before.origin[axis] + before.size[axis]
            guard after.origin[axis] - start > 0.01 else { return nil }
            return band(
                from: start, length: after.origin[axis] - start, across: whole.origin[axis.cross],
                thickness: whole.size[axis.cross])
        }
        var offset = try engine.value(of: stack.alignment, in: first, hooks: hooks)
        if axis == .vertical, shown.environment.traits.direction == .rightToLeft {
            offset = size(of: first).width - offset
        }
        let guide = band(
            from: whole.origin[axis], length: whole.size[axis],
            across: engine.frame(of: first).origin[axis.cross] + offset, thickness: 0)
        guard case .stack(_, _, let turns) = try negotiation(of: node) else { return (gaps, [guide], []) }
        let steps = turns.prefix(Self.childLimit).map { turn -> Datum in
            let frame = engine.frame(of: turn.child)
            let offer = turn.offer.flatMap { $0.isFinite ? $0 : nil }
            return .record([
                "text": .text(wording(of: turn, in: index)), "frame": .frame(frame),
                "offer": offer.map {
                    band(
                        from: frame.origin[axis], length: $0, across: frame.origin[axis.cross],
                        thickness: frame.size[axis.cross])
                } ?? .null,
            ])
        }
        return (gaps, [guide], steps)
    }

    private func wording(of turn: Negotiation.Turn, in index: Int) -> String {
        let who =
            name(ofChild: turn.child, in: index) + (turn.priority == 0 ? "" : " (priority \(turn.priority.points))")
        let range =
            turn.minimum == turn.maximum
            ? "is always \(turn.minimum.points)" : "can be \(turn.minimum.points) to \(turn.maximum.points)"
        guard let room = turn.roomLeft, let offer = turn.offer else {
            return "\(who) is left to choose, and takes \(turn.answer.points)."
        }
        return
            "\(room.points) is left for \(turn.sharers.counting("view")). \(who), which \(range), is offered \(offer.points) and takes \(turn.answer.points)."
    }
}
