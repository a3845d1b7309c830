import ReflowLayout
import ReflowViews

extension Painter {
    /// Nil where nothing of the canvas could be worked out.
    mutating func items(of canvas: DeferredCanvas, in frame: Rect, view: Int?, _ context: Context) -> [DisplayItem]? {
        let (strokes, isExact) = shown.snapshot.strokes(of: canvas, in: frame.size)
        if !isExact || strokes.count > Self.itemLimit { note("a Canvas has only what reflow could work out") }
        guard isExact || !strokes.isEmpty else { return nil }
        let drawn = strokes.prefix(Self.itemLimit).flatMap { items(of: $0, in: frame, view: view, context) }
        return [
            item(.group(.clip(.rectangle(cornerRadius: 0), VectorPath(frame, radii: [])), drawn), frame, view: view)
        ]
    }

    private mutating func items(of stroke: DeferredCanvas.Stroke, in frame: Rect, view: Int?, _ outer: Context)
        -> [DisplayItem]
    {
        let moving = stroke.transform.about(.topLeading, of: frame)
        var context = outer
        // The canvas is in sight, and a transform can bring any part of its plane into it.
        (context.clip, context.transform) = (nil, moving.followed(by: outer.transform))
        let drawn =
            switch stroke.content {
            case .shape: shape(stroke.look, in: frame, view: view, context)
            case .image(let area): picture(stroke.look, in: area.offset(by: frame.origin), view: view, context)
            case .text(let content, let area):
                text(
                    content, stroke.look, in: area.offset(by: frame.origin), offered: ProposedSize(area.size),
                    view: view, context)
            }
        var items = stroke.transform == .identity ? drawn : group(.transform(moving), drawn, view: view)
        for (coat, transform) in stroke.coats.reversed() {
            switch coat {
            case .effect(let effect): items = group(.effect(resolve(effect, in: context.scheme)), items, view: view)
            case .clip(let shapeOutline):
                let edge = path(of: shapeOutline, in: frame).applying(transform.about(.topLeading, of: frame))
                items = group(.clip(.path(edge), edge), items, view: view)
            default: break
            }
        }
        return items
    }
}
