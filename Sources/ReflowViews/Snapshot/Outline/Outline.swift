import ReflowInterpreter
import ReflowLayout

/// The views of a snapshot without their frames. Snapshots between which no body changed share one.
package final class Outline: Sendable {
    /// In preorder. Variants that a `ViewThatFits` did not choose are here too, without a placement.
    package let views: [ViewRecord]
    /// What the root itself looked at: a `#Preview`'s body, or a top-level expression.
    package let rootBody: BodyRecord
    /// Whether the source read a size class, or a built-in container adapted to one.
    package let readsHorizontalSizeClass: Bool
    package let readsVerticalSizeClass: Bool
    /// Each once, in the order in which they came up.
    package let warnings: [Warning]
    package let tree: LayoutTree
    package let rootNode: NodeID
    /// Of two on one node, the inner comes first.
    package let coats: [PlacedCoat]
    let observers: [PlacedObserver]
    let hooks: [HookSite]
    let spaces: [(name: String, node: NodeID)]
    let tapActions: [Int: [TapAction]]
    let scrollers: [NodeID: Scroller]
    /// Inner ones come before those around them.
    let scrollTargets: [(target: ScrollTarget, node: NodeID)]
    let signals: [any Sendable]

    /// How many sheets and pushed screens `back` could leave.
    package var backDepth: Int { signals.count { $0 is BackAction } }

    /// Where a view's tap gestures are written.
    package func gestures(on view: Int) -> [SourcePosition] { tapActions[view]?.compactMap(\.position) ?? [] }

    init(root: Component, in project: Project) {
        var builder = OutlineBuilder()
        let element: Element = root.elements.joined()
        builder.reserve(viewCount: root.viewCount)
        rootNode = builder.add(element, in: OutlineBuilder.Context())
        views = builder.views
        tree = builder.tree
        coats = builder.coats
        observers = builder.observers
        hooks = builder.hooks
        spaces = builder.spaces
        tapActions = builder.tapActions
        scrollers = builder.scrollers
        scrollTargets = builder.scrollTargets
        signals = element.signals

        // The root component only holds the root's value; a preview's own body is one level down.
        let own: [Component] = [root] + root.children.filter { $0.input.declaredType?.isSynthesized == true }
        rootBody = BodyRecord(
            conditions: own.flatMap { $0.body.recording.conditions + $0.recording.conditions },
            environmentReads: own.flatMap { $0.environmentReads },
            states: own.flatMap { $0.cells.values }.filter { $0.name != nil }.sorted { $0.cell.serial < $1.cell.serial }
        )

        var reads: [String] = []
        var gathered = WarningList()
        root.visitAll { (component: Component) in
            for key in component.environmentReads where !reads.contains(key) { reads.append(key) }
            gathered.add(component.warnings)
            gathered.add(component.body.recording.warnings, in: project)
            gathered.add(component.recording.warnings, in: project)
        }
        readsHorizontalSizeClass = reads.contains("horizontalSizeClass")
        readsVerticalSizeClass = reads.contains("verticalSizeClass")
        warnings = gathered.warnings
    }

    /// Whether a node is another, or lies inside it. A node is added after all that it holds, and those are adjacent.
    func holds(_ inner: NodeID, in outer: NodeID) -> Bool {
        var first = outer
        while let child = tree.children(of: first).first { first = child }
        return (first.index...outer.index).contains(inner.index)
    }
}
