import ReflowInterpreter

/// Listing and changing the properties of the views on show.
extension Stage {
    /// State before other properties, and outermost first. An object's properties follow it.
    package var variables: [Variable] {
        let listed: [Variable]? = try? reading { (interpreter: Interpreter) in
            try properties.flatMap { (property: ViewProperty) -> [Variable] in
                guard let value = try? property.read(path: [], in: interpreter), Self.isData(value, in: interpreter),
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
        let (property, path): (ViewProperty, [Symbol]) = try find(name)
        let parsed: LooseExpression = try Self.parse(expression)
        let pin: Pin? = try acting { (interpreter: Interpreter) -> Pin? in
            let value: Value = try property.value(of: parsed, path: path, named: name, in: interpreter)
            return try property.write(value, path: path, in: interpreter)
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
        let (property, path): (ViewProperty, [Symbol]) = try find(name)
        guard property.isState, path.isEmpty else { throw StageError(.usage, "\(name) is not pinned") }
        try acting { (interpreter: Interpreter) in
            for instance in property.instances {
                guard let state = instance.fields[property.index].native(StateProperty.self) else { continue }
                try state.binding.set(state.initial, in: interpreter)
            }
        }
    }

    private var properties: [ViewProperty] {
        var found: [ViewProperty] = []
        var starts: [ObjectIdentifier: Int] = [:]
        for component in components {
            guard case .record(let record) = component.body.installed else { continue }
            if let start = starts[ObjectIdentifier(record.type)] {
                for index in record.fields.indices { found[start + index].instances.append(record) }
            } else {
                starts[ObjectIdentifier(record.type)] = found.count
                found += record.fields.indices.map { ViewProperty(type: record.type, index: $0, instances: [record]) }
            }
        }
        let own: [ViewProperty] = found.filter { $0.declaration.wrapper != "Environment" || $0.holdsObject }
        return own.filter(\.isState) + own.filter { !$0.isState }
    }

    private func find(_ name: String) throws(StageError) -> (ViewProperty, [Symbol]) {
        let parts: [String] = name.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
        for property in properties {
            let rest: [String] = parts.count > 1 && parts[0] == property.owner ? Array(parts.dropFirst()) : parts
            if rest.first == property.declaration.name.text { return (property, rest.dropFirst().map { Symbol($0) }) }
        }
        throw StageError(.usage, "no view on show has a property named \(name)", candidates: variables.map(\.name))
    }

    private func variable(_ property: ViewProperty, path: [Symbol], in interpreter: Interpreter) throws -> Variable {
        let value: Value = try property.read(path: path, in: interpreter)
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
            typeName: declared ?? ViewProperty.typeName(of: value, in: interpreter), value: value.summary, kind: kind,
            instanceCount: property.instances.count)
    }

    private static func isData(_ value: Value, in interpreter: Interpreter) -> Bool {
        switch value {
        case .function, .built: false
        case .native(let box): box.payload is ColorValue || !interpreter.conforms(value, to: "View")
        default: true
        }
    }
}
