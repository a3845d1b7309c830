import ReflowLayout
import ReflowSession

/// Draws layouts side by side at one scale, each under its title.
package struct WallRenderer {
    private static let gap: Double = 30
    private static let rowWidth: Double = 2400
    private static let noteSize: Double = 18

    package private(set) var bounds: Rect = .zero
    package private(set) var gaps: [String] = []
    private var lines: [String] = []
    private var definitions: [String: String] = [:]

    package init(_ wall: Wall, artwork: Artwork) {
        var corner = Point(x: Self.gap, y: Self.gap)
        for (number, tile) in wall.tiles.enumerated() {
            var renderer = SVGRenderer(tile.picture, artwork: artwork, prefix: "t\(number)")
            renderer.outlines = tile.faults
            renderer.showsCaption = false
            let size = Size(width: max(280, renderer.bounds.width), height: renderer.bounds.height)
            if corner.x > Self.gap, corner.x + size.width > Self.rowWidth {
                corner = Point(x: Self.gap, y: bounds.maxY)
            }
            let offset = corner + Point(x: 0, y: 26) - renderer.bounds.origin
            lines +=
                [XML.opening("g", [("transform", "translate(\(offset.x.css) \(offset.y.css))")])] + renderer.lines + [
                    "</g>"
                ]
            lines.append(
                SVGWriter.caption(
                    tile.title, at: corner + Point(x: 16, y: 20), size: 24, fill: "#808088", anchor: "", isBold: true))

            let columns = Int(min(size.width, 2000) / (Self.noteSize * 0.56))
            var bottom = corner.y + 26 + size.height
            for note in tile.notes.prefix(5).flatMap({ Markup($0).wrapped(to: columns, after: Markup()) }) {
                bottom += Self.noteSize * 1.3
                let ink = tile.faults.isEmpty ? "#808088" : SVGRenderer.annotation
                lines.append(
                    SVGWriter.caption(
                        note.plain, at: Point(x: corner.x + 16, y: bottom), size: Self.noteSize, fill: ink, anchor: ""))
            }
            definitions.merge(renderer.definitions) { first, _ in first }
            gaps = (gaps + renderer.gaps).distinct
            corner.x += size.width + Self.gap
            bounds = bounds.union(Rect(x: 0, y: 0, width: corner.x, height: bottom + Self.gap))
        }
    }

    /// Without a `background`, it suits a light or a dark terminal.
    package func document(titled title: String, background: String? = nil) -> String {
        let paper = background.map { [SystemChrome.box(bounds, radius: 0, $0)] } ?? []
        return SVGRenderer.document(titled: title, bounds: bounds, lines: paper + lines, definitions: definitions)
    }
}
