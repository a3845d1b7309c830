import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLayoutProtocol() {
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
            return .trait(trait)
        }
    }

    /// Declares a built-in type that conforms to `Layout`.
    mutating func layoutType(_ name: Symbol, parse: @escaping @Sendable (inout Call) throws -> LayoutValue.Kind) {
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
}
