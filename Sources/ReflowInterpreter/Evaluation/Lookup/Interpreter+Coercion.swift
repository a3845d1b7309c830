/// Where loose values meet types.
extension Interpreter {
    /// With no type, a literal takes its default one.
    func coerce(_ value: Value, to name: TypeName?) throws -> Value {
        guard let name else { return value.settled }
        return try Self.coerce(value, to: name.primitive)
            ?? coerce(value, to: resolver.resolve(name, in: generics, usesDefaults: false))
    }

    /// What cannot be resolved stays as it is, for a later type or the host.
    package func coerce(_ value: Value, to type: RuntimeType) throws -> Value {
        if let plain = Self.coerce(value, to: type.primitive) { return plain }
        switch (type, value) {
        case (.native(let native), .unknown): return try convert(value, by: "unknown", of: native) ?? value
        case (_, .unknown), (_, .void), (.undetermined, _): return value
        case (.optional(let wrapped), .null(let known)):
            // An `Int?` that is nil is a value of `Int??`.
            if wrapped.isOptional, known?.isOptional == false { return .wrapped(value) }
            return known == nil && wrapped.isConcrete ? .null(wrapped) : value
        case (.optional(let wrapped), .wrapped(let inner)):
            // An optional in `Any?` is its value, not another layer.
            return isUnchanged(inner, by: wrapped) ? value : .wrapped(try coerce(inner, to: wrapped))
        case (.optional(let wrapped), _):
            if case .implicit(let chain) = value {
                if chain.soleName == .noneCase { return .null(wrapped.isConcrete ? wrapped : nil) }
                if chain.firstName == .someCase, let inner = chain.firstArguments.first {
                    return .wrapped(try coerce(inner.value, to: wrapped))
                }
            }
            return .wrapped(try coerce(value, to: wrapped))
        case (.parameter, .implicit(let chain)), (.member, .implicit(let chain)):
            return try resolver.constraints(of: type).lazy.compactMap { try self.resolve(chain, as: $0) }.first ?? value
        case (.composition(let parts), .implicit(let chain)):
            return try parts.compactMap { try resolve(chain, as: $0) }.first ?? value
        case (_, .implicit(let chain)): return try resolve(chain, as: type) ?? unresolved(chain, as: type)
        case (.function, .function(let function)):
            return .function(
                Function(function.body, builder: function.builder, type: type, generics: function.generics))
        case (.function, .keyPath): return Function.convert(value, in: self).map { .function($0) } ?? value
        case (.array, .array), (.set, .array), (.set, .set), (.dictionary, .dictionary), (.generic, .array):
            return try coerceCollection(value, to: type)
        case (.array, .native(let box)) where box.payload is GeneratedSequence:
            return try coerceCollection(.array(try values(of: value) ?? []), to: type)
        case (.tuple(let types, let labels), .tuple(let tuple)) where types.count == tuple.elements.count:
            let elements: [Value] = try zip(tuple.elements, types).map { try coerce($0, to: $1) }
            return .tuple(Tuple(elements, labels: labels.contains { $0 != nil } ? labels : tuple.labels))
        case (.generic(let base, let arguments), .range(let range)) where !base.isExistential:
            return .range(
                ValueRange(
                    lower: try range.lower.map { try coerce($0, to: arguments[0]) },
                    upper: try range.upper.map { try coerce($0, to: arguments[0]) }, isClosed: range.isClosed))
        case (.generic(let base, _), _): return try coerce(value, to: base)
        // Only an implicitly unwrapped optional gets here.
        case (_, .wrapped(let inner)) where type.isConcrete && !type.isExistential && !type.isUnresolved:
            return try coerce(inner, to: type)
        case (.native(let native), _): return try coerce(value, to: native)
        case (.declared(let declared), _): return try literal(value, as: declared) ?? specializing(value, as: declared)
        default: return value.isNumberLiteral || type.isDependent ? value : value.settled
        }
    }

