/// One pass over a body, which carries types out of declarations and into the expressions that meet them.
///
/// This is no type checker. Where it cannot tell a type it gives nil, and the value stays as loose as it was.
final class Inference {
    /// The code that is being gone through.
    struct Activation {
        let code: Code
        var slots: [InferredType?]
        var expectedResult: RuntimeType?
        var results: [InferredType?] = []
        /// By slot, what the code wants of the locals that nothing has given a type.
        var wanted: [Int: RuntimeType] = [:]
    }

    let resolver: Resolver
    var facts: [ObjectIdentifier: BodyTypes.Fact] = [:]
    /// Some expressions are gone through again once more is known, so the work is bounded by counting.
    var fuel: Int = 100_000
    /// What the code that was last gone through wants of its parameters.
    private(set) var wantedParameters: [RuntimeType?] = []
    private var activations: [Activation] = []

    init(in resolver: Resolver) { self.resolver = resolver }

    var relations: TypeRelations { TypeRelations(resolver: resolver) }
    var scope: LexicalScope { activations[activations.count - 1].code.scope }

    subscript(slot slot: Int) -> InferredType? {
        get { activations[activations.count - 1].slots[slot] }
        set { activations[activations.count - 1].slots[slot] = newValue }
    }

    func run(_ code: Code) -> BodyTypes {
        let result: InferredType? = visit(code, given: [], expecting: nil)
        return BodyTypes(code, facts: facts, result: result?.type)
    }

    /// A written type. `Self` is the type around it, unless that is a protocol or a library's generic type.
    func written(_ name: TypeName) -> RuntimeType {
        resolver.resolve(name, in: GenericContext(selfType: ownType(in: name.scope)))
    }

    /// The type of `self`.
    func ownType(in scope: LexicalScope) -> RuntimeType? {
        guard let inner = scope.typeScope, let owner = resolver.selfType(in: scope) else { return nil }
        func parameter(_ name: Symbol) -> RuntimeType { .parameter(GenericParameter(name, in: inner)) }
        if owner.isExistential { return parameter(.selfType) }
        guard case .native(let native) = owner else { return resolver.inheritingGenerics(owner, from: scope) }
        return RuntimeType(native, arguments: native.generics.map(parameter))
    }

    /// Goes through a function or a closure, and gives the type of its result.
    func visit(_ code: Code, given parameters: [InferredType?], expecting: RuntimeType?) -> InferredType? {
        let result: RuntimeType? = code.signature.result.map(written)
        var activation = Activation(
            code: code, slots: Array(repeating: nil, count: code.layout.count), expectedResult: result ?? expecting)
        if !activations.isEmpty {
            for capture in code.layout.captures { activation.slots[capture.inner] = self[slot: capture.outer] }
        }
        if let slot = code.layout.selfSlot { activation.slots[slot] = InferredType(ownType(in: code.scope)) }
        var parameters: [InferredType?] = parameters
        if parameters.count == 1, code.parameters.count > 1, let only = parameters[0],
            case .tuple(let parts, _) = only.type
        {
            parameters = parts.map { InferredType($0, isLiteral: only.isLiteral) }
        }
        for (index, (parameter, slot)) in zip(code.parameters, code.layout.parameters).enumerated() {
            let type: RuntimeType? = parameter.type.map(written).map { parameter.isVariadic ? .array($0) : $0 }
            activation.slots[slot] = InferredType(type) ?? (index < parameters.count ? parameters[index] : nil)
        }
        activations.append(activation)
        let isBuilt: Bool = code.signature.builder != nil && !code.hasReturn
        visit(code.body, yieldsResult: !isBuilt)
        let (results, wanted) = (activations[activations.count - 1].results, activations.removeLast().wanted)
        for capture in code.layout.captures where !activations.isEmpty {
            want(wanted[capture.inner], ofSlot: capture.outer)
        }
        wantedParameters = code.layout.parameters.map { wanted[$0] }
        return InferredType(result) ?? (results.isEmpty ? nil : InferredType.joining(results))
    }

    /// In `{ bird in Row(bird: bird) }`, only its use tells the parameter's type.
    func want(_ type: RuntimeType?, ofSlot slot: Int) {
        guard case .declared = type, type?.isConcrete == true, type?.isExistential == false, self[slot: slot] == nil
        else { return }
        activations[activations.count - 1].wanted[slot] = type
    }

