import ReflowInterpreter

/// The values that a subview has for the container around it.
struct ContainerValues: NativeValue {
    static let typeName: Symbol = "ContainerValues"

    var entries: [SubviewValue]

    var nativeDescription: String { "ContainerValues" }
}

extension ContainerValues {
    init(of element: Element) { entries = element.traits.compactMap { $0 as? SubviewValue } }
}

extension Effect {
    static func containerValue(_ value: Value, at path: MemberChain) -> Effect {
        .each { element, scope in
            var values = Value(ContainerValues(entries: []))
            try scope.interpreter.set(path.steps, of: &values, to: value)
            return (values.native(ContainerValues.self)?.entries ?? []).reduce(element) { $0.with(trait: $1) }
        }
    }
}
