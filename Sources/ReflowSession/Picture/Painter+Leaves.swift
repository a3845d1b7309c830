import ReflowLayout
import ReflowViews

/// What single views and styles paint.
extension Painter {
    /// Stands for a view that a person would name, and that paints nothing itself.
    mutating func boundsItem(of index: Int, in context: Context) -> DisplayItem? {
        let view = shown.views[index]
        guard view.appearance == nil, view.role != .spacer, view.role != .placeholder,
            !view.modifiers.contains(where: { $0.appearance != nil }), !view.isHidden,
            view.role == .control || shown.isNotable(index), isVisible(shown.frame(of: index), in: context)
        else { return nil }
        var bounds = item(.nothing, shown.frame(of: index), view: index)
        bounds.outline = (.bounds, bounds.frame)
        return bounds
    }

    mutating func content(of index: Int, in context: Context) -> [DisplayItem] {
        let (view, frame) = (shown.views[index], shown.innerFrame(of: index))
        guard isVisible(frame, in: context) else { return [] }
        if view.role == .placeholder {
            var box = item(.placeholder(view.text ?? view.kind), frame, view: index)
            box.outline = (.placeholder(view.text ?? view.kind), frame)
            return [box]
        }
        guard var look = view.appearance else { return [] }
        var items = leaf(look, at: view.node, view: index, in: context)
        if items.isEmpty { items = [item(.nothing, frame, view: index)] }
        look.paint = palette.resolve(look.paint, in: context.scheme, asInk: view.role != .shape)
        if view.role == .text, let text = shown.shownText(of: index),
            let font = shown.snapshot.content(ofText: index)?.runs.first?.font
        {
            items[0].outline = (
                .text(lines: text.lines, font: font, paint: look.paint, isTruncated: text.lostShare > 0), frame
            )
        } else if view.role != .text {
            items[0].outline = (
                view.role == .image ? .image(name: view.text ?? "", paint: look.paint) : .shape(look), frame
            )
        }
        return items
    }

    /// A style behind or over a view. `area` is its frame with what it covers of the safe area.
    mutating func layer(_ look: Appearance, of placed: PlacedCoat, frame: Rect, area: Rect, in context: Context)
        -> [DisplayItem]
    {
        var items = shape(look, in: area, view: placed.view, context)
        for index in items.indices { items[index].layer = placed.layer }
        guard placed.layer != nil, !items.isEmpty else { return items }
        var flat = look
        flat.paint = palette.resolve(look.paint, in: context.scheme)
        items[items.count - 1].outline = (.shape(flat), frame)
        return items
    }

    mutating func leaf(_ look: Appearance, at node: NodeID, view: Int?, in context: Context) -> [DisplayItem] {
        let frame = shown.snapshot.frame(of: node)
        guard isVisible(frame, in: context) else { return [] }
        guard case .text(let content) = shown.snapshot.outline.tree[node] else {
            return picture(look, in: frame, view: view, context)
        }
        let proposal = shown.snapshot.proposal(of: node) ?? .unspecified
        return text(content, look, in: frame, offered: proposal, view: view, context)
    }

    mutating func shape(_ look: Appearance, in frame: Rect, view: Int?, _ context: Context) -> [DisplayItem] {
        let reach = Insets(.all, -(look.strokeWidth ?? 0) / 2)
        guard isVisible(frame.inset(by: reach), in: context) else { return [] }
        if case .ornament(let ornament) = look.detail {
            return items(of: ornament, look, in: frame, view: view, context)
        }
        var resolved = look
        resolved.paint = palette.resolve(look.paint, in: context.scheme)
        let path = path(of: look.shapeOutline, in: frame)
        return [item(.shape(resolved, path), frame, view: view)]
    }

    mutating func picture(_ look: Appearance, in frame: Rect, view: Int?, _ context: Context) -> [DisplayItem] {
        switch look.detail {
        case .symbol(let name, let weight):
            let sides = ["forward": "right", "backward": "left", "trailing": "right", "leading": "left"]
            let words = name.split(separator: ".").map(String.init).enumerated().map { index, word in
                guard index > 0, let side = sides[word] else { return word }
                return (side == "right") == context.isMirrored ? "left" : "right"
            }
            let paint = palette.resolve(look.paint, in: context.scheme, asInk: true)
            return [item(.symbol(words.joined(separator: "."), weight: weight, paint), frame, view: view)]
        case .image(let asset, let isTemplate):
            guard let path = (context.scheme == .dark ? asset.darkPath : nil) ?? asset.path else {
                let paint = palette.resolve(look.paint, in: context.scheme, asInk: true)
                return [
                    item(.symbol(view.flatMap { shown.views[$0].text } ?? "", weight: 400, paint), frame, view: view)
                ]
            }
            let tint = isTemplate ? palette.resolve(look.paint, in: context.scheme, asInk: true) : nil
            return [
                item(
                    .image(path: path, size: Size(width: asset.width, height: asset.height), tint: tint), frame,
                    view: view)
            ]
        case .canvas(let canvas):
            if let items = items(of: canvas, in: frame, view: view, context) { return items }
        case .missing(let reason): note(reason)
        default: break
        }
        return shape(look, in: frame, view: view, context)
    }

    mutating func text(
        _ content: TextContent, _ look: Appearance, in frame: Rect, offered proposal: ProposedSize, view: Int?,
        _ context: Context
    ) -> [DisplayItem] {
        let traits = shown.snapshot.window.traits
        let alignment = context.isMirrored ? 1 - look.lettering.alignment : look.lettering.alignment
        var pieces: [DisplayItem.TextPiece] = []
        var images: [DisplayItem] = []
        for line in content.lines(in: proposal, platform: traits.platform, scale: traits.scale).lines {
            let baseline = frame.y + line.baseline
            guard context.transform != .identity || (-200...window.maxY + 200).contains(baseline) else { continue }
            var x = frame.x + (frame.width - line.width) * alignment
            let isReversed = line.pieces.first?.run.string.startsRightToLeft == true
            for piece in isReversed ? line.pieces.reversed() : line.pieces {
                defer { x += piece.width }
                let own = piece.run.look?.value as? Appearance ?? look
                let origin = Point(x: x, y: baseline - piece.run.baselineOffset)
                if let image = piece.run.attachment {
                    let corner = Point(x: x, y: origin.y - (image.baseline ?? image.size.height))
                    images += picture(own, in: Rect(origin: corner, size: image.size), view: view, context)
                    continue
                }
                let paint = palette.resolve(own.paint, in: context.scheme, asInk: true)
                pieces.append(
                    DisplayItem.TextPiece(
                        run: piece.run, origin: origin, width: piece.width, paint: paint, lettering: own.lettering))
            }
        }
        return [item(.text(pieces), frame, view: view)] + images
    }
}

extension Appearance {
    fileprivate var lettering: Lettering {
        if case .lettering(let lettering) = detail { lettering } else { Lettering() }
    }
}

extension String {
    /// Whether its first letter is Hebrew or Arabic.
    package var startsRightToLeft: Bool {
        unicodeScalars.first(where: \.properties.isAlphabetic).map { (0x590...0x8FF).contains($0.value) } ?? false
    }
}
