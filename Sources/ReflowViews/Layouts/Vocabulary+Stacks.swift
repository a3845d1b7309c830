import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareStacks() {
        for (axis, letter) in [(Axis.horizontal, "H"), (.vertical, "V")] {
            let parameters = Self.stackParameters(axis)
            container(Symbol(letter + "Stack"), parameters, layout: Symbol(letter + "StackLayout")) {
                try Self.stack(axis, &$0)
            }
            container(Symbol("Lazy\(letter)Stack"), parameters + ", pinnedViews: PinnedScrollableViews = []") {
                try Self.stack(axis, &$0, isLazy: true)
            }
        }
        container("ZStack", "alignment: Alignment = .center", layout: "ZStackLayout") { .zStack(try $0.alignment()) }
        view("Spacer", "init(minLength: CGFloat? = nil)") { call in
            let minLength: Double? = try call.length("minLength")
            return { [$0.view(.spacer, .spacer(minLength: minLength))] }
        }

        view("Divider", "init()") { _ in { [$0.view(.shape, .divider, appearance: Appearance(paint: .separator))] } }

        view("ViewThatFits", "init(in axes: Axis.Set = [.horizontal, .vertical], content: () -> Content)") { call in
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
        _ name: Symbol, _ parameters: String, layout: Symbol? = nil,
        parse: @escaping @Sendable (inout Call) throws -> NodeKind
    ) {
        view(name, "init(\(parameters), content: () -> Content)") { call in
            let node: NodeKind = try parse(&call)
            let content: Function? = call.closure("content")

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
        layoutType(layout, parameters) { .builtin(try parse(&$0)) }
    }

    static func stackParameters(_ axis: Axis) -> String {
        "alignment: \(axis == .horizontal ? "Vertical" : "Horizontal")Alignment = .center, spacing: CGFloat? = nil"
    }

    private static func stack(_ axis: Axis, _ call: inout Call, isLazy: Bool = false) throws -> NodeKind {
        let alignment: AlignmentGuide? = try call.guide("alignment", on: axis.cross)
        var stack = Stack(axis, alignment: alignment, spacing: try call.length("spacing"), isLazy: isLazy)
        stack.pinnedViews = try call.optional("pinnedViews") ?? []
        return .stack(stack)
    }
}
