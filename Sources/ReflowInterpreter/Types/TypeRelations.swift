/// Which types are, inherit from or conform to which. Nil means that reflow cannot tell.
struct TypeRelations {
    /// What any type conforms to without saying so.
    private static let universal: Set<Symbol> = [.anyType, "Sendable", "Copyable", "Escapable", "SendableMetatype"]
    /// Protocols that no library type conforms to unless it is declared to.
    private static let exclusive: Set<Symbol> = [
        "StringProtocol", "BinaryInteger", "FixedWidthInteger", "FloatingPoint", "BinaryFloatingPoint", "Numeric",
    ]

    let resolver: Resolver

    func conforms(_ type: RuntimeType, to constraint: RuntimeType, fuel: Int = 6) -> Bool? {
        guard fuel > 0 else { return nil }
        let name: Symbol
        switch constraint.base {
        case .composition(let parts): return Self.all(parts) { conforms(type, to: $0, fuel: fuel - 1) }
        case .declared(let declared): name = declared.declaration.name
        case .native(let native): name = native.name
        case .unresolved(let text): name = Symbol(text)
        default: return nil
        }
        if Self.universal.contains(name) { return true }
        switch type {
        case .undetermined: return nil
        case .composition(let parts): return parts.contains { conforms($0, to: constraint, fuel: fuel - 1) == true }
        case .parameter, .member:
            return resolver.constraints(of: type).contains { conforms($0, to: constraint, fuel: fuel - 1) == true }
                ? true : nil
        default: break
        }
        let table: MemberTable = resolver.memberTable(of: type)
        guard table.names[name] != nil else {
            return listsAllConformances(type, table, of: constraint, named: name) ? false : nil
        }
        return table.conditionalConformances[name].map {
            meetsRequirements(of: $0, GenericContext(selfType: type), fuel: fuel - 1)
        } ?? true
    }

    /// Whether the `where` clause of an extension or a function holds.
    func meetsRequirements(of scope: LexicalScope, _ context: GenericContext, fuel: Int = 6) -> Bool? {
        Self.all(resolver.requirements(of: scope)) { requirement in
            let subject: RuntimeType = resolver.substitute(requirement.subject, in: context, usesDefaults: false)
            let constraint: RuntimeType = resolver.substitute(requirement.constraint, in: context, usesDefaults: false)
            guard requirement.isSameType else { return conforms(subject, to: constraint, fuel: fuel) }
            // A static member that is reached through its protocol, as in `.brand`, picks its own `Self`.
            return subject.isExistential && !constraint.isExistential ? nil : areEqual(subject, constraint)
        }
    }

    func areEqual(_ left: RuntimeType, _ right: RuntimeType) -> Bool? {
        for side in [left, right] where side.isDependent || side.isUndetermined || side.isUnresolved {
            return left.isSame(as: right) && !side.isUndetermined ? true : nil
        }
        guard left.hasSameHead(as: right) else {
            // A bare `Array` stands for any array.
            return resolver.memberTable(of: left) === resolver.memberTable(of: right)
                && (left.parts.isEmpty || right.parts.isEmpty) ? nil : false
        }
        guard left.parts.count == right.parts.count else { return nil }
        return Self.all(zip(left.parts, right.parts)) { areEqual($0, $1) }
    }