    /// An `if` or a `switch` as an expression.
    func type(ofChoice statement: Statement, expecting: RuntimeType?) -> InferredType? {
        let last: Int = activations.count - 1
        let outer = (activations[last].expectedResult, activations[last].results)
        (activations[last].expectedResult, activations[last].results) = (expecting, [])
        defer { (activations[last].expectedResult, activations[last].results) = outer }
        visit(statement, yieldsResult: true)
        return InferredType.joining(activations[last].results)
    }

    func visit(_ block: CodeBlock, yieldsResult: Bool = false) {
        for statement in block.statements {
            visit(statement, yieldsResult: yieldsResult && block.statements.count == 1)
        }
    }

    func visit(_ statement: Statement, yieldsResult: Bool = false) {
        switch statement.kind {
        case .expression(let value) where yieldsResult, .returning(let value?):
            let found: InferredType? = type(of: value, expecting: activations[activations.count - 1].expectedResult)
            activations[activations.count - 1].results.append(found)
        case .expression(let value), .throwing(let value): type(of: value)
        case .declare(let pattern, let name, let initial, _):
            let declared: RuntimeType? = name.map(written).flatMap { $0.isBareCollection ? nil : $0 }
            let found: InferredType? = initial.flatMap { type(of: $0, expecting: declared) }
            // Nothing comes after a declaration to tell its literals another type.
            if let initial, declared == nil, let found, found.isLiteral { expect(found.type, of: initial) }
            bind(pattern, to: InferredType(declared ?? found?.type))
        case .branches(let branches, _):
            for branch in branches {
                visit(branch.conditions)
                visit(branch.body, yieldsResult: yieldsResult)
            }
        case .cases(let subject, let cases, _): visit(cases, for: type(of: subject), yieldsResult: yieldsResult)
        case .guarding(let conditions, let body), .whileLoop(let conditions, let body, _, _):
            visit(conditions)
            visit(body)
        case .forLoop(let pattern, let sequence, let filter, let body, _):
            bind(pattern, to: InferredType(type(of: sequence).flatMap { resolver.memberType("Element", of: $0.type) }))
            if let filter { type(of: filter) }
            visit(body)
        case .doBlock(let body, let catches):
            visit(body)
            visit(catches, for: nil, yieldsResult: false)
        case .breakable(let inner, _): visit(inner)
        case .deferring(let block): visit(block)
        case .returning(nil), .jump: break
        }
    }

    private func visit(_ cases: [Statement.Case], for subject: InferredType?, yieldsResult: Bool) {
        for item in cases {
            for (pattern, filter) in item.alternatives {
                bind(pattern, to: subject)
                if let filter { type(of: filter) }
            }
            visit(item.body, yieldsResult: yieldsResult)
        }
    }

    private func visit(_ conditions: [Statement.Condition]) {
        for condition in conditions {
            switch condition {
            case .test(let test): type(of: test, expecting: resolver.libraryType(.boolType))
            case .match(let pattern, let name, let source, _):
                let declared: RuntimeType? = name.map { .optional(written($0).nonOptional) }
                let found: InferredType? = type(of: source, expecting: declared)
                bind(pattern, to: InferredType(declared) ?? found)
            }
        }
    }

    private func bind(_ pattern: Pattern, to value: InferredType?) {
        switch pattern {
        case .wildcard: break
        case .bind(let slot): self[slot: slot] = value
        case .present(let inner): bind(inner, to: value?.map(\.nonOptional))
        case .cast(let inner, let name): bind(inner, to: InferredType(written(name)))
        case .expression(let expression): type(of: expression)
        case .tuple(let patterns):
            for (index, inner) in patterns.enumerated() {
                bind(
                    inner,
                    to: value?.map {
                        if case .tuple(let parts, _) = $0, parts.count == patterns.count { parts[index] } else { nil }
                    })
            }
        case .enumCase(let name, let patterns):
            let owner: RuntimeType? = value?.type.nonOptional
            let payload: [FunctionParameter] =
                owner.flatMap { resolver.memberTable(of: $0).statics[name]?.enumCase?.parameters } ?? []
            for (index, inner) in patterns.enumerated() {
                let name: TypeName? = payload.count == patterns.count ? payload[index].type : nil
                bind(inner, to: InferredType(name.map { resolver.resolve($0, in: GenericContext(selfType: owner)) }))
            }
        }
    }
}

extension RuntimeType {
    /// `Set` in `let tags: Set = [1]`, whose element its value has to tell.
    fileprivate var isBareCollection: Bool {
        if case .native(let type) = self { !type.generics.isEmpty && !type.isProtocol } else { false }
    }
}
