import ReflowInterpreter
import ReflowLayout

/// One child of a custom layout, as source sees it. It can be kept, and answers during any call of that layout.
struct SubviewProxy: NativeValue {
    static let typeName: Symbol = "LayoutSubview"

    let layout: Identity
    let index: Int

    var nativeDescription: String { "LayoutSubview \(index) of \(layout.hash)" }

    func subview(in interpreter: Interpreter) throws -> LayoutSubview { try call(in: interpreter).subviews[index] }

    static func define(_ type: inout NativeMembers) {
        @Sendable func subview(_ call: Call) throws -> LayoutSubview {
            try call.this(SubviewProxy.self).subview(in: call.interpreter)
        }
        @Sendable func element(_ call: Call) throws -> Element {
            let proxy: SubviewProxy = try call.this()
            return try proxy.call(in: call.interpreter).elements[proxy.index]
        }
        type.method("sizeThatFits(_ proposal: ProposedViewSize) -> CGSize") {
            try subview($0).sizeThatFits($0.required()).asValue
        }
        type.method("dimensions(in proposal: ProposedViewSize) -> ViewDimensions") { call in
            let proposal: ProposedSize = try call.required("in")
            return Value(
                DimensionsValue(
                    size: try subview(call).sizeThatFits(proposal), source: .subview(try call.this(), proposal)))
        }
        type.property("priority: Double") { .double(try subview($0).priority) }
        type.property("spacing: ViewSpacing") { try subview($0).spacing().asValue }
        type.property("containerValues: ContainerValues") { Value(ContainerValues(of: try element($0))) }
        type.method("place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize)") {
            call in
            let point: Point = try call.required("at")
            let anchor: UnitPoint = try call.optional("anchor") ?? .topLeading
            try subview(call).place(at: point, anchor: anchor, proposal: call.required("proposal"))
            return .void
        }
        type.subscripting("subscript(key: K.Type)") { call in
            let (key, fallback) = try EnvironmentValues.customKey(&call)
            return try element(call).subviewValue(for: key) ?? fallback()
        }
    }

    private func call(in interpreter: Interpreter) throws -> LayoutCall {
        guard let call = try interpreter.runtime.layoutCalls[layout] else {
            throw interpreter.trap("a subview was used after its layout call had ended")
        }
        guard index < call.subviews.count else {
            throw interpreter.trap("a layout's cache holds a subview that is gone")
        }
        return call
    }
}

extension SubviewProxy: Equatable {}
