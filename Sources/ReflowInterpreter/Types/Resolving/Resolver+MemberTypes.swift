/// Generic arguments and associated types.
extension Resolver {
    /// The associated types of the library's protocols, each with the members that imply it.
    private static let witnesses: [Symbol: [Symbol]] = [
        "ID": ["id"], "RawValue": ["rawValue"], "Index": ["startIndex"], "Value": ["defaultValue"],
        "Element": ["next", .subscripting, "makeIterator"], "Iterator": ["makeIterator"], "AllCases": ["allCases"],
    ]

    /// Puts in what a context knows. What it does not know stays a parameter.
    func substitute(_ type: RuntimeType, in context: GenericContext, usesDefaults: Bool = true) -> RuntimeType {
        switch type {
        case .parameter(let parameter):
            if let binding = context.bindings.last(where: { $0.name == parameter.name }) {
                return binding.isDefault && !usesDefaults ? type : binding.type
            }
            guard let own = context.selfType else { return type }
            if parameter.name == .selfType { return own }
            // A function's own parameter is not its type's, even when the two share a name.
            if case .block = parameter.scope.kind, parameter.scope.generics.contains(parameter.name) { return type }
            return memberType(parameter.name, of: own) ?? type
        case .member(let written, let name):
            let base: RuntimeType = substitute(written, in: context, usesDefaults: usesDefaults)
            if let found = memberType(name, of: base) { return found }
            return base.isConcrete ? .unresolved("\(base.name).\(name)") : .undetermined
        default: return type.mapParts { substitute($0, in: context, usesDefaults: usesDefaults) }
        }
    }

    /// `Type.Name`: a generic argument, a nested type, or an associated type.
    func memberType(_ name: Symbol, of type: RuntimeType) -> RuntimeType? {
        guard memberTypeDepth < 8 else { return nil }
        memberTypeDepth += 1
        defer { memberTypeDepth -= 1 }
        switch type {
        case .parameter(let parameter) where parameter.name == .selfType:
            return .parameter(GenericParameter(name, in: parameter.scope))
        case .parameter, .member: return .member(type, name)
        case .declared(let declared): if let bound = declared.binding(of: name) { return bound }
        case .tuple, .function, .metatype, .composition, .undetermined: return nil
        default: if let argument = libraryArgument(name, of: type) { return argument }
        }
        var fuel: Int = 128
        let context = GenericContext(selfType: type)
        if let nested = nestedType(name, in: type, fuel: &fuel) { return substitute(nested, in: GenericContext()) }
        if case .declared(let declared) = type {
            guard declared.kind != .protocolType, !generics(in: declared.declaration.inner).contains(name) else {
                return nil
            }
            if let parent = superclass(of: declared), let found = memberType(name, of: parent) { return found }
            if let found = witnessedType(name, of: declared) { return found }
        }
        let table: MemberTable = memberTable(of: type)
        let alias: NativeSignature? = table.natives.lazy.flatMap(\.content.typeAliases).first { $0.name == name }
        return (alias?.signature?.result ?? table.associatedTypes[name]?.flatMap { $0 }).map {
            resolve($0, in: context)
        }
    }

    /// With the generic arguments that the class gives it.
    func superclass(of type: DeclaredType) -> RuntimeType? {
        guard type.kind == .classType, let written = type.declaration.inherited.first,
            case .declared(let parent) = lookUp(written), parent.kind == .classType, parent.key != type.key
        else { return nil }
        // The clause stands outside the class's scope, where its generic parameters are only unresolved names.
        func bind(_ part: RuntimeType) -> RuntimeType {
            guard case .unresolved(let name) = part else { return part.mapParts(bind) }
            return type.declaration.inner.generics.contains(Symbol(name))
                ? type.binding(of: Symbol(name)) ?? .undetermined : part
        }
        return bind(.declared(parent))
    }

    /// Whether a bare name inside a type could be one of its member types, though nothing declares it there.
    func mayInferMemberType(_ name: Symbol, of type: RuntimeType) -> Bool {
        guard case .declared(let declared) = type else { return false }
        return Self.witnesses[name] != nil
            || declared.ancestors.contains { ancestor in
                switch ancestor {
                case .declared(let other): other.members.associatedTypes.contains { $0.name == name }
                case .library(let other): library.types[other]?.members.typeAliases.contains { $0.name == name } == true
                }
            }
    }

