import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLayouts() {
        declareStacks()
        declareLayoutProtocol()
        declareFrames()
        declareLayers()
        declareGrids()
        declareScrolling()
    }

    private mutating func declareStacks() {
        container("HStack", layout: "HStackLayout") { try Self.stack(.horizontal, &$0) }
        container("VStack", layout: "VStackLayout") { try Self.stack(.vertical, &$0) }
        container("ZStack", layout: "ZStackLayout") { .zStack(try $0.alignment()) }
        container("LazyHStack") { try Self.stack(.horizontal, &$0, isLazy: true) }
        container("LazyVStack") { try Self.stack(.vertical, &$0, isLazy: true) }

        view("Spacer") { call in
            let minLength: Double? = try call.length("minLength")
            return { [$0.view(.spacer, .spacer(minLength: minLength))] }
        }

        view("Divider") { _ in { [$0.view(.shape, .divider, appearance: Appearance(paint: .separator))] } }

        view("ViewThatFits") { call in
            let axes: Axes = try call.optional("in") ?? .both
            let content: Function = try call.requiredClosure("content")
            return { (scope: Scope) in
                let variants: [Element] = try scope.child(0).expandAlternatives(scope.output(of: content))
                return [scope.view(.container, .viewThatFits(axes), variants)]
            }
        }
    }

    private mutating func declareLayoutProtocol() {
        library.define(SubviewProxy.typeName, SubviewProxy.define)
        library.define(DimensionsValue.typeName, DimensionsValue.define)
        library.define(ViewSpacing.typeName, ViewSpacing.define)
        library.define(LayoutProperties.typeName) { type in
            type.initializer { _ in LayoutProperties().asValue }
            type.field("stackOrientation", \LayoutProperties.stackOrientation)
        }
        library.define("Layout") { type in
            type.method("callAsFunction") { try $0.this(LayoutValue.self).view(of: $0.closure(), at: $0.position) }
        }
        viewNames.append("AnyLayout")
        layoutType("AnyLayout") { try $0.required(nil, as: LayoutValue.self).kind }

        modifier("layoutValue") { call in
            let key: RuntimeType = try call.required("key")
            let trait: SubviewValue = SubviewValue(key: Symbol("key " + key.name), value: call.value("value") ?? .null)
            return .each { element, _ in element.with(trait: trait) }
        }
    }

    /// Declares a view that arranges its content, and the `Layout` that does the same.
    mutating func container(
        _ name: Symbol, layout: Symbol? = nil, parse: @escaping @Sendable (inout Call) throws -> NodeKind
    ) {
        view(name) { call in
            let node: NodeKind = try parse(&call)
            let content: Function? = call.closure("content")
            call.warnAboutLeftovers()
            return { (scope: Scope) in
                var inner: Scope = scope.child(0)
                var role: ViewRecord.Role = .container
                if case .stack(let stack) = node, stack.isLazy { inner.environment.scroll.lazyAxis = stack.axis }
                if case .zStack = node { role = .layers }
                return [scope.view(role, node, try inner.build(content))]
            }
        }
        guard let layout else { return }
        viewNames.append(layout.text)
        layoutType(layout) { .builtin(try parse(&$0)) }
    }

    private mutating func layoutType(_ name: Symbol, parse: @escaping @Sendable (inout Call) throws -> LayoutValue.Kind)
    {
        library.define(name, conformances: ["Layout"]) { type in
            type.initializer { call in
                let layout: LayoutValue = LayoutValue(typeName: name, kind: try parse(&call))
                return call.closure().map { layout.view(of: $0, at: call.position) } ?? layout.asValue
            }
            Self.defineDelegation(&type)
        }
    }

    /// Lets a custom layout hand its subviews to a stack.
    private static func defineDelegation(_ type: inout NativeMembers) {
        @Sendable func parts(_ call: inout Call) throws -> (Stack, ProposedSize, [LayoutSubview]) {
            guard case .builtin(.stack(let stack)) = try call.this(LayoutValue.self).kind else { throw Call.Mismatch() }
            let proxies: [SubviewProxy] = try call.required("subviews")
            return (stack, try call.required("proposal"), try proxies.map { try $0.subview(in: call.interpreter) })
        }
        type.method("makeCache") { _ in .void }
        type.method("updateCache") { _ in .void }
        type.method("sizeThatFits") { call in
            let (stack, proposal, subviews): (Stack, ProposedSize, [LayoutSubview]) = try parts(&call)
            return try stack.sizeThatFits(proposal, subviews: subviews).asValue
        }
        type.method("placeSubviews") { call in
            let (stack, proposal, subviews): (Stack, ProposedSize, [LayoutSubview]) = try parts(&call)
            try stack.placeSubviews(in: call.required("in"), proposal: proposal, subviews: subviews)
            return .void
        }
    }

    private static func stack(_ axis: Axis, _ call: inout Call, isLazy: Bool = false) throws -> NodeKind {
        let alignment: AlignmentGuide? = try call.guide("alignment", on: axis.cross)
        var stack: Stack = Stack(axis, alignment: alignment, spacing: try call.length("spacing"), isLazy: isLazy)
        stack.pinnedViews = try call.optional("pinnedViews") ?? []
        return .stack(stack)
    }
}
