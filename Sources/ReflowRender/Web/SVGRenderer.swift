import ReflowLayout
import ReflowSession
import ReflowViews

/// Draws a layout on its device as an SVG document.
package struct SVGRenderer {
    private static let bezel: Double = 10
    private static let margin: Double = 16
    private static let annotation: String = "#d6006f"

    private let picture: Picture
    private let showsSizes: Bool

    package init(_ picture: Picture, showsSizes: Bool = false) {
        self.picture = picture
        self.showsSizes = showsSizes
    }

    package var document: String {
        let window: Rect = picture.window
        let page: Rect = window.inset(by: Insets(.all, -Self.bezel - Self.margin))
        let radius: Double = picture.environment.cornerRadius
        let screen: String = box(window, radius: radius, fill: "#fff")
        let visible: [Mark] = picture.marks.filter { $0.visibleFrame?.intersection(window) != nil }
        let layers: [String] = visible.map(draw) + unsafeAreas + (showsSizes ? sizeLabels(of: visible) : [])
        let parts: [String] = [
            XML.element("title", [:], content: XML.escaped(picture.environment.summary)),
            XML.element("clipPath", ["id": "screen"], content: screen),
            box(window.inset(by: Insets(.all, -Self.bezel)), radius: radius + Self.bezel, fill: "#1c1c1e"),
            screen,
            XML.element("g", ["clip-path": "url(#screen)"], content: Self.stacked(layers)),
            caption(picture.environment.summary, x: window.midX, y: page.maxY - 3, size: 11, fill: "#8e8e93"),
        ]
        let viewBox: String = [page.x, page.y, page.width, page.height].map(\.css).joined(separator: " ")
        let attributes: KeyValuePairs<String, String> = [
            "xmlns": "http://www.w3.org/2000/svg", "width": page.width.css, "height": page.height.css,
            "viewBox": viewBox, "font-family": FontDescription(size: 17).cssFamily,
        ]
        return XML.element("svg", attributes, content: Self.stacked(parts)) + "\n"
    }

    private static func stacked(_ elements: [String]) -> String {
        "\n" + elements.filter { !$0.isEmpty }.joined(separator: "\n") + "\n"
    }

    private func draw(_ mark: Mark) -> String {
        let drawn: String = content(of: mark)
        guard let clip = mark.clip, mark.visibleFrame != mark.frame, !drawn.isEmpty else { return drawn }
        // An inner document clips to its own bounds.
        let bounds: [String] = [clip.x, clip.y, clip.width, clip.height].map(\.css)
        let attributes: KeyValuePairs<String, String> = [
            "x": bounds[0], "y": bounds[1], "width": bounds[2], "height": bounds[3],
            "viewBox": bounds.joined(separator: " "),
        ]
        return XML.element("svg", attributes, content: drawn)
    }

    private func content(of mark: Mark) -> String {
        let frame: Rect = mark.frame
        switch mark.content {
        case .shape(let look):
            let radii: Size = look.silhouette.cornerRadii(in: frame.size)
            // White on white, as of a sheet, would not show at all.
            let edge: String = look.paint == Paint(hex: 0xFFFFFF) ? "#00000030" : ""
            guard let width = look.strokeWidth else {
                return box(frame, radii: radii, fill: look.paint.css, stroke: edge)
            }
            return box(frame, radii: radii, fill: "none", stroke: look.paint.css, width: width)
        case .text(let lines, let font, let paint, _):
            return text(lines, font: font, paint: paint, in: frame)
        case .image(_, let paint):
            let faded: Paint = Paint(red: paint.red, green: paint.green, blue: paint.blue, opacity: paint.opacity * 0.3)
            let inner: Rect = frame.inset(by: Insets(.all, 1))
            return box(inner, radii: Size(width: 5, height: 5), fill: faded.css, stroke: paint.css, width: 1.5)
        case .placeholder(let name):
            return box(frame, radii: .zero, fill: "#fff4d6", stroke: "#c98a00", width: 1, dashes: "4 3")
                + caption(name, x: frame.midX, y: frame.midY + 4, size: 11, fill: "#8a5f00")
        case .bounds:
            return ""
        }
    }

    /// Each line is stretched to the width that the engine measured, so the viewer's fonts cannot change the picture.
    private func text(_ lines: [String], font: FontDescription, paint: Paint, in frame: Rect) -> String {
        let height: Double = frame.height / Double(max(1, lines.count))
        return lines.enumerated().filter { !$0.element.trimmed.isEmpty }.map { index, line in
            let width: Double = min(frame.width, font.width(of: line.trimmed))
            let isMirrored: Bool = picture.environment.traits.direction == .rightToLeft
            let attributes: KeyValuePairs<String, String> = [
                "x": (isMirrored ? frame.maxX - width : frame.x).css,
                "y": (frame.y + height * (Double(index) + 0.5) + font.size * 0.35).css,
                "font-size": font.size.css, "font-weight": font.weight == .regular ? "" : String(font.weight.rawValue),
                "font-style": font.isItalic ? "italic" : "",
                "font-family": font.design == .standard ? "" : font.cssFamily,
                "fill": paint.css, "textLength": width.css, "lengthAdjust": "spacingAndGlyphs",
            ]
            return XML.element("text", attributes, content: XML.escaped(line.trimmed))
        }.joined(separator: "\n")
    }

    private var unsafeAreas: [String] {
        let window: Rect = picture.window
        let insets: Insets = picture.environment.safeArea
        let keyboard: Double = picture.environment.window.keyboardHeight
        let edge: String = box(
            window.inset(by: insets), radii: .zero, fill: "none", stroke: "#8e8e9380", width: 0.5, dashes: "3 3")
        let keys: Rect = Rect(x: 0, y: window.height - keyboard, width: window.width, height: keyboard)
        return [insets == .zero ? "" : edge, keyboard > 0 ? box(keys, radius: 0, fill: "#d1d3d9") : ""]
    }

    private func sizeLabels(of marks: [Mark]) -> [String] {
        var seen: Set<Rect> = []
        var taken: [Rect] = []
        return marks.filter(picture.isNotable).compactMap { mark in
            guard let placement = picture.placement(of: mark), seen.insert(placement.frame).inserted else { return nil }
            let frame: Rect = placement.frame
            let text: String = (placement.isEstimated ? "≈" : "") + frame.size.wording
            let tag: Rect = Rect(x: frame.x, y: frame.y - 10, width: Double(text.count) * 5 + 4, height: 10)
            // Outer views come first, and keep their place.
            guard !taken.contains(where: { $0.intersection(tag) != nil }) else { return nil }
            taken.append(tag)
            return box(frame, radii: .zero, fill: "none", stroke: Self.annotation, width: 0.5)
                + box(tag, radius: 2, fill: Self.annotation)
                + caption(text, x: tag.midX, y: tag.maxY - 2, size: 8, fill: "#fff")
        }
    }

    private func caption(_ text: String, x: Double, y: Double, size: Double, fill: String) -> String {
        XML.element(
            "text", ["x": x.css, "y": y.css, "font-size": size.css, "fill": fill, "text-anchor": "middle"],
            content: XML.escaped(text))
    }

    private func box(_ frame: Rect, radius: Double, fill: String) -> String {
        box(frame, radii: Silhouette.rectangle(cornerRadius: radius).cornerRadii(in: frame.size), fill: fill)
    }

    private func box(
        _ frame: Rect, radii: Size, fill: String, stroke: String = "", width: Double? = nil, dashes: String = ""
    )
        -> String
    {
        let attributes: KeyValuePairs<String, String> = [
            "x": frame.x.css, "y": frame.y.css, "width": frame.width.css, "height": frame.height.css,
            "rx": radii == .zero ? "" : radii.width.css, "ry": radii.width == radii.height ? "" : radii.height.css,
            "fill": fill, "stroke": stroke, "stroke-width": width?.css ?? "", "stroke-dasharray": dashes,
        ]
        return XML.element("rect", attributes)
    }
}
