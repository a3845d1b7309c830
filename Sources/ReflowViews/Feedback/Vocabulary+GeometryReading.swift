import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGeometryReading() {
        view("GeometryReader", "init(content: (GeometryProxy) -> Content)") { call in
            let content: Function = try call.requiredClosure("content")
            return { (scope: Scope) in
                // Most readers ask only for their size, and need not run again when they move.
                let (sized, whole) = (scope.state(), scope.child(-1).state())
                var proxy: GeometryProxy? = scope.interpreter.read(sized).native()
                proxy?.whole = whole
                let children = try proxy.map { try scope.child(0).build(content, [Value($0)]) } ?? []
                let observer = Observer(.measurement, at: scope.site) { observed in
                    let geometry = observed.geometry
                    observed.interpreter.write(Value(geometry.unplaced), to: sized)
                    observed.interpreter.write(Value(geometry), to: whole)
                }
                return [scope.view(.layers, .geometryReader, children).marked(.observer(observer))]
            }
        }

        modifier("onGeometryChange(for type: T.Type, of transform: (GeometryProxy) -> T, action: (T) -> Void)") {
            call in try .watching(&call) { Value($0.geometry) }
        }

        modifier("coordinateSpace(name: T); coordinateSpace(_ name: NamedCoordinateSpace)") { call in
            let named: String? = try call.value("name").map(call.interpreter.describe)
            let name: String = try named ?? call.required(nil, as: CoordinateSpace.self).name
            return .each { element, _ in element.marked(.coordinateSpace(name)) }
        }
    }
}

extension Effect {
    /// The effect of `on…GeometryChange(for:of:action:)`, given how to read the geometry.
    static func watching(_ call: inout Call, _ read: @escaping @Sendable (ObservedLayout) -> Value?) throws -> Effect {
        let transform: Function = try call.requiredClosure("of")
        let action: Function = try call.requiredClosure("action")
        let type: RuntimeType? = try call.optional("for")
        return .each { element, scope in
            let value: @Sendable (ObservedLayout) throws -> Value? = { (observed: ObservedLayout) in
                guard let geometry = read(observed) else { return nil }
                let value: Value = try observed.interpreter.call(transform, [geometry])
                return try type.map { try observed.interpreter.coerce(value, to: $0) } ?? value
            }
            return scope.modify(scope.observe(element, changesOf: value, firesAtFirst: true, action: action), nil)
        }
    }
}
