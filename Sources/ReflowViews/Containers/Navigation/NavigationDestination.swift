import ReflowInterpreter

/// A signal: how to show the values of one type in a navigation path.
struct NavigationDestination: Sendable {
    let type: RuntimeType
    let content: Function

    func accepts(_ value: Value, in interpreter: Interpreter) -> Bool {
        if let declared = value.declaredType { return declared.name == type.name }
        if case .declared(let declared) = type {
            guard case .implicit(let chain) = value else { return false }
            return (try? interpreter.silently { try interpreter.resolve(chain, as: Symbol(declared.name)) })?
                .declaredType != nil
        }
        return (type.name == "String") == (value.asString != nil)
    }
}
