import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGeometryReading() {
        view("GeometryReader", "init(content: (GeometryProxy) -> Content)") { call in
            let content: Function = try call.requiredClosure("content")
            return { (scope: Scope) in
                let cell: Cell = scope.state()
                let geometry: Value = scope.interpreter.read(cell)
                let children: [Element] = geometry.isNil ? [] : try scope.child(0).build(content, [geometry])
                return [scope.measure(scope.view(.layers, .geometryReader, children), into: cell)]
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