    /// Whether a value of one type can stand where the other is wanted.
    func isSubtype(_ type: RuntimeType, of wanted: RuntimeType) -> Bool? {
        switch (type, wanted) {
        case (_, .parameter), (_, .member):
            return Self.all(resolver.constraints(of: wanted)) { isSubtype(type, of: $0) }
        case (_, .undetermined), (.undetermined, _): return nil
        case (_, .native(let native)) where native.name == "AnyHashable":
            return conforms(type, to: resolver.libraryType("Hashable"))
        case (_, .optional(let wrapped)): return isSubtype(type.nonOptional, of: wrapped)
        case _ where wanted.isExistential || wanted.isUnresolved: return conforms(type, to: wanted)
        case (.parameter, _), (.member, _):
            return resolver.constraints(of: type).contains { isSubtype($0, of: wanted) == true }
        case (.array, .array), (.set, .set), (.dictionary, .dictionary), (.metatype, .metatype), (.tuple, .tuple):
            return type.hasSameHead(as: wanted)
                ? Self.all(zip(type.parts, wanted.parts)) { isSubtype($0, of: $1) } : false
        case (.function, .function): return type.hasSameHead(as: wanted) ? nil : false
        case (.declared(let own), .declared(let other)) where own.key == other.key:
            return Self.all(other.bindings) { binding in
                guard !binding.type.isDependent else { return true }
                return own.binding(of: binding.name).flatMap { areEqual($0, binding.type) }
            }
        case (.declared(let own), .declared(let other)): return own.ancestors.contains { $0.key == other.key }
        case (_, .native), (_, .generic):
            if type.hasSameHead(as: wanted) {
                return Self.all(zip(type.parts, wanted.parts)) { $1.isDependent ? true : areEqual($0, $1) }
            }
            return type.isUnresolved ? nil : resolver.memberTable(of: type).names[Symbol(wanted.base.name)] != nil
        default: return type.isUnresolved ? nil : false
        }
    }

    /// Whether `value as? type` succeeds. A collection is judged by its elements.
    func isInstance(_ value: Value, of type: RuntimeType, fuel: Int = 8) -> Bool? {
        guard fuel > 0 else { return nil }
        func all(_ values: [Value], _ type: RuntimeType) -> Bool? {
            Self.all(values) { isInstance($0, of: type, fuel: fuel - 1) }
        }
        let value: Value = value.unwrapped
        switch (type, value) {
        case (.parameter, _), (.member, _), (.undetermined, _): return nil
        case (_, .unknown): return false
        case (.optional(let wrapped), _): return value.isNil ? true : isInstance(value, of: wrapped, fuel: fuel - 1)
        case (_, .null): return type.name == "Any"
        case (.array(let element), .array(let values, _)): return all(values, element)
        case (.set(let element), .set(let table)): return all(table.keys, element)
        case (.dictionary(let key, let element), .dictionary(let table)):
            return Self.all([all(table.keys, key), all(table.values, element)]) { $0 }
        case (.tuple(let types, _), .tuple(let tuple)):
            return types.count == tuple.elements.count ? Self.all(zip(tuple.elements, types)) { all([$0], $1) } : false
        case (.function, .function(let function)): return function.type.map { $0.hasSameHead(as: type) } ?? true
        default:
            // What reflow does not know is no conformance, and no type that a value it does know could have.
            return isSubtype(resolver.type(of: value), of: type) ?? resolver.type(of: value).hasSameHead(as: type)
        }
    }

    private func listsAllConformances(
        _ type: RuntimeType, _ table: MemberTable, of constraint: RuntimeType, named name: Symbol
    ) -> Bool {
        switch type {
        case .declared:
            return table.names.keys.allSatisfy { name in
                Self.universal.contains(name) || resolver.library.types[name] != nil
                    || table.declaredNames.contains(name)
            }
        case .function, .tuple, .metatype: return true
        case .unresolved: return false
        default:
            if case .declared = constraint { return true }
            if constraint.isUnresolved { return false }
            let isStandard: Bool =
                type.primitive != nil || table.names["Collection"] != nil || table.names["Numeric"] != nil
                || type.isOptional
            return isStandard || Self.exclusive.contains(name)
        }
    }

    /// False if any is, else nil if any is.
    private static func all<Items: Sequence>(_ items: Items, _ test: (Items.Element) -> Bool?) -> Bool? {
        var outcome: Bool? = true
        for item in items {
            guard let holds = test(item) else {
                outcome = nil
                continue
            }
            if !holds { return false }
        }
        return outcome
    }
}
