import ReflowLayout
import ReflowSession
import ReflowViews

/// A layout as marks, from back to front. The terminal drawing, SVG and HTML all start from it.
package struct Picture: Sendable {
    /// The innermost `clipShape` or `cornerRadius`.
    private struct Mask {
        let silhouette: Silhouette
        let frame: Rect

        /// A plain fill of the whole clipped area takes on its outline.
        func rounding(_ content: Mark.Content, in area: Rect) -> Mark.Content {
            guard case .shape(var look) = content, look.silhouette == .rectangle(cornerRadius: 0), area == frame
            else { return content }
            look.silhouette = silhouette
            return .shape(look)
        }
    }

    /// More marks than this could not be told apart in any picture.
    private static let markLimit: Int = 5000

    let environment: Environment
    private(set) var marks: [Mark] = []
    private let shown: NamedSnapshot
    private var highlights: Set<Int>

    package init(_ shown: NamedSnapshot, in environment: Environment, highlighting highlights: [Int] = []) {
        self.shown = shown
        self.environment = environment
        // Picking out a container as well as what moved inside it would only add lines.
        let ordered: [Int] = highlights.filter(shown.views.indices.contains).sorted()
        self.highlights = Set(zip(ordered, ordered.dropFirst() + [.max]).filter { $1 >= shown.views[$0].end }.map(\.0))
        for root in siblings(in: shown.views.indices) { add(root, clip: nil, mask: nil) }
    }

    /// A moment between two pictures.
    package init(from before: Picture, to after: Picture, sprites: [Motion.Sprite]) {
        self = after
        let leaving: [Int: Motion.Sprite] = Self.byView(sprites.filter(\.isLeaving))
        let staying: [Int: Motion.Sprite] = Self.byView(sprites.filter { !$0.isLeaving })
        marks = before.marks.compactMap { mark in leaving[mark.view].map { before.moving(mark, as: $0) } }
        marks += after.marks.map { after.moving($0, as: staying[$0.view]) }
    }

    var window: Rect { environment.bounds }

    func name(of mark: Mark) -> String { shown.name(of: mark.view) }
    func isNotable(_ mark: Mark) -> Bool { shown.isNotable(mark.view) }
    func placement(of mark: Mark) -> Placement? { shown.snapshot.placements[mark.view] }
    func location(of mark: Mark) -> Location { shown.location(of: mark.view) }

    private static func byView(_ sprites: [Motion.Sprite]) -> [Int: Motion.Sprite] {
        Dictionary(sprites.map { ($0.index, $0) }) { first, _ in first }
    }

    private func moving(_ mark: Mark, as sprite: Motion.Sprite?) -> Mark {
        guard let sprite, let rest = placement(of: mark)?.frame else { return mark }
        var moved: Mark = mark
        moved.frame = Rect(
            x: mark.frame.x + sprite.frame.x - rest.x, y: mark.frame.y + sprite.frame.y - rest.y,
            width: max(0, mark.frame.width + sprite.frame.width - rest.width),
            height: max(0, mark.frame.height + sprite.frame.height - rest.height))
        moved.opacity = sprite.opacity
        moved.clip = nil
        return moved
    }

    private func siblings(in range: Range<Int>) -> [Int] {
        var indices: [Int] = []
        var index: Int = range.lowerBound
        while index < range.upperBound {
            indices.append(index)
            index = max(index + 1, shown.views[index].end)
        }
        return indices
    }

    private mutating func add(_ index: Int, clip inherited: Rect?, mask outerMask: Mask?) {
        let view: ViewRecord = shown.views[index]
        guard let placement = shown.snapshot.placements[index], marks.count < Self.markLimit else { return }
        // A declared view paints nothing itself: its body, which has the same frame, does.
        if let parent = view.parent, highlights.contains(parent),
            shown.snapshot.placements[parent]?.frame == placement.frame
        {
            highlights.insert(index)
        }
        var clip: Rect? = inherited
        var mask: Mask? = outerMask
        let children: [Int] = siblings(in: index + 1..<max(index + 1, view.end))
        var ordinal: Int = 0
        func mark(_ content: Mark.Content, _ frame: Rect) {
            ordinal += 1
            let key: Mark.Key = Mark.Key(identity: view.identity, ordinal: ordinal)
            let mark: Mark = Mark(
                view: index, key: key, content: mask?.rounding(content, in: frame) ?? content, frame: frame, clip: clip,
                isHighlighted: highlights.contains(index))
            let isFinite: Bool = (frame.maxX + frame.maxY).isFinite
            if !view.isHidden && isFinite && mark.visibleFrame != nil { marks.append(mark) }
        }
        for modifier in view.modifiers {
            let frame: Rect = shown.snapshot.frame(of: modifier.node)
            if let appearance = modifier.appearance { mark(.shape(appearance), frame) }
            if let silhouette = modifier.clip {
                (clip, mask) = (Self.narrowing(clip, to: frame), Mask(silhouette: silhouette, frame: frame))
            }
        }
        for child in children where shown.views[child].attachment == .background { add(child, clip: clip, mask: mask) }
        if let content = content(of: index) {
            mark(content, placement.innerFrame)
        } else if ordinal == 0 && (shown.isNotable(index) || view.role == .control) && view.role != .spacer {
            mark(.bounds, placement.frame)
        }
        let scrolled: Rect? = view.role == .scroller ? Self.narrowing(clip, to: underBars(placement.innerFrame)) : clip
        for child in children where shown.views[child].attachment != .background {
            add(child, clip: shown.views[child].attachment == .content ? scrolled : clip, mask: mask)
        }
    }

    private func content(of index: Int) -> Mark.Content? {
        let view: ViewRecord = shown.views[index]
        let paint: Paint = view.appearance?.paint ?? Paint(hex: 0)
        switch view.role {
        case .text:
            guard let text = shown.snapshot.shownText(ofView: index),
                let font = shown.snapshot.content(ofText: index)?.runs.first?.font
            else { return nil }
            return .text(lines: text.lines, font: font, paint: paint, isTruncated: text.lostShare > 0)
        case .image: return .image(name: view.text ?? "", paint: paint)
        case .placeholder: return .placeholder(view.text ?? view.kind)
        default: return view.appearance.map(Mark.Content.shape)
        }
    }

    private static func narrowing(_ clip: Rect?, to frame: Rect) -> Rect {
        clip == nil ? frame : clip?.intersection(frame) ?? .zero
    }

    /// A scroll view that touches the safe area shows its content under it.
    private func underBars(_ frame: Rect) -> Rect {
        let safe: Rect = window.inset(by: environment.safeArea)
        let top: Double = frame.minY <= safe.minY ? min(0, frame.minY) : frame.minY
        let bottom: Double = frame.maxY >= safe.maxY ? max(window.maxY, frame.maxY) : frame.maxY
        return Rect(x: frame.x, y: top, width: frame.width, height: bottom - top)
    }
}
