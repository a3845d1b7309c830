import ReflowLayout
import ReflowSession
import ReflowViews

/// Draws a picture as an SVG document.
package struct SVGRenderer {
    static let annotation: String = "#d6006f"
    private static let bezel: Double = 10
    private static let margin: Double = 16

    /// Whether the device is drawn around the window, with its status bar.
    package var showsDevice: Bool = true
    /// Rectangles of the window to draw attention to.
    package var outlines: [Rect] = []
    var showsCaption: Bool = true
    private let picture: Picture
    private let showsSizes: Bool
    private let writer: SVGWriter
    private let prefix: String

    /// Pictures that share one page need a `prefix` each, for their ids.
    package init(_ picture: Picture, showsSizes: Bool = false, artwork: Artwork = Artwork(), prefix: String = "") {
        self.picture = picture
        self.showsSizes = showsSizes
        self.prefix = prefix
        writer = SVGWriter(picture, artwork: artwork, prefix: prefix)
    }

    /// What is not drawn as the source has it.
    package var gaps: [String] { picture.gaps + writer.gaps }

    /// What the document covers, in the window's coordinates.
    package var bounds: Rect { picture.window.inset(by: Insets(.all, showsDevice ? -Self.bezel - Self.margin : 0)) }

    package var document: String {
        Self.document(titled: picture.environment.summary, bounds: bounds, lines: lines, definitions: definitions)
    }

    var definitions: [String: String] { writer.definitions }

    /// All that is inside the window.
    var windowLines: [String] {
        let chrome = SystemChrome(picture: picture)
        let marked = outlines.map {
            XML.element(
                "rect",
                $0.inset(by: Insets(.all, -2)).attributes + [
                    ("rx", "3"), ("fill", Self.annotation + "1f"), ("stroke", Self.annotation), ("stroke-width", "2.5"),
                ])
        }
        let extras = [chrome.keyboard, showsDevice ? chrome.bars : "", chrome.overflowStripes]
        return writer.lines + extras.filter { !$0.isEmpty } + (showsSizes ? [safeAreaEdge] + sizeLabels : []) + marked
    }

    var lines: [String] {
        let window = picture.window
        let radius = showsDevice ? SystemChrome(picture: picture).cornerRadius : 0
        let screen =
            [
                XML.element(
                    "clipPath", [("id", prefix + "screen")], content: SystemChrome.box(window, radius: radius, "#fff")),
                XML.opening("g", [("clip-path", "url(#\(prefix)screen)")]),
            ] + windowLines + ["</g>"]
        guard showsDevice else { return screen }
        let body = SystemChrome.box(window.inset(by: Insets(.all, -Self.bezel)), radius: radius + Self.bezel, "#2c2c2e")
        let caption = SVGWriter.caption(
            picture.environment.summary, at: Point(x: window.midX, y: bounds.maxY - 3), fill: "#8e8e93")
        return [body] + screen + (showsCaption ? [caption] : [])
    }

    static func document(titled title: String, bounds: Rect, lines: [String], definitions: [String: String]) -> String {
        let attributes = [
            ("xmlns", "http://www.w3.org/2000/svg"), ("width", bounds.width.css), ("height", bounds.height.css),
            ("viewBox", bounds.attributes.map(\.value).joined(separator: " ")),
            ("font-family", FontDescription(size: 17).cssFamily), ("text-rendering", "geometricPrecision"),
        ]
        let shared =
            definitions.isEmpty ? [] : ["<defs>"] + definitions.sorted { $0.key < $1.key }.map(\.value) + ["</defs>"]
        let head = [XML.opening("svg", attributes), XML.element("title", content: XML.escaped(title))]
        return (head + lines + shared + ["</svg>\n"]).joined(separator: "\n")
    }

    private var safeAreaEdge: String {
        let look = [("fill", "none"), ("stroke", "#8e8e9380"), ("stroke-width", "0.5"), ("stroke-dasharray", "3 3")]
        return XML.element("rect", picture.window.inset(by: picture.environment.safeArea).attributes + look)
    }

    private var sizeLabels: [String] {
        var seen: Set<Rect> = []
        var taken: [Rect] = []
        let shown = picture.shown
        return picture.marks.compactMap { mark in
            let frame = shown.frame(of: mark.view)
            guard shown.isNotable(mark.view), mark.visibleFrame?.intersection(picture.window) != nil,
                seen.insert(frame).inserted
            else { return nil }
            let text = shown.sizeWording(of: mark.view)
            let tag = Rect(x: frame.x, y: frame.y - 10, width: Double(text.count) * 5 + 4, height: 10)
            // Outer views come first, and keep their place.
            guard !taken.contains(where: { $0.intersection(tag) != nil }) else { return nil }
            taken.append(tag)
            return XML.element(
                "rect", frame.attributes + [("fill", "none"), ("stroke", Self.annotation), ("stroke-width", "0.5")])
                + SystemChrome.box(tag, radius: 2, Self.annotation)
                + SVGWriter.caption(text, at: Point(x: tag.midX, y: tag.maxY - 2), size: 8, fill: "#fff")
        }
    }
}
