import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLayoutProtocol() {
        library.define(SubviewProxy.typeName, SubviewProxy.define)
        library.define(SubviewList.typeName, conformances: ["RandomAccessCollection"], SubviewList.define)
        library.alias("Layout.Subviews", for: SubviewList.typeName)
        library.define(DimensionsValue.typeName, DimensionsValue.define)
        library.define(ViewSpacing.typeName, ViewSpacing.define)
        library.define(LayoutProperties.typeName) { type in
            type.initializer("init()") { _ in LayoutProperties().asValue }
            type.field("stackOrientation: Axis?", \LayoutProperties.stackOrientation)
        }
        library.define("Layout", Self.defineLayoutDefaults)
        viewNames.append("AnyLayout")
        layoutType("AnyLayout", "_ layout: some Layout") { try $0.required(nil, as: LayoutValue.self).kind }
        modifier("layoutValue(key: K.Type, value: K.Value)") { call in
            let key: RuntimeType = try call.required("key")
            return .trait(SubviewValue(key: Symbol("key " + key.name), value: call.value("value") ?? .null))
        }
    }

    /// Declares a built-in type that conforms to `Layout`.
    mutating func layoutType(
        _ name: Symbol, _ parameters: String, parse: @escaping @Sendable (inout Call) throws -> LayoutValue.Kind
    ) {
        library.define(name, conformances: ["Layout"]) { type in
            // Swift hands a trailing closure on to `callAsFunction`.
            type.initializer("init(\(parameters)); init(\(parameters), _ content: () -> Content)") { call in
                let layout = LayoutValue(typeName: name, kind: try parse(&call))
                return call.closure().map { layout.view(of: $0, at: call.position) } ?? layout.asValue
            }
            let axis: Axis? = name == "HStackLayout" ? .horizontal : name == "VStackLayout" ? .vertical : nil
            type.constant("layoutProperties", LayoutProperties(stackOrientation: axis))
            Self.defineDelegation(&type)
        }
    }

    /// What a layout gets unless it has its own.
    @Sendable private static func defineLayoutDefaults(_ type: inout NativeMembers) {
        type.method("callAsFunction(_ content: () -> V)") {
            try $0.this(LayoutValue.self).view(of: $0.closure(), at: $0.position)
        }
        type.constant("layoutProperties", LayoutProperties())
        type.method("makeCache(subviews _: LayoutSubviews)") { _ in .void }
        type.method("updateCache(_ cache: inout Cache, subviews: LayoutSubviews)") { call in
            let subviews = Argument(try call.required("subviews"), label: "subviews")
            let made = try call.interpreter.callMethod("makeCache", on: call.receiver, [subviews])
            try call.update { $0 = made ?? .void }
            return .void
        }
        type.method("spacing(subviews: LayoutSubviews, cache _: inout Cache) -> ViewSpacing") { call in
            let all = try call.required("subviews", as: SubviewList.self).proxies.map {
                try $0.subview(in: call.interpreter).spacing()
            }
            return all.dropFirst().reduce(into: all.first ?? .zero) { $0.formUnion($1) }.asValue
        }
        type.method(
            """
            explicitAlignment(of _: HorizontalAlignment, in _: CGRect, proposal _: ProposedViewSize,
                subviews _: LayoutSubviews, cache _: inout Cache) -> CGFloat?
            """
        ) { _ in .null }
    }

    /// Lets a custom layout hand its subviews to a stack, or to another layout behind `AnyLayout`.
    private static func defineDelegation(_ type: inout NativeMembers) {
        type.method(
            """
            sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache _: inout Cache) -> CGSize
            placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews,
                cache _: inout Cache)
            """
        ) { call in
            guard case .builtin(.stack(let stack)) = try call.this(LayoutValue.self).kind else { throw Call.Mismatch() }
            let subviews = try call.required("subviews", as: SubviewList.self).proxies.map {
                try $0.subview(in: call.interpreter)
            }
            let proposal: ProposedSize = try call.required("proposal")
            guard call.name == "placeSubviews" else {
                return try stack.sizeThatFits(proposal, subviews: subviews).asValue
            }
            try stack.placeSubviews(in: call.required("in"), proposal: proposal, subviews: subviews)
            return .void
        }
        type.method(
            """
            makeCache(subviews: LayoutSubviews); updateCache(_ cache: inout Cache, subviews: LayoutSubviews)
            sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout Cache) -> CGSize
            placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews,
                cache: inout Cache)
            spacing(subviews: LayoutSubviews, cache: inout Cache) -> ViewSpacing
            """
        ) { call in
            guard case .declared(let layout) = try call.this(LayoutValue.self).kind else { throw Call.Mismatch() }
            var arguments = call.rest()
            let answer = try call.interpreter.callMethod(call.name, on: layout, arguments: &arguments)
            call.arguments = arguments
            return answer ?? .void
        }
    }
}
