import ReflowLayout
import ReflowViews

/// One thing that can be seen, whichever view or modifier painted it.
struct PaintedArea: Sendable {
    /// Areas with the same look can stand in for each other. A colour goes by its name where it has one.
    enum Look: Hashable, Sendable {
        case fill(String)
        case outline(String)
        case text(String)
        case image(String)
    }

    let look: Look
    /// The part that is not clipped away.
    let frame: Rect
    let view: Int
    let fontSize: Double
    /// By an ellipsis, a clip or the edge of the window.
    let isTruncated: Bool

    init(_ look: Look, in frame: Rect, of view: Int, fontSize: Double = 0, isTruncated: Bool = false) {
        (self.look, self.frame, self.view, self.fontSize, self.isTruncated) = (look, frame, view, fontSize, isTruncated)
    }

    var name: String {
        switch look {
        case .fill(let colour): "the \(colour) area"
        case .outline(let colour): "the \(colour) outline"
        case .text(let text): "“\(text.shortened(to: 24))”"
        case .image(let name): "the image \(name)"
        }
    }
}

extension PaintedArea {
    /// Anything fainter cannot be seen.
    private static let leastOpacity: Double = 0.04

    /// A text is held against at most this many of the fills in front of it.
    private static let coverLimit: Int = 200

    /// From back to front.
    static func all(in shown: NamedSnapshot) -> [PaintedArea] {
        var covers: [Rect] = []
        return Picture(shown, in: shown.environment).marks.reversed().compactMap { mark -> PaintedArea? in
            let whole = mark.paintedFrame
            guard let frame = mark.clip == nil ? whole : mark.clip?.intersection(whole), frame.width > 0,
                frame.height > 0
            else { return nil }
            switch mark.content {
            case .shape(let look) where look.paint.opacity >= leastOpacity:
                let colour = look.paint.standardName ?? look.paint.name
                guard look.strokeWidth == nil else { return PaintedArea(.outline(colour), in: frame, of: mark.view) }
                if look.paint.opacity > 1 - leastOpacity, covers.count < coverLimit { covers.append(frame) }
                return PaintedArea(.fill(colour), in: frame, of: mark.view)
            case .text(_, let font, let paint, let isTruncated) where paint.opacity >= leastOpacity:
                guard !covers.contains(where: { $0.union(frame).isClose(to: $0) }) else { return nil }
                let seen = frame.intersection(shown.environment.bounds) ?? frame
                let zoom = (shown.textFit(of: mark.view)?.scaleFactor ?? 1) * whole.height / max(mark.frame.height, 1)
                return PaintedArea(
                    .text(shown.views[mark.view].text ?? ""), in: frame, of: mark.view, fontSize: font.size * zoom,
                    isTruncated: isTruncated || max(whole.width - seen.width, whole.height - seen.height) > 1)
            case .image(let name, _), .placeholder(let name): return PaintedArea(.image(name), in: frame, of: mark.view)
            case .shape, .text, .bounds: return nil
            }
        }.reversed()
    }
}
