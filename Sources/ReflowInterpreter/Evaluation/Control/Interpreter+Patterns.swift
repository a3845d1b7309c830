extension Interpreter {
    /// Tests a value against a pattern, and binds the pattern's names.
    func matches(_ value: Value, _ pattern: Pattern, _ frame: inout Frame) throws -> Bool {
        switch pattern {
        case .wildcard: return true
        case .bind(let slot):
            frame.slots[slot] = value
            return true
        case .present(let inner):
            return try !value.isNil && !value.isUnknown && matches(value.unwrappedOnce, inner, &frame)
        case .tuple(let patterns):
            guard case .tuple(let tuple) = value.unwrapped else {
                return try value.isUnknown && matches(patterns.map { _ in value }, patterns, &frame)
            }
            return try matches(tuple.elements, patterns, &frame)
        case .enumCase(let name, let patterns):
            guard let payload = try payload(of: value.unwrapped, named: name) else { return false }
            if patterns.count == 1, payload.count != 1 {
                let labels: [Symbol?] =
                    if case .enumCase(let actual) = value.unwrapped { actual.declaration.parameters.map(\.label) } else
                    { [] }
                return try matches(.tuple(Tuple(payload, labels: labels)), patterns[0], &frame)
            }
            if payload.count == 1, patterns.count > 1 { return try matches(payload[0], .tuple(patterns), &frame) }
            return try matches(payload, patterns, &frame)
        case .cast(let inner, let name):
            return try cast(value, to: resolve(name)).map { try matches($0, inner, &frame) } ?? false
        case .expression(let expression): return try matches(value, expected: try evaluate(expression, &frame))
        }
    }

    /// Swift's `expected ~= value`.
    func matches(_ value: Value, expected: Value) throws -> Bool {
        switch (expected, value.unwrapped) {
        case (.implicit(let chain), .enumCase(let actual)):
            // A pattern is no call of the type's own `==`.
            if let name = chain.soleName, memberTable(of: actual.type).statics[name]?.enumCase != nil {
                return name == actual.name
            }
        case (.enumCase(let wanted), .enumCase(let actual)) where wanted.payload.isEmpty:
            return wanted.type.key == actual.type.key && wanted.name == actual.name
        case (.implicit(let chain), let actual) where chain.soleName == .someCase && !actual.isNil: return true
        case (.implicit(let chain), .native(let box)) where chain.soleName != nil && box.payload is any NativeCase:
            return (box.payload as? any NativeCase)?.caseName == chain.soleName
        case (.function(let function), .enumCase(let actual)):
            if case .member(let name, _, _) = function.body { return name == actual.name }
        case (.function(let function), .native(let box)):
            if case .member(let name, _, _) = function.body {
                return name == (box.payload as? any NativeCase)?.caseName
            }
        case (_, .null), (_, .unknown), (.implicit, _): break
        case (.range(let range), let actual):
            if case .range = actual { break }
            return try contains(range, actual)
        default:
            if let result = try declaredOperation("~=", [expected, value]) { return result.asBool == true }
        }
        return try equals(expected, value)
    }

    private func matches(_ values: [Value], _ patterns: [Pattern], _ frame: inout Frame) throws -> Bool {
        try values.count == patterns.count && zip(values, patterns).allSatisfy { try matches($0, $1, &frame) }
    }

    private func payload(of value: Value, named name: Symbol) throws -> [Value]? {
        switch value {
        case .enumCase(let actual): return actual.name == name ? actual.payload : nil
        case .implicit(let chain):
            // A case of an unknown type is told by its name. One that a known type lacks could be any.
            if chain.owner == nil { rely(onMissing: chain) }
            return chain.firstName == name ? chain.firstArguments.map(\.value) : nil
        case .native(let box):
            guard let actual = box.payload as? any NativeCase, actual.caseName == name else { return nil }
            return actual.payload
        default: return nil
        }
    }
}
