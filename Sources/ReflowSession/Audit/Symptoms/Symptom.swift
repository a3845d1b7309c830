import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// A fault as one environment shows it. Only the worst of each is put into words.
struct Symptom: Sendable {
    enum Detail: Sendable {
        case truncation
        /// The bound is a frame modifier or container of the view at `owner`, or with no owner the window.
        case overflow(Axis, room: Double, owner: Int?, modifier: ModifierRecord?)
        case overlap(with: Int, Size)
        case tapTarget
        case stateReset(Event)
        case layoutLoop(LayoutLoop)
    }

    /// Symptoms with the same key are one finding.
    struct Key: Hashable, Sendable {
        let kind: Finding.Kind
        let position: SourcePosition
        let axis: Axis?
    }

    let index: Int
    let detail: Detail
    /// Larger is worse, among symptoms of one kind: points, or the share of a text that is lost.
    let severity: Double

    var kind: Finding.Kind {
        switch detail {
        case .truncation: .truncation
        case .overflow: .overflow
        case .overlap: .overlap
        case .tapTarget: .tapTarget
        case .stateReset: .stateReset
        case .layoutLoop: .layoutLoop
        }
    }

    // Swift 6.3's optimizer crashes where it inlines this into a search.
    @inline(never)
    func key(in shown: NamedSnapshot) -> Key {
        let axis: Axis? = if case .overflow(let axis, _, _, _) = detail { axis } else { nil }
        return Key(kind: kind, position: shown.views[index].position, axis: axis)
    }
}
