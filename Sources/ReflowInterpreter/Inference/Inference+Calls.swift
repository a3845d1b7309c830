/// The types of calls: a form is chosen, its generic parameters are solved, and the arguments learn what is wanted.
extension Inference {
    func type(ofCall callee: Expression, _ arguments: [ArgumentExpression], expecting: RuntimeType?) -> InferredType? {
        switch callee.kind {
        case .member(let base, let name):
            return call(
                name, on: type(of: base, expecting: base.isImplicit ? expecting : nil), arguments, expecting: expecting)
        case .constant(.implicit(let chain)):
            let owner: RuntimeType? = expecting.flatMap { $0.nonOptional.isExistential ? nil : $0.nonOptional }
            return call(
                chain.soleName ?? .initializer, on: InferredType(owner.map(RuntimeType.metatype)), arguments,
                expecting: nil) ?? InferredType(owner)
        case .name(let name, let selfSlot):
            if let own = selfSlot.flatMap({ self[slot: $0] }), !signatures(name, of: own.type, isStatic: false).isEmpty,
                resolver.library.functions[name] == nil
                    || tables(of: own.type).contains(where: { $0.members[name] != nil || $0.names["Sequence"] != nil })
            {
                return call(name, on: own, arguments, expecting: expecting)
            }
            if let owner = enclosingTypes.first(where: {
                resolver.memberTable(of: $0).statics[name]?.functions.isEmpty == false
            }) {
                return call(name, on: InferredType(.metatype(owner)), arguments, expecting: expecting)
            }
            let forms: [FunctionSignature] =
                (globals(named: name)?.functions.map(\.body.signature) ?? [])
                + (resolver.library.functions[name]?.compactMap { $0.declaration?.signature } ?? [])
            if !forms.isEmpty { return call(forms, on: nil, arguments, expecting: expecting) }
        default: break
        }
        var function: InferredType? = type(of: callee)
        // A bare name makes whichever specialization its arguments call for.
        if case .name(let name, _) = callee.kind, case .metatype(.declared(let type)) = function?.type,
            type.declaration.name == name
        {
            function = InferredType(.metatype(.declared(type.withoutOwnArguments)))
        }
        return apply(function, to: arguments, expecting: expecting)
    }

    /// A method, an initializer or a subscript. A metatype receiver means a static one.
    func call(_ name: Symbol, on receiver: InferredType?, _ arguments: [ArgumentExpression], expecting: RuntimeType?)
        -> InferredType?
    {
        guard var owner = receiver else { return call([], on: nil, arguments, expecting: nil) }
        var isStatic: Bool = name == .initializer
        if case .metatype(let instance) = owner.type { (owner.type, isStatic) = (instance, true) }
        let forms: [FunctionSignature] = signatures(name, of: owner.type, isStatic: isStatic)
        guard forms.isEmpty, name != .initializer, let receiver else {
            return call(forms, on: owner, arguments, expecting: expecting)
        }
        return apply(member(name, of: receiver), to: arguments, expecting: expecting)
    }

