import SwiftSyntax

extension Lowerer {
    func block(_ node: CodeBlockSyntax) -> CodeBlock { block(map.conditions.active(node.statements)) }

    func block(_ items: [CodeBlockItemSyntax]) -> CodeBlock {
        locals.inBlock {
            let functions: [LocalFunction?] = items.map { LocalFunction($0, in: scope, map: map) }
            return CodeBlock(
                functions.allSatisfy { $0 == nil }
                    ? items.flatMap(statements) : statements(items, hoisting: separating(functions)))
        }
    }

    func unmarkedStatements(_ item: CodeBlockItemSyntax) -> [Statement] {
        switch item.item {
        case .decl(let node): return node.as(VariableDeclSyntax.self).map(variables) ?? []
        case .expr(let node): return [statement(node, name: nil)]
        case .stmt(let node): return [statement(node, name: nil)]
        @unknown default: return []
        }
    }

    func statement(_ node: ExprSyntax, name: String?) -> Statement {
        let position: SourcePosition = map.position(of: node)
        if let choice = node.as(IfExprSyntax.self) { return Statement(branches(choice), at: position) }
        guard let choice = node.as(SwitchExprSyntax.self) else {
            return Statement(.expression(expression(node)), at: position)
        }
        return Statement(cases(choice), at: position)
    }

    private func statement(_ node: StmtSyntax, name: String?) -> Statement {
        let position: SourcePosition = map.position(of: node)
        func make(_ kind: Statement.Kind) -> Statement { Statement(kind, at: position) }
        switch node.as(StmtSyntaxEnum.self) {
        case .expressionStmt(let node): return statement(node.expression, name: name)
        case .returnStmt(let node):
            locals.hasReturn = true
            return make(.returning(node.expression.map(expression)))
        case .yieldStmt(let node):
            // `_read` is run as a getter, and `_modify` as a setter.
            guard case .single(let yielded) = node.yieldedExpressions else {
                return make(.expression(Expression(.unsupported("this yield"), at: position)))
            }
            guard yielded.is(InOutExprSyntax.self) else { return make(.returning(expression(yielded))) }
            return make(
                .expression(
                    Expression(.assign(expression(yielded), reference("newValue", at: position), nil), at: position)))
        case .throwStmt(let node): return make(.throwing(expression(node.expression)))
        case .guardStmt(let node):
            let otherwise: CodeBlock = block(node.body)
            return make(.guarding(conditions(node.conditions), otherwise))
        case .forStmt(let node) where node.awaitKeyword != nil: return awaitingLoop(node, name: name)
        case .forStmt(let node):
            let sequence: Expression = expression(node.sequence)
            return target(name, isLoop: true) { (label: Int) in
                let pattern: Pattern = pattern(node.pattern, isMutable: false)
                let filter: Expression? = node.whereClause.map { expression($0.condition) }
                return make(.forLoop(pattern, sequence, filter: filter, block(node.body), label: label))
            }
        case .whileStmt(let node):
            return target(name, isLoop: true) {
                make(.whileLoop(conditions(node.conditions), block(node.body), testsFirst: true, label: $0))
            }
        case .repeatStmt(let node):
            return target(name, isLoop: true) {
                make(.whileLoop([.test(expression(node.condition))], block(node.body), testsFirst: false, label: $0))
            }
        case .doStmt(let node): return make(.doBlock(block(node.body), catches: node.catchClauses.map(catchClause)))
        case .deferStmt(let node): return make(.deferring(block(node.body)))
        case .labeledStmt(let node):
            if [.forStmt, .whileStmt, .repeatStmt].contains(node.statement.kind) {
                return statement(node.statement, name: node.label.name)
            }
            return target(node.label.name, isLoop: false) {
                make(.breakable(statement(node.statement, name: nil), label: $0))
            }
        case .breakStmt(let node):
            let found: Int? = locals.targets.last {
                node.label == nil ? $0.isLoop || $0.name == nil : $0.name == node.label?.name
            }?.label
            return make(.jump(.broke(found ?? Flow.switchLabel)))
        case .continueStmt(let node):
            let found: Int? = locals.targets.last { node.label == nil ? $0.isLoop : $0.name == node.label?.name }?.label
            return make(.jump(.continued(found ?? Flow.switchLabel)))
        case .fallThroughStmt: return make(.jump(.fellThrough))
        default: return make(.expression(Expression(.unsupported("this statement"), at: position)))
        }
    }

