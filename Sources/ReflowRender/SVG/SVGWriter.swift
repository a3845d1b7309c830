import ReflowInterpreter
import ReflowLayout
import ReflowSession
import ReflowViews

/// Writes a display list as SVG, an item a line. Each item's element has its key, by which a page animates it.
struct SVGWriter {
    /// How many of the things behind a material are blurred into it.
    private static let backdropLimit: Int = 24

    let artwork: Artwork
    let picture: Picture
    /// Keeps the ids of several pictures in one document apart.
    let prefix: String
    private(set) var lines: [String] = []
    /// The icons, images and outlines that the lines refer to, by id. Pictures can share them.
    private(set) var definitions: [String: String] = [:]
    private(set) var gaps: [String] = []
    /// What has been drawn so far, outside any group that moves it.
    private var backdrop: [(id: String, frame: Rect)] = []
    private var isMoved: Bool = false

    init(_ picture: Picture, artwork: Artwork, prefix: String = "") {
        self.picture = picture
        self.artwork = artwork
        self.prefix = prefix
        let window = picture.window.attributes + [("fill", picture.background.css)]
        lines = [XML.element("g", [("data-key", "window")], content: XML.element("rect", window))]
        LargeStack.run { for item in picture.items { write(item) } }
    }

    mutating func note(_ gap: String) { if !gaps.contains(gap) { gaps.append(gap) } }

    /// An element that draws a shared definition.
    mutating func use(_ definition: Artwork.Definition, _ attributes: [XML.Attribute]) -> String {
        definitions[definition.id] = definition.markup
        return XML.element("use", [("href", "#" + definition.id)] + attributes)
    }

    private mutating func write(_ item: DisplayItem) {
        let id = prefix + item.key
        if case .group(let grouping, let items) = item.content { return write(grouping, items, of: item, id: id) }
        guard isMoved || item.frame.inset(by: Insets(.all, -100)).intersection(picture.window) != nil else { return }
        let drawn =
            switch item.content {
            case .shape(let look, let path): shape(look, path, in: item.frame, id: id)
            case .text(let pieces): text(pieces, in: item.frame, id: id)
            case .symbol(let name, let weight, let paint): symbol(name, weight: weight, paint, in: item.frame)
            case .image(let path, let size, let tint): image(at: path, size: size, tint: tint, in: item.frame, id: id)
            case .placeholder(let name): Self.placeholder(name, in: item.frame)
            case .group, .nothing: ""
            }
        guard !drawn.isEmpty else { return }
        lines.append(XML.element("g", [("id", id), ("data-key", item.key)], content: drawn))
        if case .shape(let look, _) = item.content, case .material = look.paint.source { return }
        if !isMoved { backdrop.append((id, item.frame)) }
    }

    private mutating func write(
        _ grouping: DisplayItem.Grouping, _ items: [DisplayItem], of item: DisplayItem, id: String
    ) {
        lines.append(XML.opening("g", [("data-key", item.key)]))
        let (wasMoved, reference) = (isMoved, "url(#\(id))")
        // A filter needs no pixels that nobody sees, and one for a huge view would not fit in memory.
        let room = picture.window.inset(by: Insets(.all, isMoved ? -1000 : -100))
        let region = (item.frame.inset(by: Insets(.all, -20)).intersection(room) ?? .zero).attributes
        var attribute: XML.Attribute
        switch grouping {
        case .clip(let shapeOutline, let path):
            lines.append(XML.element("clipPath", [("id", id)], content: Self.outline(shapeOutline, path, [])))
            attribute = ("clip-path", reference)
        case .mask(let stencil):
            // SVG masks by brightness, and SwiftUI by opacity.
            lines.append(Self.filter(id + "w", region, Self.tinting(.white)))
            lines.append(XML.opening("mask", [("id", id), ("maskUnits", "userSpaceOnUse")] + region))
            lines.append(XML.opening("g", [("filter", "url(#\(id)w)")]))
            isMoved = true
            for shape in stencil { write(shape) }
            isMoved = wasMoved
            lines.append("</g></mask>")
            attribute = ("mask", reference)
        case .transform(let transform):
            isMoved = true
            attribute = ("transform", transform.css)
        case .effect(.opacity(let opacity)): attribute = ("opacity", opacity.css)
        case .effect(.blend(let mode)):
            attribute = ("style", "mix-blend-mode:" + (Self.blendModes[mode] ?? "normal"))
            if Self.blendModes[mode] == nil { note("the blend mode \(mode) is drawn as normal") }
        case .effect(let effect):
            lines.append(Self.filter(id, region, Self.primitives(of: effect)))
            attribute = ("filter", reference)
        }
        lines.append(XML.opening("g", [attribute]))
        for inner in items { write(inner) }
        lines.append("</g></g>")
        isMoved = wasMoved
    }