    /// Gives a loose value the type of the value that it replaces or meets.
    package func coerce(_ value: Value, like old: Value) throws -> Value {
        switch (old, value) {
        case (.int, .int), (.double, .double): return value
        case (.double, .int(let number)): return .double(Double(number))
        case (.float, .double(let number)): return .float(Float(number))
        case (.wrapped(let inner), _):
            if case .implicit(let chain) = value, chain.soleName == .noneCase { return .null }
            return value.isNil
                ? try coerce(value, to: type(of: old)) : try coerce(value.unwrappedOnce, like: inner).asOptional
        case (.null(let known), _):
            return try known.map { try coerce(value, to: .optional($0)) } ?? value.settled.asOptional
        case (.tuple(let model), .tuple(let tuple)) where model.elements.count == tuple.elements.count:
            return .tuple(
                Tuple(try zip(tuple.elements, model.elements).map { try coerce($0, like: $1) }, labels: model.labels))
        case (.literal(let key), .literal(let literal)) where key.isKey: return .literal(literal.asKey)
        case (.void, _), (.unknown, _): return value.settled
        case (.set, .array), (.record, .array), (.record, .dictionary), (.record, .double), (.native, .double):
            return try coerce(value, to: type(of: old))
        case (.array(_, let form?), .array(_, nil)) where form.element != nil:
            return try coerce(value, to: type(of: old))
        case (.array(let elements, _), .array(let new, nil))
        where new.isEmpty && !elements.isEmpty && elements[0].declaredType == nil:
            return try coerce(value, to: type(of: old))
        default: return value.isLoose && !old.isLoose ? try coerce(value, to: type(of: old)) : value
        }
    }

    /// What an array of this element knows.
    package func form(_ element: RuntimeType?, sliceStart: Int? = nil) -> ArrayForm? {
        let known: RuntimeType? = element?.isConcrete == true ? element : nil
        return known == nil && sliceStart == nil ? nil : ArrayForm(element: known, sliceStart: sliceStart)
    }

    @inline(__always)
    private static func coerce(_ value: Value, to primitive: TypeName.Primitive?) -> Value? {
        switch (primitive, value) {
        case (.int, .int), (.double, .double), (.string, .string), (.bool, .bool): value
        case (.int, .number(let reading, _)): .int(reading)
        case (.double, .number(_, let reading)): .double(reading)
        case (.string, .literal(let literal)): .string(literal.text)
        default: nil
        }
    }

    private func coerceCollection(_ value: Value, to type: RuntimeType) throws -> Value {
        let parts: [RuntimeType] = type.parts
        switch (type, value) {
        case (.set, .array(let values, _)):
            return try coerceCollection(try makeSet(try values.map { try coerce($0, to: parts[0]) }), to: type)
        case (_, .array(var values, let old)):
            if case .generic(let base, _) = type, memberTable(of: base).names["Sequence"] == nil {
                return try coerce(value, to: base)
            }
            if old?.element?.isSame(as: parts[0]) == true, !value.isLoose { return value }
            if !isUnchanged(value, by: .array(parts[0])) {
                try allocate(values.count)
                values = try nested { try values.map { try coerce($0, to: parts[0]) } }
            }
            let isSlice: Bool = type.base.name == Symbol.sliceType.text
            return .array(
                values,
                form(parts[0].isConcrete ? parts[0] : old?.element, sliceStart: old?.sliceStart ?? (isSlice ? 0 : nil)))
        case (_, .set(var table)), (_, .dictionary(var table)):
            let isSet: Bool = parts.count == 1
            if table.keyType?.isSame(as: parts[0]) == true, isSet || table.valueType?.isSame(as: parts[1]) == true {
                return value
            }
            if !isUnchanged(value, by: type) {
                try allocate(table.count * 3)
                let entries: [ValueTable.Entry] = table.entries
                table = ValueTable()
                for entry in entries {
                    let key: Value = try nested { try coerce(entry.key, to: parts[0]) }
                    table.set(
                        isSet ? .void : try nested { try coerce(entry.value, to: parts[1]) }, for: key,
                        hash: try hash(of: key))
                }
            }
            if type.isConcrete { (table.keyType, table.valueType) = (parts[0], isSet ? nil : parts[1]) }
            return isSet ? .set(table) : .dictionary(table)
        default: return value
        }
    }

