import ReflowInterpreter

extension BindingValue {
    /// The bound value as a navigation path.
    func steps(in interpreter: Interpreter) throws -> [Value] {
        if case .array(let steps, _) = try get(in: interpreter) { steps } else { [] }
    }
}