    private mutating func shape(_ look: Appearance, _ path: VectorPath, in frame: Rect, id: String) -> String {
        guard look.paint.opacity > 0 || look.paint.source != .flat, !path.segments.isEmpty else { return "" }
        let (server, paint) = Self.server(for: look.paint, in: frame, id: id + "p")
        guard let width = look.strokeWidth else {
            let rule = look.detail == .evenOddFill ? "evenodd" : ""
            return server + blurredBackdrop(behind: look, path, id: id)
                + Self.outline(look.shapeOutline, path, [("fill", paint), ("fill-rule", rule)])
        }
        var attributes = [("fill", "none"), ("stroke", paint), ("stroke-width", width.css)]
        if case .stroke(let options) = look.detail {
            attributes += [
                ("stroke-linecap", options.cap), ("stroke-linejoin", options.join),
                ("stroke-dasharray", options.dash.map(\.css).joined(separator: " ")),
                ("stroke-dashoffset", options.dash.isEmpty ? "" : options.dashPhase.css),
            ]
        }
        return server + Self.outline(look.shapeOutline, path, attributes)
    }

    /// SVG cannot blur what lies behind an element, so that is drawn again, inside it.
    private func blurredBackdrop(behind look: Appearance, _ path: VectorPath, id: String) -> String {
        guard case .material = look.paint.source, !isMoved,
            let region = path.bounds.inset(by: Insets(.all, -40)).intersection(picture.window)
        else { return "" }
        let behind = backdrop.filter { $0.frame.intersection(region) != nil }
        let copies = (behind.prefix(4) + behind.dropFirst(4).suffix(Self.backdropLimit)).map {
            XML.element("use", [("href", "#" + $0.id)])
        }
        let base = XML.element("rect", region.attributes + [("fill", picture.background.css)])
        let blurred = XML.element("g", [("filter", "url(#\(id)b)")], content: base + copies.joined())
        return XML.element("clipPath", [("id", id + "c")], content: Self.outline(look.shapeOutline, path, []))
            + Self.filter(id + "b", region.attributes, Self.primitives(of: .blur(14)))
            + XML.element("g", [("clip-path", "url(#\(id)c)")], content: blurred)
    }

    private static func outline(_ shapeOutline: ShapeOutline, _ path: VectorPath, _ attributes: [XML.Attribute])
        -> String
    {
        var radius = Double.infinity
        switch shapeOutline {
        case .rectangle(let given): radius = given
        case .capsule, .circle: break
        default: return XML.element("path", [("d", path.css)] + attributes)
        }
        let frame = path.bounds
        radius = min(radius, frame.width / 2, frame.height / 2)
        return XML.element("rect", frame.attributes + [("rx", radius > 0 ? radius.css : "")] + attributes)
    }

    private static func placeholder(_ name: String, in frame: Rect) -> String {
        let look = [("fill", "#ffcc0030"), ("stroke", "#c98a00"), ("stroke-dasharray", "4 3")]
        let label = name.shortened(to: max(2, Int(min(frame.width, 1000) / 6)))
        return XML.element("rect", frame.attributes + look)
            + caption(label, at: Point(x: frame.midX, y: frame.midY + 4), fill: "#a67200")
    }

    /// Words of reflow's own, in the middle of a place.
    static func caption(
        _ text: String, at place: Point, size: Double = 11, fill: String, anchor: String = "middle",
        isBold: Bool = false
    ) -> String {
        let attributes = [
            ("x", place.x.css), ("y", place.y.css), ("font-size", size.css), ("font-weight", isBold ? "600" : ""),
            ("fill", fill),
            ("text-anchor", anchor),
        ]
        return XML.element("text", attributes, content: XML.escaped(text))
    }
}
