import ReflowInterpreter

/// Listing and changing the properties of the views on show.
extension Stage {
    /// One stored property, in all the views of one type.
    private struct Property {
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
    }

    /// State before other properties, and outermost first. An object's properties follow it.
    package var variables: [Variable] {
        let listed: [Variable]? = try? reading { (interpreter: Interpreter) in
            try properties.flatMap { (property: Property) -> [Variable] in
                guard let value = try? read(property, path: [], in: interpreter), Self.isData(value, in: interpreter),
                    property.declaration.wrapper != "Namespace"
                else { return [] }
                let inner: [StoredProperty] =
                    if case .object(let object) = value { object.type.storedProperties } else { [] }
                return try ([[]] + inner.map { [$0.name] }).map { try variable(property, path: $0, in: interpreter) }
            }
        }
        return listed ?? []
    }

    /// Writes state once, or pins any other property, in every view of the type that declares it.
    @discardableResult
    package mutating func set(_ name: String, to expression: String) throws(StageError) -> Variable {
        let (property, path): (Property, [Symbol]) = try find(name)
        let parsed: LooseExpression = try Self.parse(expression)
        let reader: Stage = self
        let pin: Pin? = try acting { (interpreter: Interpreter) -> Pin? in
            let value: Value = try reader.value(of: parsed, for: property, path: path, named: name, in: interpreter)
            return try reader.write(value, to: property, path: path, in: interpreter)
                ? nil
                : Pin(
                    owner: property.type.name, path: [property.declaration.name] + path,
                    value: value)
        }
        if let pin { pins = pins.filter { $0.owner != pin.owner || $0.path != pin.path } + [pin] }
        var result: Variable = try reading { try variable(property, path: path, in: $0) }
        if let pin { result.value = pin.value.summary }
        return result
    }

    /// Lets go of a pinned property, or puts state back to its initial value.
    package mutating func unset(_ name: String) throws(StageError) {
        let parts: [Symbol] = name.split(separator: ".").map { Symbol(String($0)) }
        let kept: [Pin] = pins.filter { $0.path != parts && [Symbol($0.owner)] + $0.path != parts }
        guard kept.count == pins.count else {
            pins = kept
            return
        }
        let (property, path): (Property, [Symbol]) = try find(name)
        guard property.isState, path.isEmpty else { throw StageError(.usage, "\(name) is not pinned") }
        try acting { (interpreter: Interpreter) in
            for instance in property.instances {
                guard let state = instance.fields[property.index].native(StateProperty.self) else { continue }
                try state.binding.set(state.initial, in: interpreter)
            }
        }
    }

    private var properties: [Property] {
        var found: [Property] = []
        var starts: [ObjectIdentifier: Int] = [:]
        for component in components {
            guard case .record(let record) = component.body.installed else { continue }
            if let start = starts[ObjectIdentifier(record.type)] {
                for index in record.fields.indices { found[start + index].instances.append(record) }
            } else {
                starts[ObjectIdentifier(record.type)] = found.count
                found += record.fields.indices.map { Property(type: record.type, index: $0, instances: [record]) }
            }
        }
        let own: [Property] = found.filter { $0.declaration.wrapper != "Environment" || $0.holdsObject }
        return own.filter(\.isState) + own.filter { !$0.isState }
    }

    private func find(_ name: String) throws(StageError) -> (Property, [Symbol]) {
        let parts: [String] = name.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
        for property in properties {
            let rest: [String] = parts.count > 1 && parts[0] == property.owner ? Array(parts.dropFirst()) : parts
            if rest.first == property.declaration.name.text { return (property, rest.dropFirst().map { Symbol($0) }) }
        }
        throw StageError(.usage, "no view on show has a property named \(name)", candidates: variables.map(\.name))
    }

    private func read(_ property: Property, path: [Symbol], in interpreter: Interpreter) throws -> Value {
        var value: Value = .record(property.instances[0])
        for name in [property.declaration.name] + path {
            guard let next = try interpreter.silently({ try interpreter.member(name, of: value) }) else {
                let candidates: [String] = value.declaredType?.storedProperties.map(\.name.text) ?? []
                throw StageError(.usage, "\(value.summary) has no property named \(name)", candidates: candidates)
            }
            value = next
        }
        return value
    }

