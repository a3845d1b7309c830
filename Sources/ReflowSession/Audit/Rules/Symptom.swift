import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// A fault as one environment shows it. Only the worst of each is put into words.
struct Symptom: Sendable {
    enum Detail: Sendable {
        /// The axis is the one on which the text lacks room.
        case truncation(Axis, Limit)
        case brokenWord(Limit)
        /// The bound is a frame modifier or container of the view at `owner`, or with no owner the window.
        case overflow(Axis, room: Double, owner: Int?, modifier: ModifierRecord?)
        case overlap(with: Int, Size)
        case covered(Cover)
        case tapTarget
        case stateReset(Event)
        case layoutLoop(LayoutLoop)
        /// Variants count from 0.
        case unusedVariant(Int, shadowedBy: Int)
    }

    enum Cover: Sendable, Equatable {
        case view(Int)
        case keyboard
        case screenEdge(Axis)
    }

    /// Symptoms with the same key are one finding.
    struct Key: Hashable, Sendable {
        let kind: Finding.Kind
        var position: SourcePosition
        let axis: Axis?
    }

    let index: Int
    let detail: Detail
    /// Larger is worse, among symptoms of one kind: points, lines, or the share of a text that is lost.
    let amount: Double
    var excuse: Excuse?
    /// Layers may be meant to lie on each other. It is a fault only if the two views are apart somewhere else.
    var isLayered: Bool = false
    /// The view by which baselines know it, where that is not the one to blame.
    var anchor: Int?

    var kind: Finding.Kind {
        switch detail {
        case .truncation: .truncation
        case .brokenWord: .brokenWord
        case .overflow: .overflow
        case .overlap: .overlap
        case .covered: .covered
        case .tapTarget: .tapTarget
        case .stateReset: .stateReset
        case .layoutLoop: .layoutLoop
        case .unusedVariant: .unusedVariant
        }
    }

    /// The view that lies on this one.
    var other: Int? {
        switch detail {
        case .overlap(let other, _), .covered(.view(let other)): other
        default: nil
        }
    }

    /// The axis on which the window's own length is to blame.
    var windowAxis: Axis? {
        switch detail {
        case .truncation(.vertical, .window), .covered(.keyboard): .vertical
        case .overflow(let axis, _, nil, _), .covered(.screenEdge(let axis)): axis
        default: nil
        }
    }

    /// The frame that is too small for it, and the view that has that frame.
    var tightFrame: (modifier: ModifierRecord, owner: Int)? {
        switch detail {
        case .truncation(_, .frame(let modifier, let owner)), .brokenWord(.frame(let modifier, let owner)),
            .overflow(_, _, let owner?, let modifier?):
            (modifier, owner)
        default: nil
        }
    }

    // Swift 6.3's optimizer crashes where it inlines this into a search.
    @inline(never)
    func key(in shown: NamedSnapshot) -> Key {
        let axis: Axis? = if case .overflow(let axis, _, _, _) = detail { axis } else { nil }
        return Key(kind: kind, position: shown.views[anchor ?? index].position, axis: axis)
    }
}
