import ReflowFiles
import ReflowLayout
import ReflowSession
import ReflowViews

/// Text, symbols and images.
extension SVGWriter {
    mutating func text(_ pieces: [DisplayItem.TextPiece], in frame: Rect, id: String) -> String {
        var markup = ""
        for (index, piece) in pieces.enumerated() where piece.width > 0 {
            let (server, fill) = Self.server(for: piece.paint, in: frame, id: id + "p\(index)")
            let size = piece.run.font.size
            func bar(above height: Double, thickness: Double, fill: String) -> String {
                let area = Rect(x: piece.origin.x, y: piece.origin.y - height, width: piece.width, height: thickness)
                return XML.element("rect", area.attributes + [("rx", (thickness / 5).css), ("fill", fill)])
            }
            guard !piece.lettering.isRedacted else {
                markup += bar(above: size * 0.75, thickness: size * 0.85, fill: piece.paint.fading(by: 0.16).css)
                continue
            }
            markup += server + words(of: piece, fill: fill)
            if piece.lettering.isUnderlined { markup += bar(above: -size * 0.12, thickness: size / 17, fill: fill) }
            if piece.lettering.isStruckThrough { markup += bar(above: size * 0.3, thickness: size / 17, fill: fill) }
        }
        return markup
    }

    /// The words are scaled to the width that the engine measured. A browser is also held to it by `textLength`,
    /// whichever font it has, but librsvg is not.
    private mutating func words(of piece: DisplayItem.TextPiece, fill: String) -> String {
        let (string, font, origin) = (piece.run.string, piece.run.font, piece.origin)
        let spacing = piece.run.tracking * Double(string.count)
        // No renderer of SVG can be given the app's font, so that is drawn as outlines, over words that only a search sees.
        var outlines = ""
        if let (outline, width) = font.face.flatMap({ artwork.outline(of: string, in: $0) }) {
            let placing = Transform(a: piece.width / width, d: font.size / 1000, tx: origin.x, ty: origin.y)
            outlines = use(outline, [("transform", placing.css), ("fill", piece.paint.css)])
        }
        let natural =
            artwork.width(of: string, in: font).map { $0 + spacing }.flatMap { $0 > 0 ? $0 : nil } ?? piece.width
        if artwork.lacksFont(for: string) { note("no font here has every character, so a PNG shows boxes for some") }
        let stretch = piece.width / natural
        let isReversed = string.startsRightToLeft
        let attributes = [
            ("x", origin.x.css), ("y", origin.y.css), ("font-size", font.size.css),
            ("font-weight", font.weight == .regular ? "" : String(font.weight.rawValue)),
            ("font-style", font.isItalic ? "italic" : ""),
            ("font-family", font.design == .standard ? "" : font.cssFamily),
            ("letter-spacing", spacing == 0 ? "" : piece.run.tracking.css), ("fill", fill),
            ("fill-opacity", outlines.isEmpty ? "" : "0"), ("direction", isReversed ? "rtl" : ""),
            ("text-anchor", isReversed ? "end" : ""), ("textLength", natural.css), ("lengthAdjust", "spacingAndGlyphs"),
            ("transform", Transform(a: stretch, tx: origin.x * (1 - stretch)).css), ("xml:space", "preserve"),
        ]
        return outlines + XML.element("text", attributes, content: XML.escaped(string))
    }

    mutating func symbol(_ name: String, weight: Int, _ given: Paint, in frame: Rect) -> String {
        let (short, long) = (min(frame.width, frame.height), max(frame.width, frame.height))
        guard short > 0 else { return "" }
        var paint = given
        if case .gradient(let gradient) = given.source { paint = gradient.color(at: 0.5) }
        // A symbol's frame has a little room around it, and an icon is square whatever it shows.
        var side = 0.86 * (long > 2 * short || frame.height == long ? long : (short + long) / 2)
        if name.hasPrefix("chevron") { side = long * (frame.width <= 0.6 * frame.height ? 1.15 : 0.95) }
        // These icons leave more room around them than the others.
        if ["checkmark", "plus", "minus", "xmark"].contains(name) { side *= name == "checkmark" ? 1.45 : 1.25 }
        let square = Rect(x: frame.midX - side / 2, y: frame.midY - side / 2, width: side, height: side)
        guard let icon = artwork.icon(for: name) else {
            note(
                artwork.hasIcons ? "a box stands for the symbol \(name)" : "symbols are boxes: install bootstrap-icons")
            let look = [
                ("rx", (side / 4).css), ("fill", "none"), ("stroke", paint.css), ("stroke-width", (side / 11).css),
            ]
            return XML.element("rect", square.inset(by: Insets(.all, side / 12)).attributes + look)
        }
        // The icons have one thin weight, which an outline makes heavier.
        let thickening = max(0, Double(weight) - 200) / (name.includes("fill") ? 1500 : 550)
        var solid = paint
        solid.opacity = 1
        return use(
            icon,
            [
                ("transform", Transform(a: side / 16, d: side / 16, tx: square.x, ty: square.y).css),
                ("fill", solid.css),
                ("stroke", solid.css), ("stroke-width", thickening.css), ("stroke-linejoin", "round"),
                ("opacity", paint.opacity < 1 ? paint.opacity.css : ""),
            ])
    }

    mutating func image(at path: String, size: Size, tint: Paint?, in frame: Rect, id: String) -> String {
        guard size.width > 0, size.height > 0, let image = artwork.image(at: path, size: size) else {
            let remedy = Path.fileExtension(of: path) == "pdf" ? ": install pdftocairo, from poppler" : ""
            note("a box stands for \(Path.name(of: path))" + remedy)
            return XML.element("rect", frame.attributes + [("fill", Paint.fill.css)])
        }
        let placing = Transform(a: frame.width / size.width, d: frame.height / size.height, tx: frame.x, ty: frame.y)
        let drawn = use(image, [("transform", placing.css)])
        guard let tint else { return drawn }
        return Self.filter(id + "t", frame.attributes, Self.tinting(tint))
            + XML.element("g", [("filter", "url(#\(id)t)")], content: drawn)
    }
}
