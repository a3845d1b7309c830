import ReflowInterpreter
import ReflowLayout

/// A node whose layout the source decides.
enum LayoutHook: Sendable {
    /// A value that conforms to `Layout`.
    case layout(DeclaredLayout)
    /// A shape with a `sizeThatFits` of its own.
    case shape(Value)
    case guide(AlignmentGuide, Function)
    case relativeFrame(ContainerRelativeFrame, Function)

    func node(number: Int) -> NodeKind {
        switch self {
        case .layout(let layout): return .custom(hook: number, stackAxis: layout.stackAxis)
        case .shape: return .custom(hook: number, stackAxis: nil)
        case .guide(let guide, _): return .alignmentGuide(guide, hook: number)
        case .relativeFrame(var frame, _):
            frame.length = .hook(number)
            return .containerRelativeFrame(frame)
        }
    }
}

extension Scope {
    /// The element for a modifier whose node calls back into source.
    func modify(_ element: Element, hook: LayoutHook) -> Element {
        element.marked(.hook(hook)).marked(.modifier(ModifierMark(site, isHooked: true)))
    }
}
