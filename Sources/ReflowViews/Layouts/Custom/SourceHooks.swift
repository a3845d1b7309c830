import ReflowInterpreter
import ReflowLayout

/// Answers the engine's questions by running the source's layouts and guides.
final class SourceHooks: LayoutHooks {
    private let outline: Outline
    private let interpreter: Interpreter
    /// Each custom layout's cache, made when it is first asked something.
    private var caches: [Int: Value] = [:]

    init(_ outline: Outline, in interpreter: Interpreter) {
        self.outline = outline
        self.interpreter = interpreter
    }

    func sizeThatFits(hook: Int, proposal: ProposedSize, subviews: [LayoutSubview]) throws -> Size {
        let answer: Value? =
            if case .shape(let shape) = outline.hooks[hook].hook {
                try interpreter.callMethod("sizeThatFits", on: shape, [Argument(proposal.asValue)])
            } else {
                try ask(hook, "sizeThatFits", [Argument(proposal.asValue, label: "proposal")], subviews)
            }
        guard let answer, let size: Size = try interpreter.convert(answer) else {
            interpreter.warn(
                "the layout's size is not known, so it takes the room it is offered", at: position(of: hook))
            return proposal.replacingUnspecified()
        }
        return size
    }

    func placeSubviews(hook: Int, in bounds: Rect, proposal: ProposedSize, subviews: [LayoutSubview]) throws {
        _ = try ask(hook, "placeSubviews", Self.arguments(in: bounds, proposal), subviews)
    }

    func spacing(hook: Int, subviews: [LayoutSubview]) throws -> ViewSpacing? {
        try ask(hook, "spacing", [], subviews).flatMap { try interpreter.convert($0) }
    }

    func explicitAlignment(
        hook: Int, of guide: AlignmentGuide, in bounds: Rect, proposal: ProposedSize, subviews: [LayoutSubview]
    ) throws -> Double? {
        let named: Value =
            guide.axis == .horizontal ? Value(HorizontalAlignment(guide)) : Value(VerticalAlignment(guide))
        let arguments: [Argument] = [Argument(named, label: "of")] + Self.arguments(in: bounds, proposal)
        return try ask(hook, "explicitAlignment", arguments, subviews)?.asDouble
    }

    func alignmentGuide(hook: Int, dimensions: ViewDimensions) throws -> Double {
        guard case .guide(let guide, let compute) = outline.hooks[hook].hook else { return 0 }
        let answer = try DimensionsValue.lend(dimensions) { try interpreter.call(compute, [$0]) }
        return try interpreter.convert(answer) ?? dimensions.value(of: guide)
    }

    /// The hook of a custom guide is the index of its `AlignmentID` among the program's types.
    func defaultAlignment(hook: Int, dimensions: ViewDimensions) throws -> Double {
        let type: Value = .type(.declared(interpreter.program.types[hook]))
        let answer = try DimensionsValue.lend(dimensions) {
            try interpreter.callMethod("defaultValue", on: type, [Argument($0, label: "in")])
        }
        return answer?.asDouble ?? 0
    }

    func containerRelativeLength(hook: Int, length: Double, axis: Axis) throws -> Double {
        guard case .relativeFrame(_, let compute) = outline.hooks[hook].hook else { return length }
        return try interpreter.convert(interpreter.call(compute, [.double(length), axis.asValue])) ?? length
    }

    private static func arguments(in bounds: Rect, _ proposal: ProposedSize) -> [Argument] {
        [Argument(bounds.asValue, label: "in"), Argument(proposal.asValue, label: "proposal")]
    }

    private func position(of hook: Int) -> SourcePosition? {
        guard case .layout(let layout) = outline.hooks[hook].hook else { return nil }
        return layout.value.declaredType?.position
    }

    /// Calls a method of a custom layout, with its subviews and its cache after the other arguments.
    private func ask(_ hook: Int, _ method: Symbol, _ leading: [Argument], _ subviews: [LayoutSubview]) throws -> Value?
    {
        let site: HookSite = outline.hooks[hook]
        guard case .layout(let layout) = site.hook, interpreter.declares(method, on: layout.value) else { return nil }
        let runtime = try interpreter.runtime
        let outer = runtime.layoutCalls.updateValue(
            LayoutCall(subviews: subviews, elements: site.children), forKey: layout.identity)
        defer { runtime.layoutCalls[layout.identity] = outer }
        let proxies = subviews.indices.map { SubviewProxy(layout: layout.identity, index: $0) }
        let list = Argument(Value(SubviewList(proxies: proxies, direction: layout.direction)), label: "subviews")
        var arguments = leading + [list, Argument(try caches[hook] ?? freshCache(of: layout, list), label: "cache")]
        let answer = try interpreter.callMethod(method, on: layout.value, arguments: &arguments)
        let cache = arguments[arguments.count - 1].value
        caches[hook] = cache
        // In an array, so that a cache which is nil differs from none.
        if let cell = layout.keptCache { interpreter.write(.array([cache]), to: cell) }
        return answer
    }

    private func freshCache(of layout: DeclaredLayout, _ subviews: Argument) throws -> Value {
        guard let cell = layout.keptCache, let kept = try interpreter.values(of: interpreter.read(cell))?.first else {
            return try interpreter.callMethod("makeCache", on: layout.value, [subviews]) ?? .void
        }
        var arguments = [Argument(kept), subviews]
        _ = try interpreter.callMethod("updateCache", on: layout.value, arguments: &arguments)
        return arguments[0].value
    }
}

/// A hook in a layout tree, with the elements of its children.
struct HookSite: Sendable {
    let hook: LayoutHook
    let children: [Element]
}

/// The subviews of a custom layout whose method is running.
struct LayoutCall {
    let subviews: [LayoutSubview]
    let elements: [Element]
}
