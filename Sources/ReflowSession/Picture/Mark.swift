import ReflowLayout
import ReflowViews

/// One thing that a view paints, without its detail: a flat reading of the display list.
package struct Mark: Sendable {
    package enum Content: Sendable, Hashable {
        case shape(Appearance)
        case text(lines: [String], font: FontDescription, paint: Paint, isTruncated: Bool)
        case image(name: String, paint: Paint)
        case placeholder(String)
        /// A view that paints nothing itself, and whose bounds are worth seeing.
        case bounds
    }

    /// The view's index in its snapshot.
    package let view: Int
    /// The modifier that paints it, counted from the inside. Nil for the view itself.
    package let layer: Int?
    /// Its colours are those of the appearance, faded by any `opacity` around it.
    package let content: Content
    /// As it was laid out.
    package internal(set) var frame: Rect
    /// Around what it paints, after transforms and with what it covers of the safe area.
    package let paintedFrame: Rect
    /// What a scroll view or a clip leaves visible.
    package internal(set) var clip: Rect?
    package var isHighlighted: Bool = false
    /// Below 1 while an animation fades it.
    package var opacity: Double = 1

    package var visibleFrame: Rect? { clip == nil ? frame : clip?.intersection(frame) }
}

extension Mark {
    /// What the groups around an item do to it.
    private struct Setting {
        var clip: Rect?
        /// The innermost clip, whose outline a plain fill of the same frame takes on.
        var outline: (shapeOutline: ShapeOutline, frame: Rect)?
        var transform: Transform = .identity
        var opacity: Double = 1
    }

    static func list(of items: [DisplayItem]) -> [Mark] { items.flatMap { list(of: $0, in: Setting()) } }

    private static func list(of item: DisplayItem, in outer: Setting) -> [Mark] {
        var marks: [Mark] = []
        if let view = item.view, let (content, frame) = item.outline {
            let mark = Mark(
                view: view, layer: item.layer, content: adjust(content, in: frame, to: outer), frame: frame,
                paintedFrame: outer.transform.bounds(of: item.frame), clip: outer.clip)
            if mark.visibleFrame != nil { marks.append(mark) }
        }
        guard case .group(let grouping, let items) = item.content else { return marks }
        var setting = outer
        switch grouping {
        case .clip(let shapeOutline, _):
            setting.clip = outer.clip.map { $0.intersection(item.frame) ?? .zero } ?? item.frame
            if shapeOutline != .rectangle(cornerRadius: 0) { setting.outline = (shapeOutline, item.frame) }
        case .transform(let transform): setting.transform = transform.followed(by: outer.transform)
        case .effect(.opacity(let opacity)): setting.opacity *= opacity
        default: break
        }
        return marks + items.flatMap { list(of: $0, in: setting) }
    }

    private static func adjust(_ content: Content, in frame: Rect, to setting: Setting) -> Content {
        switch content {
        case .shape(var look):
            if look.shapeOutline == .rectangle(cornerRadius: 0), let (shapeOutline, area) = setting.outline,
                abs(area.width - frame.width) + abs(area.height - frame.height) < 0.01
            {
                look.shapeOutline = shapeOutline
            }
            look.paint = look.paint.fading(by: setting.opacity)
            return .shape(look)
        case .text(let lines, let font, let paint, let isTruncated):
            return .text(lines: lines, font: font, paint: paint.fading(by: setting.opacity), isTruncated: isTruncated)
        default: return content
        }
    }
}
