import ReflowLayout
import ReflowSession
import ReflowViews

extension PaintedArea {
    /// Anything fainter cannot be seen.
    private static let leastOpacity: Double = 0.04

    @Sendable package static func all(in shown: NamedSnapshot) -> [PaintedArea] {
        Picture(shown, in: shown.environment).marks.compactMap { mark in
            guard let frame = mark.visibleFrame, frame.width > 0, frame.height > 0 else { return nil }
            switch mark.content {
            case .shape(let look) where look.paint.opacity >= leastOpacity:
                let colour = look.paint.standardName ?? look.paint.css
                return PaintedArea(look.strokeWidth == nil ? .fill(colour) : .outline(colour), in: frame, of: mark.view)
            case .text(_, let font, let paint, let isTruncated) where paint.opacity >= leastOpacity:
                let text = shown.views[mark.view].text ?? ""
                return PaintedArea(.text(text), in: frame, of: mark.view, fontSize: font.size, isTruncated: isTruncated)
            case .image(let name, _), .placeholder(let name): return PaintedArea(.image(name), in: frame, of: mark.view)
            case .shape, .text, .bounds: return nil
            }
        }
    }
}