    /// `given` is the arguments' types, when they have been gone through already.
    func call(
        _ forms: [FunctionSignature], on receiver: InferredType?, _ arguments: [ArgumentExpression],
        given known: [InferredType?]? = nil,
        expecting: RuntimeType?
    ) -> InferredType? {
        let given: [InferredType?] = known ?? arguments.map { $0.value.isFunctionLiteral ? nil : type(of: $0.value) }
        guard let (form, ranges) = choose(among: forms, arguments, given, on: receiver?.type, expecting: expecting)
        else {
            for argument in arguments where argument.value.isFunctionLiteral { type(of: argument.value) }
            // Whichever initializer it is, it makes the type, or an optional of it.
            let isPlain: Bool = !forms.isEmpty && forms.allSatisfy { $0.isInitializer && !$0.isFailable }
            return isPlain ? receiver : nil
        }
        var owner: RuntimeType? = receiver?.type
        var unknowns: [Symbol] = form.generics
        if form.isInitializer, let bare = owner { (owner, unknowns) = opening(bare, adding: unknowns) }
        var solver = GenericSolver(for: unknowns, in: resolver)
        // The receiver's own parameters are put in first, so that they cannot be taken for this call's.
        let isOpen: Bool = unknowns.count > form.generics.count
        let selfType: RuntimeType? = isOpen ? nil : owner
        let result: RuntimeType? =
            form.isInitializer ? owner.map { form.isFailable ? .optional($0) : $0 } : form.result.map(resolver.lookUp)
        var pairs: [(pattern: RuntimeType, index: Int)] = []
        for (parameter, range) in zip(form.parameters, ranges) {
            var pattern: RuntimeType = parameter.type.map(resolver.lookUp) ?? .undetermined
            if parameter.isAutoclosure, case .function(_, let inner) = pattern { pattern = inner }
            if parameter.builder != nil {
                pattern = .function(pattern.isFunction ? pattern.parts.dropLast() : [], result: .undetermined)
            }
            pairs += range.map { (pattern, $0) }
        }
        func solved(_ pattern: RuntimeType) -> InferredType? {
            let type: RuntimeType = closed(solver.solved(pattern, selfType: selfType))
            let isLoose: Bool = !type.isSame(
                as: closed(solver.solved(pattern, selfType: selfType, usesDefaults: false)))
            let isReceivers: Bool =
                receiver?.isLiteral == true && pattern.contains { $0.isDependent && !solver.mentionsUnknown($0) }
            return InferredType(type, isLiteral: isLoose || isReceivers)
        }
        for (pattern, index) in pairs {
            if let type = given[index] { solver.unify(pattern, with: type.type, isDefault: type.isLiteral) }
        }
        if let result, let expecting { solver.unify(result: result, expected: expecting) }
        let requirements: [Resolver.Requirement] =
            form.generics.isEmpty ? [] : form.types.lazy.compactMap { $0?.scope }.first.map(resolver.requirements) ?? []
        solver.apply(requirements, selfType: selfType)
        for (pattern, index) in pairs where arguments[index].value.isFunctionLiteral {
            guard case .function(let parameters, let wanted) = pattern.nonOptional else {
                type(of: arguments[index].value)
                continue
            }
            // What a closure gives can tell what it takes, as in `reduce`, so it may deserve a second look.
            for _ in 0..<2 {
                let taken: [InferredType?] = parameters.map(solved)
                let found: InferredType? = type(
                    ofFunction: arguments[index].value, taking: taken, expecting: solved(wanted)?.firm)
                if let found { solver.unify(pattern.nonOptional, with: found.type, isDefault: found.isLiteral) }
                guard zip(taken, parameters).contains(where: { $0?.firm == nil && solved($1)?.firm != nil }) else {
                    break
                }
            }
        }
        for (pattern, index) in pairs where !arguments[index].value.isFunctionLiteral {
            expect(solved(pattern)?.firm, of: arguments[index].value)
        }
        return result.flatMap(solved)
    }

    /// A closure, a key path or an operator, as a function of these parameters.
    func type(ofFunction expression: Expression, taking parameters: [InferredType?]?, expecting: RuntimeType?)
        -> InferredType?
    {
        var taken: [InferredType?] = parameters ?? []
        var result: InferredType?
        switch expression.kind {
        case .closure(let code, let captures):
            for statement in captures { visit(statement) }
            result = visit(code, given: taken, expecting: expecting)
            if taken.count == wantedParameters.count {
                taken = zip(taken, wantedParameters).map { $0 ?? InferredType($1) }
            }
            if parameters == nil { taken = code.parameters.map { InferredType($0.type.map(written)) } }
            if code.body.statements.count != 1, !code.hasReturn, expecting?.isSame(as: .void) == true {
                result = InferredType(.void)
            }
        case .keyPath(let steps):
            guard parameters != nil else { return nil }
            result = steps.reduce(taken.first ?? nil) { base, step in
                guard case .fixed(.member(let name)) = step else { return nil }
                return base.flatMap { member(name, of: $0) }
            }
        case .constant(.function(let function)):
            guard case .operation(let operation) = function.body, operation.kind != .custom else { return nil }
            let common: InferredType? = InferredType.joining(taken.filter { $0 != nil })
            taken = taken.map { _ in common }
            result = operation.isComparison ? InferredType(resolver.libraryType(.boolType)) : common
        default: return nil
        }
        let type: RuntimeType = .function(
            taken.map { $0?.firm ?? .undetermined }, result: result?.type ?? .undetermined)
        let found: InferredType? = InferredType(type, isLiteral: result?.isLiteral == true)
        facts[ObjectIdentifier(expression)] = BodyTypes.Fact(type: found)
        return found
    }

