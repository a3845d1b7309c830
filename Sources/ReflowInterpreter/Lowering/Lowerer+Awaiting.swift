import SwiftSyntax

/// `await` itself lowers to nothing. The statements around it are marked, so that they note their progress.
extension Lowerer {
    func statements(_ item: CodeBlockItemSyntax) -> [Statement] {
        if let node = item.item.as(VariableDeclSyntax.self), node.modifiers.contains(where: { $0.name.text == "async" })
        {
            return node.bindings.flatMap(childTask)
        }
        let awaitCount: Int = locals.awaitCount
        let made: [Statement] = unmarkedStatements(item)
        return locals.awaitCount == awaitCount ? made : made.map(waiting)
    }

    func awaited<Lowered>(_ operand: Lowered) -> Lowered {
        locals.awaitCount += 1
        return operand
    }

    /// `for await` is a `while let` over the iterator's `next()`.
    func awaitingLoop(_ node: ForStmtSyntax, name: String?) -> Statement {
        let position: SourcePosition = map.position(of: node.sequence)
        func make(_ kind: Statement.Kind) -> Statement { waiting(Statement(kind, at: position)) }
        let sequence: Expression = awaited(expression(node.sequence))
        let (iterator, element) = (locals.newSlot(), locals.newSlot())
        let site: ConditionSite = site(.binding, node.sequence.span, operands: [node.sequence.span])
        let loop: Statement = target(name, isLoop: true) { label in
            let binding: Pattern = pattern(node.pattern, isMutable: false)
            let filter: [Statement.Condition] = node.whereClause.map { [.test(expression($0.condition))] } ?? []
            let round = Statement.Branch(
                conditions: [.match(binding, nil, slot(element, at: position), site)] + filter, body: block(node.body))
            let next: Expression = calling("next", on: slot(iterator, at: position))
            return make(
                .whileLoop(
                    [.match(.present(.bind(element)), nil, next, site)], CodeBlock([make(.branches([round], site))]),
                    testsFirst: true, label: label))
        }
        let start = make(.declare(.bind(iterator), nil, calling("makeAsyncIterator", on: sequence), staysLoose: false))
        return make(.doBlock(CodeBlock([start, loop]), catches: []))
    }

    /// `async let` holds a task, and its name reads that task's value. Leaving the block cancels the task.
    private func childTask(_ binding: PatternBindingSyntax) -> [Statement] {
        guard let initial = binding.initializer?.value else { return [] }
        let position: SourcePosition = map.position(of: binding)
        func declare(_ name: String, type: TypeName? = nil, as value: () -> Expression) -> [Statement] {
            let operation = ArgumentExpression(value: waitingClosure(giving: type, at: position, value))
            let task = Expression(
                .call(Expression(.name("#asyncLet", selfSlot: nil), at: position), [operation]), at: position)
            let index: Int = locals.declare(name, isMutable: false, access: .wrapped)
            let cancelling = Statement(.expression(calling("cancel", on: slot(index, at: position))), at: position)
            return [
                Statement(.declare(.bind(index), nil, task, staysLoose: false), at: position),
                Statement(.deferring(CodeBlock([cancelling])), at: position),
            ]
        }
        let name: String = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.name ?? "async let"
        let type: TypeName? = binding.typeAnnotation.map { TypeName($0.type, in: scope) }
        var statements: [Statement] = declare(name, type: type) { expression(initial) }
        for (index, part) in (binding.pattern.as(TuplePatternSyntax.self)?.elements ?? []).enumerated() {
            statements += declare(part.pattern.trimmedDescription) {
                Expression(.member(reference(name, at: position), Symbol(String(index))), at: position)
            }
        }
        return statements
    }

    private func waitingClosure(giving type: TypeName?, at position: SourcePosition, _ value: () -> Expression)
        -> Expression
    {
        let outer: Locals = locals
        locals = Locals(parent: outer)
        defer { locals = outer }
        var signature = FunctionSignature()
        signature.result = type
        let body = CodeBlock([waiting(Statement(.expression(value()), at: position))])
        return Expression(.closure(finish(signature, body: body, isClosure: true, at: position), []), at: position)
    }

    private func waiting(_ statement: Statement) -> Statement {
        locals.layout.waiting.insert(ObjectIdentifier(statement))
        locals.layout.mayWait = true
        if case .breakable(let inner, _) = statement.kind { _ = waiting(inner) }
        return statement
    }

    private func slot(_ index: Int, at position: SourcePosition) -> Expression {
        Expression(.local(index, nil), at: position)
    }

    private func calling(_ name: Symbol, on base: Expression) -> Expression {
        Expression(.call(Expression(.member(base, name), at: base.position), []), at: base.position)
    }
}
