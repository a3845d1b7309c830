import ReflowInterpreter

/// One stored property, in all the views of one type.
struct ViewProperty {
    let type: DeclaredType
    let index: Int
    var instances: [Record]

    var declaration: StoredProperty { type.storedProperties[index] }
    var owner: String { type.isSynthesized ? "Preview" : type.name }
    var isState: Bool { instances[0].fields[index].native(StateProperty.self) != nil }

    var holdsObject: Bool {
        if case .object = instances[0].fields[index].native(HeldProperty.self)?.value.unwrapped {
            true
        } else {
            false
        }
    }

    /// Where a write goes, if the property does not hold its value itself.
    func binding(in instance: Record) -> BindingValue? {
        let field: Value = instance.fields[index]
        let binding: BindingValue? = field.native(StateProperty.self)?.storage ?? field.native(BindingValue.self)
        if case .constant = binding?.source { return nil }
        return binding
    }

    func read(path: [Symbol], in interpreter: Interpreter) throws -> Value {
        var value: Value = .record(instances[0])
        for name in [declaration.name] + path {
            guard let next = try interpreter.silently({ try interpreter.member(name, of: value) }) else {
                let candidates: [String] = value.declaredType?.storedProperties.map(\.name.text) ?? []
                throw StageError(.usage, "\(value.summary) has no property named \(name)", candidates: candidates)
            }
            value = next
        }
        return value
    }

    /// False when the value has nowhere lasting to go, and so has to be pinned.
    func write(_ value: Value, path: [Symbol], in interpreter: Interpreter) throws
        -> Bool
    {
        let steps: [MemberChain.Step] = path.map { .member($0) }
        var wrote: Bool = false
        for instance in instances {
            if var binding = binding(in: instance) {
                binding.steps += steps
                try binding.set(value, in: interpreter)
                wrote = true
            } else if !path.isEmpty,
                var object = try interpreter.member(declaration.name, of: .record(instance)),
                case .object = object
            {
                try interpreter.set(steps, of: &object, to: value)
                wrote = true
            }
        }
        return wrote
    }

}
