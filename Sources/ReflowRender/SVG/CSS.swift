import ReflowLayout
import ReflowSession
import ReflowViews

extension Double {
    /// As SVG and CSS read it.
    var css: String { css(decimals: 2) }

    func css(decimals: Int) -> String {
        isFinite ? Swift.min(Swift.max(self, -1e7), 1e7).literal(decimals: decimals) : "0"
    }
}

extension Paint {
    var css: String {
        let channels: [String] = [red, green, blue].map { (min(max($0, 0), 1) * 255).rounded().css }
        return "rgba(" + channels.joined(separator: ",") + ",\(opacity.css))"
    }
}

extension Transform {
    var css: String { "matrix(" + [a, b, c, d, tx, ty].map { $0.css(decimals: 4) }.joined(separator: " ") + ")" }
}

extension Rect {
    var attributes: [XML.Attribute] { [("x", x.css), ("y", y.css), ("width", width.css), ("height", height.css)] }
}

extension VectorPath {
    var css: String {
        func pair(_ point: Point) -> String { point.x.css + " " + point.y.css }
        return segments.map { segment in
            switch segment {
            case .move(let point): "M" + pair(point)
            case .line(let point): "L" + pair(point)
            case .curve(let first, let second, let end): "C\(pair(first)) \(pair(second)) \(pair(end))"
            case .close: "Z"
            }
        }.joined()
    }
}

extension FontDescription {
    /// The free fonts that stand in for Apple's.
    var standIns: [String] {
        switch design {
        case .serif: ["Liberation Serif", "serif"]
        case .monospaced: ["DejaVu Sans Mono", "monospace"]
        case .standard, .rounded: ["Inter", "sans-serif"]
        }
    }

    /// Apple's own font comes first, for a browser that has it.
    var cssFamily: String {
        let own = design == .serif ? "ui-serif" : design == .monospaced ? "ui-monospace" : "-apple-system"
        return ([own] + standIns).joined(separator: ",")
    }
}