    /// A quick test, which looks only at the ends of a large collection: a literal's elements were unified.
    private func isUnchanged(_ value: Value, by type: RuntimeType, fuel: Int = 6) -> Bool {
        guard fuel > 0 else { return true }
        func inner(_ value: Value, _ type: RuntimeType) -> Bool { isUnchanged(value, by: type, fuel: fuel - 1) }
        switch (type, value) {
        case (.optional(let wrapped), .wrapped(let given)): return inner(given, wrapped)
        case (.optional, _): return value.isNil
        case (.array(let element), .array(let values, _)):
            let count: Int = element.isOptional || element.isExistential ? 32 : 1
            return !(values.isEmpty && fuel < 6)
                && (values.prefix(count) + values.suffix(1)).allSatisfy { inner($0, element) }
        case (.dictionary(let key, let element), .dictionary(let table)):
            return (table.entries.prefix(element.isExistential ? 32 : 1) + table.entries.suffix(1)).allSatisfy {
                inner($0.key, key) && inner($0.value, element)
            }
        case (.set(let element), .set(let table)): return table.entries.suffix(1).allSatisfy { inner($0.key, element) }
        case (.tuple(let types, let labels), .tuple(let tuple)):
            return (tuple.labels == labels || labels.allSatisfy { $0 == nil })
                && zip(tuple.elements, types).allSatisfy(inner)
        case (_, .int): return type.primitive != .double
        case (_, .double): return type.primitive != nil
        case (_, .bool), (_, .string): return type.primitive != nil || type.isExistential
        case (_, .array), (_, .dictionary), (_, .range), (_, .function), (_, .keyPath), (_, .null): return false
        default: return !value.isLoose
        }
    }

    /// An instance learns the generic arguments that its making did not tell.
    private func specializing(_ value: Value, as type: DeclaredType) -> Value {
        guard let own = value.declaredType, own.key == type.key, own.bindings.count < type.bindings.count,
            RuntimeType.declared(type).isConcrete
        else { return value.settled }
        switch value {
        case .record(let record): return .record(Record(type: own.specialized(type.bindings), fields: record.fields))
        case .enumCase(let old):
            return .enumCase(
                EnumCase(type: own.specialized(type.bindings), declaration: old.declaration, payload: old.payload))
        default: return value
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

    private func coerce(_ value: Value, to type: NativeType) throws -> Value {
        switch value {
        case .double(let number) where type.name == .floatType: return .float(Float(number))
        case .number, .int:
            if type.name == .doubleType || (value.isLoose && type.name.text.hasSuffix("FloatingPoint")) {
                return value.asDouble.map { .double($0) } ?? value
            }
            if type.name == .floatType { return value.asDouble.map { .float(Float($0)) } ?? value }
            if let kind = IntegerKind(rawValue: type.name.text), let number = value.asInt {
                return kind.truncating(Int128(number))
            }
            // A protocol such as `Comparable` does not say which kind of number it is.
            if type.name != .intType && type.name != .anyType && !type.hasLiteralForm { return value }
        case .literal(let literal) where type.name.text.hasPrefix("LocalizedString") && !type.hasLiteralForm:
            return .literal(literal.asKey)
        case .literal, .string, .substring, .character:
            if type.name == .characterType, let character = Character.convert(value, in: self) {
                return .character(character)
            }
            if type.name == .substringType, let part = try Substring.convert(value, in: self) {
                return .substring(part)
            }
            if type.name == .stringType, let text = value.asString { return .string(text) }
        case .array(let values, _) where type.name == .setType: return try makeSet(values.map(\.settled))
        default: break
        }
        guard value.isLoose || value.isArray || value.asDouble != nil else { return value.settled }
        return try convert(value, by: "literal", of: type) ?? literal(value, asExtended: type) ?? value.settled
    }

    /// What one of a library type's static methods makes of the value, if it has that method.
    private func convert(_ value: Value, by name: Symbol, of type: NativeType) throws -> Value? {
        guard type.primitive == nil, let method = type.boxedMembers.content.statics.methods[name]?.first else {
            return nil
        }
        var receiver: Value = .type(.native(type))
        var arguments: [Argument] = [Argument(value)]
        return try attempt(method, name, on: &receiver, &arguments)
    }

    /// It stays a chain, for a later type or the host, and remembers the type that it has met.
    private func unresolved(_ chain: MemberChain, as type: RuntimeType) -> Value {
        guard chain.owner == nil, let name = chain.firstName else { return .implicit(chain) }
        let isConstant: Bool = memberTable(of: type).nativeProperty(name, isStatic: true) != nil
        if type.isUnresolved || (isConstant && chain.steps.count == 1) {
            return .implicit(
                MemberChain(chain.steps, at: chain.position, owner: type, missing: isConstant ? nil : type.name))
        }
        // `.none` can be that of an optional which has been unwrapped for a comparison.
        guard !isConstant, !type.isExistential, !type.isDependent, name != .noneCase else { return .implicit(chain) }
        let owner: RuntimeType? = if case .native = type, type.primitive == nil { type } else { nil }
        return .implicit(MemberChain(chain.steps, at: chain.position, owner: owner, missing: "\(type.name).\(name)"))
    }
}
