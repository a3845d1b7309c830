import ReflowLayout
import ReflowSession
import ReflowViews

extension Picture {
    /// The marks that a terminal drawing shows. A colour behind the whole window would only repeat its edge.
    var inkedMarks: [Mark] {
        let window: Rect = window
        return marks.filter { mark in
            let isBackdrop: Bool = mark.frame.width >= window.width && mark.frame.height >= window.height * 0.8
            switch mark.content {
            case .shape(let appearance): return appearance.paint.opacity > 0 && !isBackdrop
            case .bounds: return mark.isHighlighted && !isBackdrop
            default: return true
            }
        }
    }
}
