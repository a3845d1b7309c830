/// Where loose values meet types.
extension Interpreter {
    /// With no type, a literal takes its default one.
    func coerce(_ value: Value, to name: TypeName?) throws -> Value {
        guard let name else { return value.settled }
        switch (name.primitive, value) {
        case (.int, .int), (.double, .double), (.string, .string), (.bool, .bool): return value
        case (.int, .number(let reading, _)): return .int(reading)
        case (.double, .number(_, let reading)): return .double(reading)
        case (.string, .literal(let literal)): return .string(literal.text)
        case (.some, .wrapped(let inner)): return try coerce(inner, to: name)
        default: break
        }
        switch (name.shape, value) {
        case (.function, .function(let function)):
            return .function(Function(function.body, builder: function.builder, type: name))
        case (.function, .keyPath): return Function.convert(value, in: self).map { .function($0) } ?? value
        case (.optional, .null), (_, .unknown): return value
        case (.optional(let wrapped), .wrapped(let inner)):
            return mayChange(inner, under: wrapped) ? .wrapped(try coerce(inner, to: wrapped)) : value
        case (.optional(let wrapped), _) where !value.isImplicit: return .wrapped(try coerce(value, to: wrapped))
        default: return mayChange(value, under: name) ? try coerce(value, to: resolve(name)) : value
        }
    }

    /// What cannot be resolved stays as it is, for a later type or the host.
    package func coerce(_ value: Value, to type: RuntimeType) throws -> Value {
        switch (type, value) {
        case (_, .unknown), (_, .null): return value
        case (.optional(let wrapped), .wrapped(let inner)): return .wrapped(try coerce(inner, to: wrapped))
        case (.optional(let wrapped), _):
            if case .implicit(let chain) = value {
                if chain.soleName == .noneCase { return .null }
                if chain.firstName == .someCase, let inner = chain.firstArguments.first {
                    return .wrapped(try coerce(inner.value, to: wrapped))
                }
            }
            return .wrapped(try coerce(value, to: wrapped))
        case (_, .implicit(let chain)): return try resolve(chain, as: type) ?? value
        case (.array(let element), .array(let values, _)):
            try allocate(values.count)
            return .array(try values.map { try coerce($0, to: element) })
        case (.set(let element), .array(let values, _)):
            return try makeSet(try values.map { try coerce($0, to: element) })
        case (.dictionary(let key, let element), .dictionary(let table)):
            return try makeDictionary(
                try table.entries.map { (try coerce($0.key, to: key), try coerce($0.value, to: element)) })
        case (.tuple(let types, let labels), .tuple(let tuple)) where types.count == tuple.elements.count:
            let elements: [Value] = try zip(tuple.elements, types).map { try coerce($0, to: $1) }
            return .tuple(Tuple(elements, labels: labels.contains { $0 != nil } ? labels : tuple.labels))
        case (.generic(let base, let arguments), .range(let range)) where base.name.hasSuffix("Range"):
            return .range(
                ValueRange(
                    lower: try range.lower.map { try coerce($0, to: arguments[0]) },
                    upper: try range.upper.map { try coerce($0, to: arguments[0]) }, isClosed: range.isClosed))
        case (.generic(let base, _), _): return try coerce(value, to: base)
        case (.native(let native), _): return try coerce(value, to: native)
        case (.declared(let declared), _): return try literal(value, as: declared) ?? value.settled
        default: return value.isNumberLiteral ? value : value.settled
        }
    }

    /// Gives a loose value the type of the value that it replaces or meets.
    package func coerce(_ value: Value, like old: Value) throws -> Value {
        switch (old, value) {
        case (.int, .int), (.double, .double): return value
        case (.double, .int(let number)): return .double(Double(number))
        case (.wrapped(let inner), _):
            if case .implicit(let chain) = value, chain.soleName == .noneCase { return .null }
            return value.isNil ? value : try coerce(value.unwrapped, like: inner).asOptional
        case (.null, _): return value.settled.asOptional
        case (.set, .array): return try coerce(value, to: type(of: old))
        case (.tuple(let model), .tuple(let tuple)) where model.elements.count == tuple.elements.count:
            return .tuple(
                Tuple(try zip(tuple.elements, model.elements).map { try coerce($0, like: $1) }, labels: model.labels))
        case (.record(let record), .array): return try literal(value, as: record.type) ?? value
        case (.literal(let key), .literal(let literal)) where key.isKey: return .literal(literal.asKey)
        case (.void, _), (.unknown, _): return value.settled
        default: return value.isLoose && !old.isLoose ? try coerce(value, to: type(of: old)) : value
        }
    }

