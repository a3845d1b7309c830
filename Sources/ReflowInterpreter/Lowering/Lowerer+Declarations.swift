import SwiftSyntax

extension Lowerer {
    func variables(_ node: VariableDeclSyntax) -> [Statement] {
        node.bindings.map { (binding: PatternBindingSyntax) in
            let position: SourcePosition = map.position(of: binding)
            let initial: ExprSyntax? = binding.initializer?.value
            let written: TypeSyntax? =
                binding.typeAnnotation?.type ?? (initial == nil ? node.bindings.last?.typeAnnotation?.type : nil)
            let type: TypeName? =
                written.map { TypeName($0, in: scope) } ?? initial.flatMap { TypeName(inferredFrom: $0, in: scope) }
            var value: Expression? = initial.map(expression)
            if node.modifiers.has("lazy"), let given = value, !given.isPure {
                value = Expression(.doubtful(given, "a lazy local variable is evaluated at once here"), at: position)
            } else if node.modifiers.has("weak"), initial?.trimmedDescription != "self" {
                let given: Expression = value ?? Expression(.constant(.null), at: position)
                value = Expression(
                    .doubtful(given, "objects are never freed here, so a weak variable stays set"), at: position)
            }
            let isMutable: Bool = node.bindingSpecifier.text == "var" || initial == nil
            guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.name else {
                let pattern: Pattern = locals.freshNames { self.pattern(binding.pattern, isMutable: isMutable) }
                return Statement(.declare(pattern, type, value, staysLoose: false), at: position)
            }
            if let attribute = node.attributes.custom, !attribute.name.hasSuffix("Builder") {
                let wrapper: Expression = wrap(value, type: type, in: attribute, at: position)
                let slot: Int = locals.declare(name, isMutable: true, access: .wrapped)
                return Statement(.declare(.bind(slot), nil, wrapper, staysLoose: false), at: position)
            }
            if case .accessors(let list) = binding.accessorBlock?.accessors {
                return variable(name, type: type, value: value, accessors: list, at: position)
            }
            let slot: Int = locals.declare(name, type: type, isMutable: isMutable)
            return Statement(
                .declare(.bind(slot), type, value, staysLoose: value.map(Self.hidesItsType) ?? false), at: position)
        }
    }

    /// Each accessor becomes a closure in a local of its own. Inside an observer, the variable is plain.
    private func variable(
        _ name: String, type: TypeName?, value: Expression?, accessors: AccessorDeclListSyntax,
        at position: SourcePosition
    ) -> Statement {
        let slot: Int = locals.declare(name, type: type, isMutable: true)
        var statements: [Statement] = [Statement(.declare(.bind(slot), type, value, staysLoose: false), at: position)]
        var kinds: [String] = []
        for accessor in accessors {
            guard let body = accessor.body?.statements, case let kind = accessor.accessorSpecifier.text else {
                continue
            }
            let parameter: String = accessor.parameters?.name.name ?? (kind == "didSet" ? "oldValue" : "newValue")
            var signature = FunctionSignature(
                parameters: kind == "get" ? [] : [FunctionParameter(name: parameter, type: type)])
            if kind == "get" { signature.result = type }
            let closure = Expression(
                .closure(nestedCode(signature, body, isClosure: true, at: position), []), at: position)
            let holder: Int = locals.declare("\(kind) \(name)", isMutable: false)
            statements.append(Statement(.declare(.bind(holder), nil, closure, staysLoose: false), at: position))
            kinds.append(kind)
        }
        locals.setAccess(of: name, to: .accessors(kinds))
        return Statement(.doBlock(CodeBlock(statements), catches: []), at: position)
    }

    /// Gives local functions of one name each a name of its own, and declares the shared one.
    func separating(_ functions: [LocalFunction?]) -> [LocalFunction?] {
        var functions: [LocalFunction?] = functions
        let places: [String?: [Int]] = Dictionary(grouping: functions.indices) { functions[$0]?.name }
        for case (let name?, let indices) in places.sorted(by: { $0.value[0] < $1.value[0] }) where indices.count > 1 {
            let names: [String] = indices.map { "\(name) \($0)" }
            for (index, own) in zip(indices, names) { functions[index]?.name = own }
            locals.declare(name, isMutable: false, access: .overloads(names))
        }
        return functions
    }

