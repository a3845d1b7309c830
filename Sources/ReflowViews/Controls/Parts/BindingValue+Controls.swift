import ReflowInterpreter

extension BindingValue {
    func isTrue(in interpreter: Interpreter) throws -> Bool { try get(in: interpreter).asBool ?? false }

    func toggle(in interpreter: Interpreter) throws { try set(.bool(!isTrue(in: interpreter)), in: interpreter) }

    /// Whether the bound value is this tag, or a set that holds it.
    func selects(_ tag: Value, in interpreter: Interpreter) throws -> Bool {
        let selection: Value = try get(in: interpreter).unwrapped
        if selection.isUnknown || tag.isUnknown { return false }
        if case .set(let table) = selection { return try table.keys.contains { try interpreter.equals($0, tag) } }
        return try interpreter.equals(selection, tag.unwrapped)
    }

    /// Makes a tag the selection, whether that is one value or a set. With `keepingOthers`, it joins a set or leaves it.
    func select(_ tag: Value, keepingOthers: Bool = false, in interpreter: Interpreter) throws {
        guard case .set(let table) = try get(in: interpreter) else { return try set(tag, in: interpreter) }
        let others = keepingOthers ? try table.keys.filter { try !interpreter.equals($0, tag) } : []
        let leaves = keepingOthers && others.count < table.keys.count
        try set(.array(leaves ? others : others + [tag]), in: interpreter)
    }
}