    func target(_ name: String?, isLoop: Bool, _ make: (Int) -> Statement) -> Statement {
        labelCount += 1
        let label: Int = labelCount
        locals.targets.append((name, label, isLoop))
        defer { locals.targets.removeLast() }
        return locals.inBlock { make(label) }
    }

    private func branches(_ node: IfExprSyntax) -> Statement.Kind {
        var branches: [Statement.Branch] = []
        var lines: [ClosedRange<Int>] = []
        var next: IfExprSyntax? = node
        while let current = next {
            branches.append(
                locals.inBlock {
                    Statement.Branch(conditions: conditions(current.conditions), body: block(current.body))
                })
            lines.append(map.lines(of: current.body))
            next = current.elseBody?.as(IfExprSyntax.self)
            if let otherwise = current.elseBody?.as(CodeBlockSyntax.self) {
                branches.append(Statement.Branch(conditions: [], body: block(otherwise)))
                lines.append(map.lines(of: otherwise))
            }
        }
        return .branches(branches, site(.choice, node.conditions.span, branches: lines))
    }

    private func cases(_ node: SwitchExprSyntax) -> Statement.Kind {
        let subject: Expression = expression(node.subject)
        let active: [SwitchCaseSyntax] = map.conditions.active(node.cases)
        locals.targets.append((nil, Flow.switchLabel, false))
        defer { locals.targets.removeLast() }
        let cases: [Statement.Case] = active.map { (item: SwitchCaseSyntax) in
            locals.inBlock {
                let alternatives: [(pattern: Pattern, filter: Expression?)] =
                    item.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map {
                        (pattern($0.pattern, isMutable: false), $0.whereClause.map { expression($0.condition) })
                    } ?? [(.wildcard, nil)]
                return Statement.Case(
                    alternatives: alternatives, body: block(map.conditions.active(item.statements)))
            }
        }
        let span: Range<Int> = node.subject.span
        return .cases(
            subject, cases, site(.subject, span, operands: [span], branches: active.map { map.lines(of: $0) }))
    }

    private func catchClause(_ node: CatchClauseSyntax) -> Statement.Case {
        locals.inBlock {
            func error() -> Pattern { .bind(locals.declare("error", isMutable: false)) }
            let alternatives: [(pattern: Pattern, filter: Expression?)] = node.catchItems.map { item in
                (
                    item.pattern.map { pattern($0, isMutable: false) } ?? error(),
                    item.whereClause.map { expression($0.condition) }
                )
            }
            return Statement.Case(
                alternatives: alternatives.isEmpty ? [(error(), nil)] : alternatives, body: block(node.body))
        }
    }

    private func conditions(_ list: ConditionElementListSyntax) -> [Statement.Condition] {
        list.map { (element: ConditionElementSyntax) -> Statement.Condition in
            let position: SourcePosition = map.position(of: element)
            switch element.condition {
            case .expression(let node): return .test(condition(node))
            case .availability(let node):
                return .test(Expression(.constant(.bool(map.conditions.holds(node))), at: position))
            case .matchingPattern(let node):
                let value: Expression = expression(node.initializer.value)
                let site: ConditionSite = site(.binding, node.span, operands: [node.initializer.value.span])
                return .match(locals.freshNames { pattern(node.pattern, isMutable: false) }, nil, value, site)
            case .optionalBinding(let node):
                let name: String = node.pattern.as(IdentifierPatternSyntax.self)?.identifier.name ?? "self"
                let value: Expression = node.initializer.map { expression($0.value) } ?? reference(name, at: position)
                let type: TypeName? = node.typeAnnotation.map { TypeName($0.type, in: scope) }
                let bound: Pattern = locals.freshNames {
                    pattern(node.pattern, isMutable: node.bindingSpecifier.text == "var")
                }
                let operand: Range<Int> = node.initializer?.value.span ?? node.pattern.span
                return .match(.present(bound), type, value, site(.binding, node.span, operands: [operand]))
            @unknown default: return .test(Expression(.unsupported("this condition"), at: position))
            }
        }
    }
}