    private func apply(_ function: InferredType?, to arguments: [ArgumentExpression], expecting: RuntimeType?)
        -> InferredType?
    {
        switch function?.type {
        case .metatype: return call(.initializer, on: function, arguments, expecting: expecting)
        case .function(let parameters, let result) where parameters.count == arguments.count:
            for (argument, parameter) in zip(arguments, parameters) { type(of: argument.value, expecting: parameter) }
            return InferredType(result)
        case let type?:
            return call(
                signatures(.callAsFunction, of: type, isStatic: false), on: function, arguments, expecting: expecting)
        case nil: return call([], on: nil, arguments, expecting: nil)
        }
    }

    /// A generic type with a parameter in the place of each argument that it lacks, which the call then solves for.
    private func opening(_ type: RuntimeType, adding unknowns: [Symbol]) -> (RuntimeType, [Symbol]) {
        func parameter(_ name: Symbol) -> RuntimeType { .parameter(GenericParameter(name, in: scope)) }
        switch type {
        case .declared(let declared):
            let missing: [Symbol] = declared.declaration.inner.generics.filter { declared.binding(of: $0) == nil }
            return (
                .declared(declared.specialized(declared.bindings + missing.map { GenericBinding($0, parameter($0)) })),
                unknowns + missing
            )
        case .native(let native) where !native.isProtocol && !native.generics.isEmpty:
            return (RuntimeType(native, arguments: native.generics.map(parameter)), unknowns + native.generics)
        default: return (type, unknowns)
        }
    }

    /// Nil when no form fits, or when several do that would tell the call different things.
    private func choose(
        among forms: [FunctionSignature], _ arguments: [ArgumentExpression], _ given: [InferredType?],
        on owner: RuntimeType?,
        expecting: RuntimeType?
    ) -> (FunctionSignature, [Range<Int>])? {
        let labels: [Argument] = arguments.map { Argument(.void, label: $0.label, isTrailing: $0.isTrailing) }
        let fitting: [(FunctionSignature, [Range<Int>])] = forms.compactMap { form in
            Binder(in: resolver).match(form.parameters, labels).map { (form, $0) }
        }
        guard fitting.count > 1 else { return fitting.first }
        let context = GenericContext(selfType: owner)
        let scores: [Int] = fitting.map { form, ranges in
            var score: Int = 0
            for (parameter, range) in zip(form.parameters, ranges) {
                guard let written = parameter.type, let index = range.first, !parameter.isAutoclosure else { continue }
                let wanted: RuntimeType = resolver.resolve(written, in: context)
                if arguments[index].value.isFunctionLiteral, !wanted.nonOptional.isFunction, parameter.builder == nil {
                    score -= 100
                }
                guard let type = given[index] else { continue }
                let fit: Fit = relations.fit(of: type.type, to: wanted)
                score += fit != .never ? fit.rawValue : type.isLiteral && wanted.primitive != .bool ? 1 : -100
            }
            if let expecting, expecting.isConcrete, let result = form.result.map({ resolver.resolve($0, in: context) }),
                result.isConcrete
            {
                score += relations.fit(of: result.nonOptional, to: expecting) == .never ? -50 : 0
            }
            return score
        }
        let isInformed: Bool = zip(given, arguments).allSatisfy { $0 != nil || $1.value.isFunctionLiteral }
        let bar: Int = (scores.max() ?? 0) - (isInformed ? 0 : 40)
        let best: [(FunctionSignature, [Range<Int>])] = zip(fitting, scores).filter { $1 >= bar }.map(\.0)
        func spelling(_ form: FunctionSignature) -> [String?] {
            form.types.map { $0?.text } + [form.isFailable ? "?" : nil]
        }
        guard let first = best.first else { return nil }
        if best.allSatisfy({ spelling($0.0) == spelling(first.0) }) { return first }
        // A type's own member hides its protocol's, which names the same types another way.
        let resolved: [[RuntimeType?]] = best.map { $0.0.types.map { $0.map { resolver.resolve($0, in: context) } } }
        let areAlike: Bool = resolved.allSatisfy { $0.elementsEqual(resolved[0]) { $0?.name == $1?.name } }
        if areAlike, best.allSatisfy({ $0.0.isFailable == first.0.isFailable }) { return first }
        // They may still agree on the result.
        guard first.0.generics.isEmpty, best.allSatisfy({ spelling($0.0).suffix(2) == spelling(first.0).suffix(2) })
        else { return nil }
        var vague: FunctionSignature = first.0
        for index in vague.parameters.indices { vague.parameters[index].type = nil }
        return (vague, first.1)
    }
}

extension Expression {
    /// Whether its type depends on the parameters that it will be given.
    fileprivate var isFunctionLiteral: Bool {
        switch kind {
        case .closure, .keyPath, .constant(.function): true
        default: false
        }
    }
}
