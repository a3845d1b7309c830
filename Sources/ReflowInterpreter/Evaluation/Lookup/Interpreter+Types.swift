/// The types of the running call: what its generic parameters stand for, and what inference says of its expressions.
extension Interpreter {
    var relations: TypeRelations { TypeRelations(resolver: resolver) }

    package func type(of value: Value) -> RuntimeType { resolver.type(of: value) }

    /// The property's annotation, looked up.
    package func type(of property: StoredProperty) -> RuntimeType? {
        property.type.map { resolver.resolve($0, in: GenericContext()) }
    }

    /// The property's type in one specialization of its owner, as it is written or as its initial value shows.
    package func type(of property: StoredProperty, in owner: DeclaredType) -> RuntimeType? {
        resolver.type(of: property, in: .declared(owner))
    }

    /// A generic argument, a nested type or an associated type, such as `Element`.
    package func memberType(_ name: Symbol, of type: RuntimeType) -> RuntimeType? {
        resolver.memberType(name, of: type)
    }

    package func libraryType(_ name: Symbol) -> RuntimeType { resolver.libraryType(name) }

    /// The type that a name stands for in the running call.
    func resolve(_ name: TypeName) -> RuntimeType { resolver.resolve(name, in: generics) }

    /// The written type of a property of this value.
    func writtenType(of property: VariableDeclaration, on owner: Value) -> RuntimeType? {
        property.type.map { resolver.resolve($0, in: GenericContext(selfType: selfType(of: owner))) }
    }

    func selfType(of receiver: Value) -> RuntimeType? {
        switch receiver {
        case .type(let type): type
        // A literal may yet turn out to be any kind of number.
        case .void, .number: nil
        default: resolver.type(of: receiver)
        }
    }

    func nestedType(_ name: Symbol, in outer: RuntimeType) -> RuntimeType? { resolver.memberType(name, of: outer) }

    func memberTable(of value: Value) -> MemberTable { noting(resolver.memberTable(of: value)) }

    func memberTable(of type: RuntimeType) -> MemberTable { noting(resolver.memberTable(of: type)) }

    func memberTable(of type: DeclaredType) -> MemberTable { noting(resolver.memberTable(of: type)) }

    /// The type that declarations give an expression of the running body, if they give it all of one.
    func inferredType(of expression: Expression) -> RuntimeType? {
        guard let written = generics.body.flatMap(resolver.types)?[expression]?.type?.firm else { return nil }
        let type: RuntimeType = resolver.substitute(written, in: generics, usesDefaults: false)
        return type.isConcrete ? type : nil
    }

    /// Gives a value that still waits for a type the one that its expression has.
    @inline(never)
    func refine(_ value: Value, by expression: Expression) throws -> Value {
        try inferredType(of: expression).map { try coerce(value, to: $0.nonOptional) } ?? value
    }

    /// What the source says around the call or member access of this name that is being made, if that is in source.
    func evidence(for name: Symbol) -> CallEvidence? {
        guard let site = callSite, let (base, arguments) = site.parts(named: name),
            let types = generics.body.flatMap(resolver.types)
        else { return nil }
        var evidence = CallEvidence(
            receiver: base.flatMap { types[$0]?.type?.firm }, arguments: arguments.map { types[$0.value]?.type?.firm },
            expected: types[site]?.expected, context: generics)
        if base == nil, let scope = generics.body?.scope, resolver.selfType(in: scope)?.isExistential == true {
            evidence.receiver = .parameter(GenericParameter(.selfType, in: scope))
        }
        return evidence
    }

    /// The type of an argument of the built-in that is running: as inferred where that says more than the value does.
    package func type(ofArgument index: Int, of call: Call) -> RuntimeType {
        let shown: RuntimeType = type(of: call.arguments[index].value)
        guard let known = evidence(for: call.name), known.arguments.count == call.arguments.count,
            let type = known.arguments[index].map({ resolver.substitute($0, in: generics) }), type.isConcrete,
            type.hasSameHead(as: shown), !shown.isClass
        else { return shown }
        return type
    }

    /// The type that source wants of the built-in that is running, or else the one that its signature gives it here.
    package func resultType(of call: Call) -> RuntimeType? {
        guard let site = callSite, site.parts(named: call.name) != nil else { return nil }
        let expected: RuntimeType? = evidence(for: call.name)?.expected.map { resolver.substitute($0, in: generics) }
        return inferredType(of: site) ?? expected.flatMap { $0.isConcrete ? $0 : nil }
    }

    @inline(__always)
    private func noting(_ table: MemberTable) -> MemberTable {
        for omission in table.omissions { warn(omission.message, at: omission.position) }
        return table
    }
}

extension Expression {
    /// The receiver and arguments, if it uses a member or calls a function of this name.
    fileprivate func parts(named name: Symbol) -> (base: Expression?, arguments: [ArgumentExpression])? {
        switch kind {
        case .member(let base, name): return (base, [])
        case .name(name, _): return (nil, [])
        case .index(let base, let arguments): return name == .subscripting ? (base, arguments) : nil
        case .call(let callee, let arguments):
            if case .call = callee.kind { return nil }
            if let (base, _) = callee.parts(named: name) { return (base, arguments) }
            // An initializer, or a function in a local, is called by other names than its own.
            return name == .initializer || name == .callAsFunction ? (nil, arguments) : nil
        default: return nil
        }
    }
}
