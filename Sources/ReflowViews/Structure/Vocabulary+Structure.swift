import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareStructure() {
        declareGroups()
        declareModifying()
        declareIdentity()
        declareForEach()
        declareSubviews()
        declareScenes()
        declarePreviews()
    }

    private mutating func declareGroups() {
        view("EmptyView", "init()") { _ in { _ in [] } }

        view("AnyView", "init(_ view: some View); init(erasing view: some View)") { call in
            let content: Value = call.value() ?? call.value("erasing") ?? .void
            return { try $0.expand(content) }
        }

        view("EquatableView", "init(content: Content)") { call in
            let content: Value = try call.required("content")
            return { try $0.expand(content) }
        }

        view("TupleView", "init(_ value: T)") { call in
            guard case .tuple(let views) = call.value() else { throw Call.Mismatch() }
            return { try $0.expand(.array(views.elements)) }
        }

        view(
            "Group",
            """
            init(content: () -> Content)
            init(subviews view: some View, transform: (SubviewsCollection) -> Result)
            init(sections view: some View, transform: (SectionCollection) -> Result)
            """
        ) { call in
            let source: Decomposition? = Decomposition(&call)
            let content: Function? = call.closure("content") ?? call.closure("transform")
            guard let source else { return { try $0.build(content) } }
            return { try $0.child(1).build(content, [source.parts(in: $0.child(0))]) }
        }

        view("GlassEffectContainer", "init(spacing _: CGFloat? = nil, content: () -> Content)") { call in
            let content: Function? = call.closure("content")
            return { try $0.build(content) }
        }

        // Animators rest in their first phase, or at their initial value.
        view(
            "PhaseAnimator",
            """
            init(_ phases: some Sequence, trigger _: T? = nil, content: (Phase) -> Content,
                animation _: (Phase) -> Animation? = { _ in .default })
            """
        ) { call in
            let phase: Value = try call.interpreter.elements(of: call.required())?.first ?? .null
            let content: Function? = call.closure("content")
            return { try $0.build(content, [phase]) }
        }
        view(
            "KeyframeAnimator",
            """
            init(initialValue: Value, trigger _: T? = nil, repeating _: Bool = true,
                content: (Value) -> Content, keyframes _: (Value) -> KeyframePath)
            """
        ) { call in
            let start: Value = try call.required("initialValue")
            let content: Function? = call.closure("content")
            return { try $0.build(content, [start]) }
        }
        modifier(
            """
            phaseAnimator(_ phases: some Sequence, trigger _: T? = nil, content: (Self, Phase) -> some View,
                animation _: (Phase) -> Animation? = { _ in .default })
            keyframeAnimator(initialValue: Value, trigger _: T? = nil, repeating _: Bool = true,
                content: (Self, Value) -> some View, keyframes _: (Value) -> some Keyframes)
            """
        ) { call in
            let phase: Value =
                try call.value("initialValue") ?? call.interpreter.elements(of: call.required())?.first ?? .null
            let decorate: Function? = call.closure("content")
            return .whole { content, scope in try scope.accessory.build(decorate, [content, phase]) }
        }
    }

    private mutating func declareModifying() {
        let viewLike: [Symbol] = [
            "Scene", "ToolbarContent", "CustomizableToolbarContent", "Commands", "TabContent", "UIViewRepresentable",
            "UIViewControllerRepresentable", "NSViewRepresentable", "NSViewControllerRepresentable",
        ]
        for name in viewLike { library.define(name, conformances: ["View"]) }

        modifier("modifier(_ modifier: T)") { .declared(try $0.required()) }
        viewType(ModifiedView.typeName, conformances: ["Scene", "ToolbarContent", "DynamicViewContent"]) { type in
            type.initializer("init(content: Content, modifier: Modifier)") { call in
                Value(
                    ModifiedView(try call.required("content"), .declared(try call.required("modifier")), at: call.site))
            }
        }
        inertTypes("EmptyModifier")
    }

    private mutating func declareIdentity() {
        modifier("id(_ id: some Hashable)") { call in
            let id: Value = try call.required()
            let hash: UInt64 = try call.interpreter.hash(of: id)
            let name: String = try id.asString ?? call.interpreter.describe(id)
            return .whole { content, scope in
                var inner: Scope = scope
                inner.identity = scope.identity.appending(hash)
                let mark: Element.Mark = .modifier(ModifierMark(scope.site, id: name))
                return scope.targeting(try inner.expandContent(content).map { $0.marked(mark) }, id: id, hash: hash)
            }
        }

        modifier("tag(_ tag: some Hashable, includeOptional _: Bool = true)") { call in
            let tag = Tag(value: call.value() ?? .null)
            return .trait(tag)
        }
    }
}

extension Effect {
    /// The effect of a value that conforms to `ViewModifier`.
    fileprivate static func declared(_ modifier: Value) -> Effect {
        guard modifier.declaredType != nil else { return .none }
        return .whole { try $1.instantiate(modifier, calling: "body", Argument($0, label: "content")) }
    }
}
