import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareStacks() {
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

    private static func stack(_ axis: Axis, _ call: inout Call, isLazy: Bool = false) throws -> NodeKind {
        let alignment: AlignmentGuide? = try call.guide("alignment", on: axis.cross)
        var stack: Stack = Stack(axis, alignment: alignment, spacing: try call.length("spacing"), isLazy: isLazy)
        stack.pinnedViews = try call.optional("pinnedViews") ?? []
        return .stack(stack)
    }
}
