import ReflowInterpreter
import ReflowLayout

/// A view or modifier after evaluation. Elements never change, so unchanged subtrees are shared between stages.
final class Element: Sendable {
    /// What an element means beyond its layout.
    enum Mark: Sendable {
        /// Inner structure of a built-in view, which no report names.
        case structure
        case view(ViewMark)
        case modifier(ModifierMark)
        /// A node that calls back into source; it gets its number when the layout tree is made.
        case hook(LayoutHook)
        case observer(Observer)
        case tap(TapAction)
        case coordinateSpace(String)
        case scroller(Scroller)
        case scrollTarget(ScrollTarget)
        case hidden
        case clipped
        case coat(Coat)
        /// The views inside are drawn, and named by no report.
        case unlisted
    }

    /// Nil when the element has its only child's frame.
    let node: NodeKind?
    let children: [Element]
    let mark: Mark
    /// Whether it is a link in a chain of modifiers, whose first child is what it modifies.
    let isLink: Bool
    /// The identity of the view at the core of this chain of modifiers.
    let identity: Identity
    /// What the view tells the container around it, such as its tag. Later modifiers keep these.
    let traits: [any Sendable]
    /// What the subtree tells all its ancestors: preferences, titles, toolbars.
    let signals: [any Sendable]

    /// A new view or piece of structure.
    init(_ node: NodeKind?, _ children: [Element] = [], mark: Mark = .structure, identity: Identity = .root) {
        self.node = node
        self.children = children
        self.mark = mark
        self.identity = identity
        isLink = false
        traits = []
        var gathered: [any Sendable] = []
        for child in children where !child.signals.isEmpty { gathered += child.signals }
        signals = gathered
    }

    /// One more link in a chain. `others` are further children of the node, such as an overlay's views.
    init(
        around core: Element, _ node: NodeKind? = nil, others: [Element] = [], mark: Mark = .structure,
        traits: [any Sendable]? = nil, signals: [any Sendable]? = nil
    ) {
        self.node = node
        children = others.isEmpty ? [core] : [core] + others
        self.mark = mark
        identity = core.identity
        isLink = true
        self.traits = traits ?? core.traits
        self.signals = signals ?? others.reduce(core.signals) { $0 + $1.signals }
    }

    func wrapped(in node: NodeKind) -> Element { Element(around: self, node) }

    func marked(_ mark: Mark) -> Element { Element(around: self, mark: mark) }

    func onTap(
        count: Int = 1, at position: SourcePosition? = nil, _ perform: @escaping @Sendable (Interpreter) throws -> Void
    ) -> Element {
        marked(.tap(TapAction(count: count, position: position, perform: perform)))
    }

    /// The outermost trait of this type.
    func trait<Trait>(_ type: Trait.Type = Trait.self) -> Trait? {
        for trait in traits.reversed() { if let match = trait as? Trait { return match } }
        return nil
    }

    func with(trait: some Sendable) -> Element { Element(around: self, traits: traits + [trait]) }

    /// Innermost and earliest first.
    func signals<Signal>(of type: Signal.Type = Signal.self) -> [Signal] { signals.compactMap { $0 as? Signal } }

    func sending(_ signal: some Sendable) -> Element { Element(around: self, signals: signals + [signal]) }

    /// Keeps the matching signals from going further up.
    func stopping<Signal>(_ type: Signal.Type, where matches: (Signal) -> Bool = { _ in true }) -> Element {
        let rest: [any Sendable] = signals.filter { !(($0 as? Signal).map(matches) ?? false) }
        return rest.count == signals.count ? self : Element(around: self, signals: rest)
    }

    /// The first answer of `test` in preorder.
    func first<Match>(_ test: (Element) -> Match?) -> Match? {
        if let match = test(self) { return match }
        for child in children { if let match = child.first(test) { return match } }
        return nil
    }

    /// What a person would call it: its first text, or else the name of its first image.
    var label: String? { firstText(of: .text) ?? firstText(of: .image) }

    private func firstText(of role: ViewRecord.Role) -> String? {
        first { (element: Element) -> String? in
            guard case .view(let view) = element.mark, view.role == role else { return nil }
            return view.text
        }
    }
}

extension [Element] {
    /// The elements as one, in `container` unless there is exactly one.
    func joined(in container: NodeKind = .stack(Stack(.vertical))) -> Element {
        count == 1 ? self[0] : Element(container, self)
    }
}