    /// Nil when the type has no such first member. The result is never another chain.
    func resolve(_ chain: MemberChain, as type: RuntimeType) throws -> Value? {
        let outer: SourcePosition = position
        if chain.position.line > 0 { position = chain.position }
        defer { position = outer }
        var receiver: Value = .type(type)
        let first: Value?
        switch chain.steps.first {
        case .member(let name):
            // An implicit member has the type's own type, so a static of another type is not the one that is meant.
            let found: Value? = try memberIfPresent(name, of: receiver)
            guard let found, case .native(let native) = type, found.asDouble != nil, native.name != .doubleType else {
                first = found
                break
            }
            first = try nativeMember(name, of: receiver) ?? found
        case .call(let name, var arguments): first = try invokeMethodIfPresent(name, on: &receiver, &arguments)
        default: return nil
        }
        guard let first else { return nil }
        let value: Value = try follow(chain.steps.dropFirst(), from: first)
        guard case .implicit(let next) = value else { return value }
        return next.firstName == chain.firstName ? nil : try nested { try resolve(next, as: type) }
    }

    /// A quick test, which looks only at the ends of a collection: a literal's elements were unified.
    private func mayChange(_ value: Value, under name: TypeName) -> Bool {
        switch (name.shape, value) {
        case (.optional, .null): false
        case (.optional(let wrapped), .wrapped(let inner)): mayChange(inner, under: wrapped)
        case (.optional, _): true
        case (.array(let element), .array(let values, _)):
            !values.isEmpty
                && ((element.isOptional && values.prefix(16).contains { mayChange($0, under: element) })
                    || mayChange(values[0], under: element) || mayChange(values[values.count - 1], under: element))
        case (.dictionary(let key, let element), .dictionary(let table)):
            table.entries.last.map { mayChange($0.key, under: key) || mayChange($0.value, under: element) } ?? false
        case (.tuple(let types, let labels), .tuple(let tuple)):
            (tuple.labels.isEmpty && labels.contains { $0 != nil })
                || zip(tuple.elements, types).contains { mayChange($0, under: $1) }
        case (.named, .array), (.named, .tuple), (.named, .range), (.named, .dictionary): true
        case (_, .int): name.primitive == .double
        case (.named, .double), (.named, .bool): name.primitive == nil
        default: value.isLoose
        }
    }

    private func coerce(_ value: Value, to type: NativeType) throws -> Value {
        switch value {
        case .number, .int:
            if type.name == .doubleType { return value.asDouble.map { .double($0) } ?? value }
            if let kind = IntegerKind(rawValue: type.name.text), let number = value.asInt {
                return kind.truncating(Int128(number))
            }
            // A protocol such as `Comparable` does not say which kind of number it is.
            if type.name != .intType && type.name != .anyType && !type.hasLiteralForm { return value }
        case .literal(let literal) where type.name.text.hasPrefix("LocalizedString"): return .literal(literal.asKey)
        case .array(let values, _) where type.name == .setType: return try makeSet(values.map(\.settled))
        default: break
        }
        guard value.isLoose || value.isArray || value.asDouble != nil,
            let adapt = type.boxedMembers.content.statics.methods["literal"]?.first
        else {
            return value.settled
        }
        var receiver: Value = .type(.native(type))
        var arguments: [Argument] = [Argument(value)]
        return try attempt(adapt, "literal", on: &receiver, &arguments) ?? value.settled
    }

    /// The `ExpressibleBy…Literal` protocols, and option sets.
    private func literal(_ value: Value, as type: DeclaredType) throws -> Value? {
        var arguments: [Argument]
        switch value {
        case .literal: arguments = [Argument(value.settled, label: "stringLiteral")]
        case .number: arguments = [Argument(value, label: "integerLiteral")]
        case .double: arguments = [Argument(value, label: "floatLiteral")]
        case .bool: arguments = [Argument(value, label: "booleanLiteral")]
        case .array(let values, _) where type.conforms(to: "OptionSet"):
            let bits: [Int] = try values.compactMap {
                try member("rawValue", of: try coerce($0, to: .declared(type)))?.asInt
            }
            arguments = [Argument(.int(bits.reduce(0, |)), label: "rawValue")]
            return try construct(.declared(type), &arguments)
        case .array(let values, _):
            arguments = values.enumerated().map { Argument($1, label: $0 == 0 ? "arrayLiteral" : nil) }
        default: return nil
        }
        guard type.conformances.contains(where: { $0.text.hasPrefix("ExpressibleBy") }) else { return nil }
        return try constructIfPossible(.declared(type), &arguments)
    }
}
