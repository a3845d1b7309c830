import ReflowLayout
import ReflowViews

/// One entry of a display list. Places are in the window, before any transform, and colours are resolved.
package struct DisplayItem: Sendable {
    package enum Content: Sendable {
        case group(Grouping, [DisplayItem])
        case shape(Appearance, VectorPath)
        case text([TextPiece])
        case symbol(String, weight: Int, Paint)
        /// A template has a tint.
        case image(path: String, size: Size, tint: Paint?)
        case placeholder(String)
        /// A view that paints nothing itself.
        case nothing
    }

    /// What is done to the items of a group.
    package enum Grouping: Sendable {
        case clip(ShapeOutline, VectorPath)
        case mask([DisplayItem])
        case effect(PaintEffect)
        case transform(Transform)
    }

    /// Part of a line, in one font and colour.
    package struct TextPiece: Sendable {
        package let run: TextRun
        /// The left end of its baseline.
        package var origin: Point
        /// As the engine measured it.
        package let width: Double
        package let paint: Paint
        package let lettering: Lettering
    }

    /// The same in every snapshot in which the view keeps its identity.
    package let key: String
    /// The view's index in its snapshot.
    package let view: Int?
    /// The modifier that paints it, counted from the inside. Nil for the view itself.
    package var layer: Int?
    /// All that it paints, or for a clip all that it lets through.
    package var frame: Rect
    package var content: Content
    /// What a drawing without detail shows for it, and where; nil for detail such as a separator.
    package var outline: (content: Mark.Content, frame: Rect)?
}

extension [DisplayItem] {
    var extent: Rect? {
        reduce(nil) { whole, item in
            if case .nothing = item.content { whole } else { whole?.union(item.frame) ?? item.frame }
        }
    }
}