    /// Evaluates what was typed, and checks that the property can hold it.
    private func value(
        of expression: LooseExpression, for property: Property, path: [Symbol], named name: String,
        in interpreter: Interpreter
    ) throws -> Value {
        let old: Value = try read(property, path: path, in: interpreter)
        var declaration: StoredProperty? = property.declaration
        if let last = path.last {
            let holder: Value = try read(property, path: path.dropLast(), in: interpreter)
            declaration = holder.declaredType?.storedProperties.first { $0.name == last }
        }
        let typed: Value = try interpreter.evaluate(expression, self: .record(property.instances[0]))
        let declared: RuntimeType? = declaration.flatMap { interpreter.type(of: $0) }
        let value: Value =
            try declared.map { try interpreter.coerce(typed, to: $0) } ?? interpreter.coerce(typed, like: old)
        if let problem = interpreter.warnings.first { throw StageError(.usage, problem.message) }
        let wanted: String? = Self.expectedType(declared, old: old, in: interpreter)
        let fits: Bool =
            value.isNil
            ? old.isNil || declaration?.type?.isOptional == true
            : wanted.map {
                Self.typeName(of: value, in: interpreter) == $0 || interpreter.conforms(value, to: Symbol($0))
            } ?? true
        guard fits else {
            throw StageError(
                .usage, "\(name) is of type \(wanted ?? declared?.name ?? "?"), and \(expression.text) is not")
        }
        return value
    }

    /// False when the value has nowhere lasting to go, and so has to be pinned.
    private func write(_ value: Value, to property: Property, path: [Symbol], in interpreter: Interpreter) throws
        -> Bool
    {
        let steps: [MemberChain.Step] = path.map { .member($0) }
        var wrote: Bool = false
        for instance in property.instances {
            if var binding = property.binding(in: instance) {
                binding.steps += steps
                try binding.set(value, in: interpreter)
                wrote = true
            } else if !path.isEmpty,
                var object = try interpreter.member(property.declaration.name, of: .record(instance)),
                case .object = object
            {
                try interpreter.set(steps, of: &object, to: value)
                wrote = true
            }
        }
        return wrote
    }

    private func variable(_ property: Property, path: [Symbol], in interpreter: Interpreter) throws -> Variable {
        let value: Value = try read(property, path: path, in: interpreter)
        let whole: [Symbol] = [property.declaration.name] + path
        var kind: Variable.Kind =
            property.binding(in: property.instances[0]) != nil || !path.isEmpty ? .state : .property
        if root?.origin.sampledProperties(of: property.type).contains(property.declaration.name) == true {
            kind = .sample
        }
        if pins.contains(where: { $0.owner == property.type.name && $0.path == whole }) { kind = .pinned }
        let declared: String? = path.isEmpty ? property.declaration.type?.text : nil
        return Variable(
            name: whole.map(\.text).joined(separator: "."), owner: property.owner,
            typeName: declared ?? Self.typeName(of: value, in: interpreter), value: value.summary, kind: kind,
            instanceCount: property.instances.count)
    }

    /// The name that a new value's type must have; nil when that cannot be told.
    private static func expectedType(_ declared: RuntimeType?, old: Value, in interpreter: Interpreter) -> String? {
        switch old {
        case .null, .unknown, .implicit:
            guard case .optional(let wrapped) = declared else { return nil }
            if case .declared(let type) = wrapped, type.kind != .protocolType { return type.name }
            return ["Int", "String", "Bool", "Double"].first { $0 == wrapped.name }
        case .record, .object, .enumCase:
            if case .declared(let type) = declared { return type.name }
            return typeName(of: old, in: interpreter)
        case .native: return interpreter.conforms(old, to: "View") ? "View" : typeName(of: old, in: interpreter)
        default: return typeName(of: old, in: interpreter)
        }
    }

    private static func typeName(of value: Value, in interpreter: Interpreter) -> String {
        if case .implicit(let chain) = value.unwrapped { return chain.text }
        return String(interpreter.type(of: value.unwrapped).name.prefix { $0 != "<" })
    }

    private static func isData(_ value: Value, in interpreter: Interpreter) -> Bool {
        switch value {
        case .function, .built: false
        case .native(let box): box.payload is ColorValue || !interpreter.conforms(value, to: "View")
        default: true
        }
    }
}