    /// Puts each parameter that has a property wrapper in one, as if the body began by declaring it so.
    func wrappers(of parameters: [FunctionParameter], at position: SourcePosition) -> [Statement] {
        parameters.compactMap { parameter in
            guard let attribute = parameter.attribute,
                case .type(let type) = program.index.entry(named: Symbol(attribute.name), from: scope),
                type.attributes.contains("propertyWrapper")
            else { return nil }
            let wrapper = wrap(
                reference(parameter.name, at: position), type: parameter.type, in: attribute, at: position)
            let slot: Int = locals.declare(parameter.name, isMutable: true, access: .wrapped)
            return Statement(.declare(.bind(slot), nil, wrapper, staysLoose: false), at: position)
        }
    }

    /// Lowers a block with local functions. Each is made where it stands, or earlier if a statement needs it.
    func statements(_ items: [CodeBlockItemSyntax], hoisting functions: [LocalFunction?]) -> [Statement] {
        var result: [Statement] = []
        var pending: [String: LocalFunction] = [:]
        var uses: [String: Set<String>] = [:]
        let outerMentions: Set<String> = mentioned
        var allMentions: Set<String> = []
        for case let function? in functions {
            let slot: Int = locals.declare(
                function.name, isMutable: true, access: function.isGetter ? .computed : .plain)
            result.append(Statement(.declare(.bind(slot), nil, nil, staysLoose: false), at: function.position))
            pending[function.name] = function
        }
        func noting(_ work: () -> [Statement]) -> (statements: [Statement], names: Set<String>) {
            mentioned = []
            let statements: [Statement] = work()
            allMentions.formUnion(mentioned)
            return (statements, mentioned)
        }
        func make(_ name: String) {
            guard let function = pending.removeValue(forKey: name) else { return }
            let (statements, names): ([Statement], Set<String>) = noting { self.make(function) }
            result += statements
            uses[name] = names
        }
        func need(_ names: Set<String>) {
            for name in names.sorted() {
                make(name)
                if let used = uses.removeValue(forKey: name) { need(used) }
            }
        }
        for (item, function) in zip(items, functions) {
            if let function {
                make(function.name)
                continue
            }
            let (statements, names): ([Statement], Set<String>) = noting { self.statements(item) }
            need(names)
            result += statements
        }
        mentioned = outerMentions.union(allMentions)
        return result
    }

    private func make(_ function: LocalFunction) -> [Statement] {
        guard let slot = locals.slotInBlock(function.name) else { return [] }
        let (position, outer) = (function.position, scope)
        scope = function.scope
        defer { scope = outer }
        let code: Code = nestedCode(function.signature, function.body, isClosure: false, at: position)
        let assignment: Expression.Kind = .assign(
            Expression(.local(slot, nil), at: position), Expression(.closure(code, []), at: position), nil)
        return [
            Statement(.declare(.wildcard, nil, Expression(assignment, at: position), staysLoose: false), at: position)
        ]
    }

    private func wrap(
        _ value: Expression?, type: TypeName?, in attribute: AttributeSyntax, at position: SourcePosition
    ) -> Expression {
        var all: [ArgumentExpression] = []
        if let value = value ?? (type?.isOptional == true ? Expression(.constant(.null), at: position) : nil) {
            let typed: Expression = type.map { Expression(.cast(value, $0, .coerce), at: position) } ?? value
            all.append(ArgumentExpression(label: .wrappedValue, value: typed))
        }
        if case .argumentList(let list) = attribute.arguments { all += arguments(list) }
        let wrapper = Expression(.type(TypeName(attribute.attributeName, in: scope)), at: position)
        return Expression(.call(wrapper, all), at: position)
    }

    /// In `let width = measured ?? 0`, the literal's type is that of the side that was not taken.
    private static func hidesItsType(_ value: Expression) -> Bool {
        switch value.kind {
        case .ternary(_, let first, let second): !(isLiteral(first) && isLiteral(second))
        case .coalesce, .choice, .call: true
        case .binary(_, let left, let right): hidesItsType(left) || hidesItsType(right)
        default: false
        }
    }

    private static func isLiteral(_ value: Expression) -> Bool {
        if case .constant = value.kind { true } else { false }
    }
}
