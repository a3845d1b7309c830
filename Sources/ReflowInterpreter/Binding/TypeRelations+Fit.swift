extension TypeRelations {
    func fit(of value: Value, to type: RuntimeType, fuel: Int = 4) -> Fit {
        guard fuel > 0 else { return .anything }
        func inner(_ value: Value, _ type: RuntimeType) -> Fit { fit(of: value, to: type, fuel: fuel - 1) }
        switch (type, value) {
        case (_, .unknown), (.undetermined, _): return .anything
        case (.optional(let wrapped), .null(let known)): return known.map { fit(of: $0, to: wrapped) } ?? .exact
        case (.optional(let wrapped), .wrapped(let given)): return inner(given, wrapped)
        case (.optional(let wrapped), _):
            let plain: Fit = inner(value, wrapped)
            if case .implicit(let chain) = value, chain.soleName == .noneCase { return .converted }
            return plain == .exact ? .converted : plain == .converted ? .superclass : plain
        case (.parameter, _), (.member, _):
            let fits: [Fit] = resolver.constraints(of: type).map { inner(value, $0) }
            return fits.min().map { $0 <= .doubtful ? $0 : .constrained } ?? .generic
        case (.native(let native), _) where native.name == .anyType: return .anything
        case (_, .null):
            return resolver.memberTable(of: type).names["ExpressibleByNilLiteral"] != nil
                || conforms(resolver.type(of: value), to: type) == true ? .existential : .never
        // It may be implicitly unwrapped.
        case (_, .wrapped(let given)): return min(.doubtful, inner(given, type))
        case (_, .implicit(let chain)): return fit(of: chain, to: type)
        case (.function(let parameters, _), .function(let function)):
            if let known = function.type, known.parts.count == type.parts.count {
                return zip(known.parts, type.parts).allSatisfy {
                    isSubtype($0, of: $1) != false || isSubtype($1, of: $0) != false
                } ? .exact : .doubtful
            }
            guard let count = function.parameterCount, count != parameters.count else { return .exact }
            // A closure may take a tuple apart, or leave out a `$1`.
            return count == 0 || parameters.isEmpty ? .doubtful : .existential
        case (.function, .keyPath): return .existential
        case (.function, _): return .never
        case (_, .keyPath): return type.base.name.hasSuffix("KeyPath") ? .exact : type.isUnresolved ? .doubtful : .never
        case (_, .function): return type.isUnresolved ? .doubtful : .never
        case (.array(let element), .array(let values, let form)):
            return values.first.flatMap { form?.element == nil ? inner($0, element) : nil } ?? form?.element.map {
                fit(of: $0, to: element)
            } ?? .converted
        case (.set(let element), .array(let values, nil)):
            return min(.existential, values.first.map { inner($0, element) } ?? .exact)
        case (.tuple(let types, _), .tuple(let tuple)):
            return types.count == tuple.elements.count ? zip(tuple.elements, types).map(inner).min() ?? .exact : .never
        case (.dictionary(let key, let element), .dictionary(let table)) where table.keyType == nil:
            return table.entries.first.map { min(inner($0.key, key), inner($0.value, element)) } ?? .converted
        case (.generic(let base, let arguments), .range(let range)) where !base.isExistential:
            guard base.name == range.typeName.text else { return .never }
            return [range.lower, range.upper].compactMap { $0.map { inner($0, arguments[0]) } }.min() ?? .exact
        default: return max(fit(of: resolver.type(of: value), to: type), fit(ofLiteral: value, to: type))
        }
    }

    func fit(of type: RuntimeType, to wanted: RuntimeType) -> Fit {
        guard let isSubtype = isSubtype(type, of: wanted) else {
            return type.hasSameHead(as: wanted) ? .converted : type.isUndetermined ? .anything : .doubtful
        }
        guard isSubtype else { return .never }
        if wanted.isDependent { return resolver.constraints(of: wanted).isEmpty ? .generic : .constrained }
        if case .native(let own) = type, case .native(let other) = wanted, own.name == other.name {
            return own.spelling == other.spelling ? .exact : .converted
        }
        if type.hasSameHead(as: wanted) {
            return zip(type.parts, wanted.parts).map { fit(of: $0, to: $1) }.min().map { max($0, .superclass) }
                ?? .exact
        }
        if wanted.isOptional { return min(.converted, fit(of: type, to: wanted.nonOptional)) }
        return wanted.name == "Any" ? .anything : wanted.isExistential ? .existential : .superclass
    }

    private func fit(of chain: MemberChain, to type: RuntimeType) -> Fit {
        guard let name = chain.firstName else { return .anything }
        let table: MemberTable = resolver.memberTable(of: type)
        if name == .initializer {
            guard table.type != nil else { return .anything }
            let binder = Binder(in: resolver)
            let forms: [[FunctionParameter]] =
                (table.statics[name]?.functions ?? []).map(\.parameters) + [table.memberwise]
            return forms.contains { binder.fits($0, chain.firstArguments) } ? .converted : .doubtful
        }
        let exists: Bool =
            table.statics[name] != nil || table.nativeProperty(name, isStatic: true) != nil
            || table.nativeMethod(name, isStatic: true) != nil
        if let own = declaredType(of: chain, in: type), type.isConcrete, own.hasSameHead(as: type),
            !own.isSame(as: type)
        {
            return .never
        }
        if exists { return type.isExistential ? .constrained : .converted }
        return table.type == nil && type.primitive == nil ? .doubtful : .never
    }

    /// The specialization that `.name` is declared as, in a generic type that has one such static property.
    func declaredType(of chain: MemberChain, in type: RuntimeType) -> RuntimeType? {
        guard case .declared(let owner) = type.base, !owner.declaration.inner.generics.isEmpty,
            let name = chain.soleName,
            let properties = resolver.memberTable(of: type).statics[name]?.properties, properties.count == 1,
            let own = properties[0].declaration.type.map(resolver.lookUp), own.isConcrete
        else { return nil }
        return own
    }

    /// A literal can be other types than its default one.
    private func fit(ofLiteral value: Value, to type: RuntimeType) -> Fit {
        let names: SymbolTable<Bool> = resolver.memberTable(of: type).names
        func has(_ candidates: Symbol...) -> Bool { candidates.contains { names[$0] != nil } }
        if case .native(let native) = type.base, native.hasLiteralForm, value.isLoose || value.isArray {
            return .existential
        }
        switch value {
        case .number:
            if has("Numeric") {
                return type.isExistential ? .existential : type.primitive == .double ? .converted : .superclass
            }
            return has("ExpressibleByIntegerLiteral") ? .existential : .never
        case .double: return has("ExpressibleByFloatLiteral", .floatType) ? .existential : .never
        case .bool: return has("ExpressibleByBooleanLiteral") ? .existential : .never
        case .literal(let literal):
            if type.name.hasPrefix("LocalizedString") { return literal.isKey ? .exact : .converted }
            if has(.characterType, "UnicodeScalar") { return literal.text.count == 1 ? .existential : .never }
            return has("ExpressibleByStringLiteral", "ExpressibleByStringInterpolation", .substringType)
                ? .existential : .never
        case .array(_, nil): return has("ExpressibleByArrayLiteral", "OptionSet", .sliceType) ? .existential : .never
        case .dictionary: return has("ExpressibleByDictionaryLiteral") ? .existential : .never
        default: return .never
        }
    }
}
