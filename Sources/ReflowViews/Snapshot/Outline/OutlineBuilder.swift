import ReflowInterpreter
import ReflowLayout

/// Flattens elements into a layout tree and a list of views.
struct OutlineBuilder {
    /// What an element inherits from those around it.
    struct Context {
        var parent: Int?
        var attachment: ViewRecord.Attachment = .content
        var isHidden: Bool = false
        var isClipped: Bool = false
        var isUnlisted: Bool = false
        var spaces: [Int] = []
        var observerRank: Int = 0
    }

    private(set) var views: [ViewRecord] = []
    private(set) var tree: LayoutTree = LayoutTree()
    private(set) var coats: [PlacedCoat] = []
    private(set) var observers: [PlacedObserver] = []
    private(set) var hooks: [HookSite] = []
    private(set) var spaces: [(name: String, node: NodeID)] = []
    private(set) var tapActions: [Int: [TapAction]] = [:]
    private(set) var scrollers: [NodeID: Scroller] = [:]
    private(set) var scrollTargets: [(target: ScrollTarget, node: NodeID)] = []
    /// How many observers have been entered, which ranks them in preorder.
    private var observerCount: Int = 0

    mutating func reserve(viewCount: Int) {
        views.reserveCapacity(viewCount)
        tree.reserveCapacity(viewCount * 2)
    }

    mutating func add(_ element: Element, in context: Context) -> NodeID { visit(element, in: context).node }

    /// Gives the element's node and, when it is a view or a chain of modifiers around one, that view's index.
    private mutating func visit(_ element: Element, in outer: Context) -> (node: NodeID, view: Int?) {
        if case .view(let mark) = element.mark { return visit(element, as: mark, in: outer) }
        var context: Context = outer
        switch element.mark {
        case .hidden: context.isHidden = true
        case .clipped: context.isClipped = true
        case .unlisted: context.isUnlisted = true
        case .observer:
            context.observerRank = observerCount
            observerCount += 1
        case .coordinateSpace(let name):
            context.spaces.append(spaces.count)
            spaces.append((name, NodeID(0)))
        default: break
        }
        guard let first = element.children.first, element.isLink else {
            return (addNode(of: element, over: element.children.map { add($0, in: context) }), nil)
        }
        let (inner, view): (NodeID, Int?) = visit(first, in: context)
        var node: NodeID = inner
        if element.children.count > 1 {
            var children: [NodeID] = [inner]
            context.parent = view ?? context.parent
            context.attachment = Self.attachment(under: element.node)
            for other in element.children.dropFirst() { children.append(add(other, in: context)) }
            node = addNode(of: element, over: children)
        } else if case .hook = element.mark {
            node = addNode(of: element, over: [inner])
        } else if let kind = element.node {
            node = tree.add(kind, inner)
        }
        finish(element, node: node, view: view, in: context)
        return (node, view)
    }

    private mutating func visit(_ element: Element, as mark: ViewMark, in outer: Context) -> (NodeID, Int?) {
        if outer.isUnlisted {
            let node = addNode(of: element, over: element.children.map { add($0, in: outer) })
            if let look = mark.appearance { add(.content(look), on: node, view: outer.parent) }
            return (node, nil)
        }
        let index: Int = views.count
        views.append(
            ViewRecord(
                identity: mark.identity, slot: mark.slot, kind: mark.kind, role: mark.role, text: mark.text,
                position: mark.position, parent: outer.parent, end: index + 1, attachment: outer.attachment,
                isImplicit: mark.isImplicit, isHidden: outer.isHidden, isClipped: outer.isClipped, isTappable: false,
                node: NodeID(0), outerNode: NodeID(0), modifiers: [], appearance: mark.appearance, body: mark.body,
                isGuess: mark.isEstimated))
        var context: Context = outer
        context.parent = index
        context.attachment = .content
        let node: NodeID = addNode(of: element, over: element.children.map { add($0, in: context) })
        views[index].node = node
        views[index].outerNode = node
        views[index].end = views.count
        return (node, index)
    }

    private mutating func add(_ coat: Coat, on node: NodeID, view: Int?, layer: Int? = nil) {
        coats.append(PlacedCoat(coat: coat, node: node, view: view, layer: layer))
    }

    private mutating func addNode(of element: Element, over children: [NodeID]) -> NodeID {
        if case .hook(let hook) = element.mark {
            hooks.append(HookSite(hook: hook, children: element.children))
            return tree.add(hook.node(number: hooks.count - 1), children)
        }
        if element.node == nil, children.count == 1 { return children[0] }
        return tree.add(element.node ?? .zStack(.center), children)
    }

    /// Records what a link in a chain of modifiers means for the view at its core.
    private mutating func finish(_ element: Element, node: NodeID, view: Int?, in context: Context) {
        if let view {
            views[view].outerNode = node
            views[view].end = views.count
        }
        let owner: Int? = view ?? context.parent
        switch element.mark {
        case .coat(let coat): add(coat, on: node, view: owner)
        case .hidden: add(.effect(.opacity(0)), on: node, view: owner)
        case .modifier(let mark):
            if let coat = mark.coat { add(coat, on: node, view: owner, layer: view.map { views[$0].modifiers.count }) }
            guard let view else { return }
            let record = ModifierRecord(
                name: mark.name, position: mark.position, node: node,
                affectsLayout: element.node != nil || mark.isHooked,
                id: mark.id, appearance: mark.appearance, clip: mark.clip, animation: mark.animation,
                matchedGeometry: mark.matchedGeometry)
            views[view].modifiers.insert(record, at: 0)
        case .observer(let observer):
            observers.append(
                PlacedObserver(
                    observer: observer, node: node, view: owner ?? 0, spaces: context.spaces, rank: context.observerRank
                ))
        case .tap(let action):
            guard let owner else { return }
            tapActions[owner, default: []].append(action)
            views[owner].isTappable = true
            views[owner].tapNode = node
        case .scroller(let scroller): scrollers[node] = scroller
        case .scrollTarget(let target): scrollTargets.append((target, node))
        case .coordinateSpace:
            if let space = context.spaces.last { spaces[space].node = node }
        default: break
        }
    }

    private static func attachment(under node: NodeKind?) -> ViewRecord.Attachment {
        switch node {
        case .background: .background
        case .safeAreaInset: .inset
        default: .overlay
        }
    }
}
