import ReflowLayout
import ReflowViews

/// A snapshot, the environment that gave it, and a name for each of its views.
///
/// It never changes. It is a class because reports pass it around once for each view.
package final class NamedSnapshot: Sendable {
    package let snapshot: Snapshot
    package let environment: Environment
    package let views: [ViewRecord]
    private let placements: [Placement?]
    private let presence: [Bool]
    let naming: LazyNames

    /// Takes over the names of an earlier snapshot that shows the same views.
    init(_ snapshot: Snapshot, in environment: Environment, after earlier: NamedSnapshot? = nil) {
        self.snapshot = snapshot
        self.environment = environment
        views = snapshot.views
        placements = snapshot.placements
        presence = placements.map { $0 != nil }
        if let earlier, earlier.presence == presence,
            earlier.snapshot.outline === snapshot.outline || ViewNames.agree(earlier.views, views)
        {
            naming = earlier.naming
        } else {
            naming = LazyNames()
        }
    }

    var names: ViewNames { naming.names(for: self) }

    /// Unique among the views on show, and accepted by every command.
    package func name(of index: Int) -> String { names.names[index] }

    /// Whether a person would name the view: a card, a row, a control or a text, rather than a stack or a spacer.
    package func isNotable(_ index: Int) -> Bool { names.ranks[index] != .structure }

    package func isShown(_ index: Int) -> Bool { presence[index] }

    package var shownIndices: [Int] { views.indices.filter(isShown) }

    /// With its modifiers, in the window.
    package func frame(of index: Int) -> Rect { placements[index]?.frame ?? .zero }

    /// Without its modifiers.
    package func innerFrame(of index: Int) -> Rect { placements[index]?.innerFrame ?? .zero }

    package func arrangement(of index: Int) -> Arrangement? { placements[index]?.arrangement }

    package func isEstimated(_ index: Int) -> Bool { placements[index]?.isEstimated == true }

    package func textFit(of index: Int) -> TextFit? { placements[index]?.textFit }

    package func isTruncated(_ index: Int) -> Bool { textFit(of: index)?.isTruncated == true }

    package func shownText(of index: Int) -> ShownText? { snapshot.shownText(ofView: index) }

    package func location(of index: Int) -> Location { snapshot.location(of: views[index].position) }

    /// `103.3×92`, after a `≈` when it rests on an estimate.
    package func sizeWording(of index: Int) -> String {
        (isEstimated(index) ? "≈" : "") + frame(of: index).size.wording
    }

    func nodeKind(_ node: NodeID) -> NodeKind { snapshot.outline.tree[node] }

    /// From the parent to the root.
    package func ancestors(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { self.views[$0].parent }.dropFirst()
    }

    /// The children on show, without backgrounds and overlays.
    func content(of index: Int) -> [Int] {
        var children: [Int] = []
        var child: Int = index + 1
        while child < views[index].end {
            if isShown(child), views[child].attachment == .content { children.append(child) }
            child = max(child + 1, views[child].end)
        }
        return children
    }

    /// The view by which a person knows this one: the declared view whose whole body it is, or the control that made it.
    package func subject(of index: Int) -> Int {
        var subject: Int = index
        while views[subject].isImplicit, let parent = views[subject].parent { subject = parent }
        if views[index].role == .text, [.chrome, .scroller, .component].contains(views[subject].role) { return index }
        guard views[subject].id == nil, views[subject].role != .component, let parent = views[subject].parent,
            views[parent].role == .component, views[subject].attachment == .content,
            views[subject].end - subject > 1, content(of: parent).count == 1
        else { return subject }
        return parent
    }

    /// The container that arranges a view's content, looking through wrappers with one child.
    func container(within index: Int) -> Int? {
        var current: Int = index
        while true {
            let children: [Int] = content(of: current)
            let arranges: Bool = Form(arrangement(of: current)) != nil
            guard children.count == 1, !(arranges && views[current].role == .container && !views[current].isImplicit)
            else { return arranges ? current : nil }
            current = children[0]
        }
    }
}
