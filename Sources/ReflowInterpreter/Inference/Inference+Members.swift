/// The types of names and members.
extension Inference {
    /// The tables in which a type's members are found. A generic parameter has those of its constraints.
    func tables(of type: RuntimeType) -> [MemberTable] {
        if case .composition(let parts) = type { return parts.map(resolver.memberTable) }
        return (type.isDependent ? resolver.constraints(of: type) : [type]).map(resolver.memberTable)
    }

    func type(named name: Symbol, selfSlot: Int?) -> InferredType? {
        if let own = selfSlot.flatMap({ self[slot: $0] }), let found = member(name, of: own) { return found }
        if name.isCapitalized {
            let type: RuntimeType = written(TypeName(path: [name], in: scope))
            if !type.isUnresolved { return InferredType(.metatype(type)) }
        }
        for owner in enclosingTypes {
            if let found = InferredType(.metatype(owner)).flatMap({ member(name, of: $0) }) { return found }
        }
        let global: VariableDeclaration? = globals(named: name)?.properties.first?.declaration
        return InferredType(global.flatMap { resolver.type(of: $0, in: nil) })
    }

    func globals(named name: Symbol) -> MemberGroup? {
        resolver.program.globals(named: name, from: scope, besides: resolver.library)
    }

    /// Innermost first.
    var enclosingTypes: [RuntimeType] {
        var types: [RuntimeType] = []
        var current: LexicalScope? = scope.typeScope
        while let inner = current, let type = ownType(in: inner) {
            types.append(type)
            current = inner.parent?.typeScope
        }
        return types
    }

    func member(_ name: Symbol, of base: InferredType) -> InferredType? {
        var (owner, isStatic): (RuntimeType, Bool) = (base.type, false)
        if case .metatype(let instance) = owner { (owner, isStatic) = (instance, true) }
        if case .tuple(let parts, let labels) = owner {
            let index: Int? = Tuple(parts.map { _ in .void }, labels: labels).index(of: name)
            return base.map { _ in index.map { parts[$0] } }
        }
        let context = GenericContext(selfType: owner)
        for table in tables(of: owner) {
            let group: MemberGroup? =
                isStatic
                ? table.statics[name] ?? table.staticRequirements[name]
                : table.members[name] ?? table.requirements[name]
            if group?.enumCase?.parameters.isEmpty == true { return InferredType(owner) }
            if let property = group?.properties.first {
                switch property.kind {
                case .wrapper, .projection, .opaque: return nil
                default: break
                }
                // Of several in constrained extensions, only a value could say which is meant.
                guard
                    group?.properties.allSatisfy({ $0.declaration.type?.text == property.declaration.type?.text })
                        == true
                        || property.declaration.scope.genericClause.requirementCount == 0
                else { return nil }
                return InferredType(resolver.type(of: property.declaration, in: owner).map(closed))
            }
            if let result = table.nativeProperty(name, isStatic: isStatic)?.get.declaration?.signature?.result {
                let isDependent: Bool = resolver.lookUp(result).contains(where: \.isDependent)
                return InferredType(
                    closed(resolver.resolve(result, in: context)), isLiteral: base.isLiteral && isDependent)
            }
        }
        guard isStatic, name.isCapitalized else { return nil }
        return InferredType(resolver.memberType(name, of: owner).map(RuntimeType.metatype))
    }

    /// A member's type may still name generic parameters that its owner does not bind, which mean nothing here.
    func closed(_ type: RuntimeType) -> RuntimeType {
        resolver.replacing(in: type) { parameter in
            let isVisible: Bool = parameter.name == .selfType || resolver.generics(in: scope).contains(parameter.name)
            return isVisible && !parameter.scope.isLibrary ? nil : .undetermined
        }
    }

    /// Every form of a method, declared or built in.
    func signatures(_ name: Symbol, of owner: RuntimeType, isStatic: Bool) -> [FunctionSignature] {
        tables(of: owner).flatMap { table -> [FunctionSignature] in
            let groups: [MemberGroup?] =
                isStatic
                ? [table.statics[name], table.staticRequirements[name]]
                : [table.members[name], table.requirements[name]]
            var forms: [FunctionSignature] = groups.flatMap { $0?.functions ?? [] }.map(\.body.signature)
            if let enumCase = groups[0]?.enumCase {
                forms.append(FunctionSignature(parameters: enumCase.parameters, isInitializer: true))
            }
            if name == .initializer, table.type?.hasImplicitInitializer == true {
                forms.append(FunctionSignature(parameters: table.memberwise, isInitializer: true))
            }
            // A library type's own form hides its protocols' with the same labels.
            var natives: [FunctionSignature] = []
            for members in table.natives.map(\.content) {
                let methods: [NativeMembers.Method] =
                    name == .subscripting
                    ? members.subscripts.map(\.get)
                    : (isStatic ? members.statics : members.instance).methods[name] ?? []
                let hidden: [[Symbol?]] = natives.map { $0.parameters.map(\.label) }
                natives += methods.compactMap { $0.declaration?.signature }.filter {
                    !hidden.contains($0.parameters.map(\.label))
                }
            }
            return forms + natives
        }
    }
}
