import ReflowLayout
import ReflowViews

/// Gradients and filters.
extension SVGWriter {
    /// SwiftUI's names, with CSS's.
    static let blendModes: [String: String] = [
        "normal": "normal", "multiply": "multiply", "screen": "screen", "overlay": "overlay", "darken": "darken",
        "lighten": "lighten", "colorDodge": "color-dodge", "colorBurn": "color-burn", "softLight": "soft-light",
        "hardLight": "hard-light", "difference": "difference", "exclusion": "exclusion", "hue": "hue",
        "saturation": "saturation", "color": "color", "luminosity": "luminosity", "plusLighter": "screen",
        "plusDarker": "multiply",
    ]

    /// What a `fill` or `stroke` says for a paint, after the element that it refers to, if there is one.
    static func server(for paint: Paint, in frame: Rect, id: String) -> (markup: String, value: String) {
        guard case .gradient(let gradient) = paint.source else { return ("", paint.css) }
        func place(_ point: UnitPoint) -> Point { frame.origin + point.point(in: frame.size) }
        func element(_ name: String, _ geometry: [XML.Attribute], from start: Double = 0) -> String {
            let stops = gradient.stops.enumerated().map { index, stop in
                // SVG would fade to clear by way of black.
                var color = stop.paint
                if color.opacity == 0, gradient.stops.count > 1 {
                    color = gradient.stops[index == 0 ? 1 : index - 1].paint.fading(by: 0)
                }
                let offset = start + (1 - start) * stop.location
                return XML.element("stop", [("offset", offset.css(decimals: 3)), ("stop-color", color.css)])
            }
            return XML.element(
                name, [("id", id), ("gradientUnits", "userSpaceOnUse")] + geometry, content: stops.joined())
        }
        func radial(_ center: UnitPoint, _ start: Double, _ end: Double, _ stretch: Transform) -> String {
            let placing = stretch.followed(by: .translation(place(center)))
            let geometry = [("cx", "0"), ("cy", "0"), ("r", max(start, end).css), ("gradientTransform", placing.css)]
            return element("radialGradient", geometry, from: end > start ? start / end : 0)
        }
        let markup =
            switch gradient.geometry {
            case .linear(let start, let end):
                element(
                    "linearGradient",
                    [
                        ("x1", place(start).x.css), ("y1", place(start).y.css), ("x2", place(end).x.css),
                        ("y2", place(end).y.css),
                    ])
            case .radial(let center, let start, let end): radial(center, start, end, .identity)
            case .elliptical(let center, let start, let end):
                radial(center, start, end, .scale(x: frame.width, y: frame.height))
            case .angular(let center, let start, let end):
                wedges(of: gradient, around: place(center), from: start, to: end, in: frame, id: id)
            }
        return (markup, "url(#\(id))")
    }

    /// SVG has no angular gradient, so thin wedges stand for one.
    private static func wedges(
        of gradient: Gradient, around center: Point, from start: Double, to end: Double, in frame: Rect, id: String
    ) -> String {
        let (count, tile) = (120, frame.inset(by: Insets(.all, -50)))
        let (hub, step) = (center - tile.origin, 2 * Double.pi / Double(count))
        let rim = Point(x: 2 * (tile.width + tile.height), y: 0)
        let slices = (0..<count).map { index in
            let turn = (Double(index) + 0.5) * step
            // Each reaches under the next, so that no seam shows.
            let edges = [-0.5, index == count - 1 ? 0.5 : 1].map {
                hub + Transform.rotation(start + turn + $0 * step).apply(to: rim)
            }
            var wedge = VectorPath()
            wedge.addLines([hub] + edges)
            let share = end > start ? turn / (end - start) : (2 * .pi - turn) / (start - end)
            return XML.element("path", [("d", wedge.css), ("fill", gradient.color(at: share).css)])
        }
        return XML.element(
            "pattern", [("id", id), ("patternUnits", "userSpaceOnUse")] + tile.attributes, content: slices.joined())
    }

    static func filter(_ id: String, _ region: [XML.Attribute], _ primitives: String) -> String {
        let attributes = [("id", id), ("filterUnits", "userSpaceOnUse"), ("color-interpolation-filters", "sRGB")]
        return XML.element("filter", attributes + region, content: primitives)
    }

    /// Keeps only the opacity of what is drawn.
    static func tinting(_ paint: Paint) -> String {
        colorMatrix([0, 0, 0, 0, paint.red, 0, 0, 0, 0, paint.green, 0, 0, 0, 0, paint.blue, 0, 0, 0, paint.opacity, 0])
    }

    static func primitives(of effect: PaintEffect) -> String {
        func blur(_ radius: Double) -> String {
            radius > 0 ? XML.element("feGaussianBlur", [("stdDeviation", min(radius, 200).css)]) : ""
        }
        switch effect {
        case .shadow(let paint, let radius, let offset):
            return tinting(paint) + blur(radius)
                + XML.element("feOffset", [("dx", offset.x.css), ("dy", offset.y.css)])
                + XML.element("feMerge", content: #"<feMergeNode/><feMergeNode in="SourceGraphic"/>"#)
        case .blur(let radius): return blur(radius)
        case .saturation(let amount):
            return XML.element("feColorMatrix", [("type", "saturate"), ("values", max(0, amount).css)])
        case .hueRotation(let degrees):
            return XML.element("feColorMatrix", [("type", "hueRotate"), ("values", degrees.css)])
        case .levels(let slope, let lift):
            return colorMatrix([slope, 0, 0, 0, lift, 0, slope, 0, 0, lift, 0, 0, slope, 0, lift, 0, 0, 0, 1, 0])
        case .multiply(let paint):
            return colorMatrix([
                paint.red, 0, 0, 0, 0, 0, paint.green, 0, 0, 0, 0, 0, paint.blue, 0, 0, 0, 0, 0, paint.opacity, 0,
            ])
        case .opacity, .blend: return ""
        }
    }

    private static func colorMatrix(_ values: [Double]) -> String {
        XML.element("feColorMatrix", [("values", values.map { $0.css(decimals: 3) }.joined(separator: " "))])
    }
}