    /// The type of a property, as written or as its initial value shows.
    func type(of property: VariableDeclaration, in owner: RuntimeType?) -> RuntimeType? {
        let context = GenericContext(selfType: owner)
        if let written = property.type { return resolve(written, in: context) }
        guard let initial = property.storage.initialValue else { return nil }
        return types(in: initial.code(in: program))?.result.map { substitute($0, in: context) }
    }

    private func libraryArgument(_ name: Symbol, of type: RuntimeType) -> RuntimeType? {
        let names: [Symbol] =
            switch type {
            case .optional: ["Wrapped"]
            case .array, .set: ["Element"]
            case .dictionary: ["Key", "Value"]
            case .generic(.native(let base), _): base.generics
            default: []
            }
        return zip(names, type.parts).first { $0.0 == name }?.1
    }

    /// An associated type, from the members that satisfy the requirements which mention it.
    private func witnessedType(_ name: Symbol, of type: DeclaredType) -> RuntimeType? {
        let table: MemberTable = memberTable(of: type)
        let own: RuntimeType = .declared(type)
        if name == "RawValue", let raw = type.declaration.rawType { return lookUp(raw) }
        for (required, present) in [(table.requirements, table.members), (table.staticRequirements, table.statics)] {
            for (member, group) in zip(required.keys, required.values) {
                guard let witness = present[member] else { continue }
                var solver = GenericSolver(for: [name], in: self)
                if let pattern = group.properties.first?.declaration.type.map(lookUp), solver.mentionsUnknown(pattern),
                    let found = witness.properties.first.flatMap({ self.type(of: $0.declaration, in: own) })
                {
                    solver.unify(pattern, with: found)
                }
                for wanted in group.functions {
                    guard
                        let found = witness.functions.first(where: {
                            $0.parameters.map(\.label) == wanted.parameters.map(\.label)
                        })
                    else { continue }
                    for case (let pattern?, let actual?) in zip(wanted.body.signature.types, found.body.signature.types)
                    where solver.mentionsUnknown(lookUp(pattern)) && !solver.mentionsUnknown(lookUp(actual))
                        || type.binding(of: name) != nil
                    {
                        solver.unify(lookUp(pattern), with: resolve(actual, in: GenericContext(selfType: own)))
                    }
                }
                if let found = solver.bindings.first?.type, !found.isDependent { return found }
            }
        }
        for member in Self.witnesses[name] ?? [] {
            let group: MemberGroup? = table.members[member] ?? table.statics[member]
            let result: TypeName? = group?.functions.first?.body.signature.result
            guard
                let found = group?.properties.first.flatMap({ self.type(of: $0.declaration, in: own) })
                    ?? result.map({ resolve($0, in: GenericContext(selfType: own)) }), !found.isDependent
            else { continue }
            guard name == "Element" else { return found }
            return member == "makeIterator" ? memberType(name, of: found) : member == "next" ? found.nonOptional : found
        }
        return nil
    }

    /// The protocols, classes and types that a generic parameter is known to be.
    func constraints(of type: RuntimeType) -> [RuntimeType] {
        var root: RuntimeType = type
        while case .member(let base, _) = root { root = base }
        guard case .parameter(let parameter) = root else { return [] }
        var found: [RuntimeType] = []
        var scope: LexicalScope? = parameter.scope
        while let current = scope {
            var all: [Requirement] = requirements(of: current)
            if case .extending = current.kind, case .declared(let owner) = owner(of: current) {
                all += requirements(of: owner.declaration.inner)
            }
            found += all.filter { substitute($0.subject, in: GenericContext()).isSame(as: type) }.map(\.constraint)
            scope = current.parent
        }
        if case .parameter = type, parameter.name == .selfType, let owner = parameter.scope.typeScope.flatMap(owner) {
            found.append(owner)
        }
        return found.filter { !$0.isDependent }
    }
}
