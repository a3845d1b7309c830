import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// A layout's display list. SVG, and so PNG and the pages, draw its items; the terminal drawing reads its marks.
package struct Picture: Sendable {
    package let environment: Environment
    /// From back to front.
    package private(set) var marks: [Mark]
    /// What is not drawn as the source has it.
    package let gaps: [String]
    package private(set) var items: [DisplayItem]
    package let shown: NamedSnapshot

    package init(_ shown: NamedSnapshot, in environment: Environment, highlighting highlights: [Int] = []) {
        self.shown = shown
        self.environment = environment
        var painter = Painter(shown)
        (items, marks) = LargeStack.run {
            let items = painter.paint()
            return (items, Mark.list(of: items))
        }
        let unknown = painter.palette.unknownNames
        gaps =
            painter.gaps
            + (unknown.isEmpty ? [] : ["grey stands for \(unknown.listed(limit: 4)), which reflow could not find"])
        highlight(highlights)
    }

    /// A moment between two pictures.
    package init(from before: Picture, to after: Picture, sprites: [Motion.Sprite]) {
        self = after
        let leaving: [Int: Motion.Sprite] = Self.byView(sprites.filter(\.isLeaving))
        let staying: [Int: Motion.Sprite] = Self.byView(sprites.filter { !$0.isLeaving })
        marks = before.marks.compactMap { mark in leaving[mark.view].map { before.moving(mark, as: $0) } }
        marks += after.marks.map { after.moving($0, as: staying[$0.view]) }
        items = LargeStack.run {
            after.items.following(staying, in: after.shown, keepsStill: true)
                + before.items.following(leaving, in: before.shown, keepsStill: false)
        }
    }

    package var window: Rect { environment.bounds }

    package var isDark: Bool { shown.snapshot.colorScheme == .dark }

    /// The window's own colour.
    package var background: Paint { Paint(hex: isDark ? 0 : 0xffffff) }

    /// The marks that cross the window's edge with nothing to clip them. A background may, and is not among them.
    package var overflowingMarks: [Mark] {
        let roomy = window.inset(by: Insets(.all, -0.5))
        return marks.filter { mark in
            guard mark.content != .bounds, let frame = mark.visibleFrame, frame.intersection(window) != nil,
                roomy.union(frame) != roomy.union(roomy)
            else { return false }
            if case .shape(let look) = mark.content, look.paint.opacity == 0 { return false }
            return !([mark.view] + shown.ancestors(of: mark.view)).contains {
                shown.views[$0].attachment == .background
            }
        }
    }

    private mutating func highlight(_ highlights: [Int]) {
        // Picking out a container as well as what moved inside it would only add lines.
        let ordered: [Int] = highlights.filter(shown.views.indices.contains).sorted()
        var chosen = Set(zip(ordered, ordered.dropFirst() + [.max]).filter { $1 >= shown.views[$0].end }.map(\.0))
        guard !chosen.isEmpty else { return }
        // A declared view paints nothing itself: its body, which has the same frame, does.
        for index in shown.views.indices {
            guard let parent = shown.views[index].parent, chosen.contains(parent) else { continue }
            if shown.frame(of: parent) == shown.frame(of: index) { chosen.insert(index) }
        }
        for index in marks.indices { marks[index].isHighlighted = chosen.contains(marks[index].view) }
    }

    private static func byView(_ sprites: [Motion.Sprite]) -> [Int: Motion.Sprite] {
        Dictionary(sprites.map { ($0.index, $0) }) { first, _ in first }
    }

    private func moving(_ mark: Mark, as sprite: Motion.Sprite?) -> Mark {
        guard let sprite else { return mark }
        let rest = shown.frame(of: mark.view)
        var moved: Mark = mark
        moved.frame = Rect(
            x: mark.frame.x + sprite.frame.x - rest.x, y: mark.frame.y + sprite.frame.y - rest.y,
            width: max(0, mark.frame.width + sprite.frame.width - rest.width),
            height: max(0, mark.frame.height + sprite.frame.height - rest.height))
        moved.opacity = sprite.opacity
        moved.clip = nil
        return moved
    }
}
