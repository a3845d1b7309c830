import SwiftSyntax

/// The parser leaves operators in a flat list, which `Operators` groups.
extension Lowerer {
    private indirect enum Grouped {
        case leaf(ExprSyntax)
        /// The operator may also be `=`, `as`, `is` or `? x :`.
        case infix(ExprSyntax, Grouped, Grouped, span: Range<Int>)

        /// A `try` that covers operators to its right.
        case attempt(TryExprSyntax, Grouped)

        var span: Range<Int> {
            switch self {
            case .leaf(let node): node.span
            case .attempt(let node, let inner): node.span.lowerBound..<inner.span.upperBound
            case .infix(_, _, _, let span): span
            }
        }
    }

    func operators(_ node: SequenceExprSyntax) -> Expression {
        guard node.elements.count < 10_000 else { return tooDeep(at: map.position(of: node)) }
        var rest: ArraySlice<ExprSyntax> = Array(node.elements)[...]
        return lower(group(&rest, as: program.operators.fold(node)))
    }

    /// An expression that decides something, so that its value is recorded.
    func condition(_ node: ExprSyntax) -> Expression { flagged(expression(node), span: node.span) }

    private func flagged(_ test: Expression, span: Range<Int>) -> Expression {
        switch test.kind {
        case .comparison, .and, .or, .constant, .flag: return test
        case .unary(let operation, _) where operation.kind == .not: return test
        default: return Expression(.flag(test, site(.flag, span, operands: [span])), at: test.position)
        }
    }

    /// Gives the written elements the shape of their folded copy, whose own nodes have lost their places in the file.
    private func group(_ rest: inout ArraySlice<ExprSyntax>, as folded: ExprSyntax) -> Grouped {
        func next() -> ExprSyntax { rest.popFirst() ?? folded }
        func infix(_ left: ExprSyntax, _ right: ExprSyntax?) -> Grouped {
            let (first, symbol) = (group(&rest, as: left), next())
            let second: Grouped = right.map { group(&rest, as: $0) } ?? .leaf(next())
            return .infix(
                symbol, first, second, span: first.span.lowerBound..<max(first.span.lowerBound, second.span.upperBound))
        }
        switch folded.as(ExprSyntaxEnum.self) {
        case .infixOperatorExpr(let node): return infix(node.leftOperand, node.rightOperand)
        case .ternaryExpr(let node): return infix(node.condition, node.elseExpression)
        case .asExpr(let node): return infix(node.expression, nil)
        case .isExpr(let node): return infix(node.expression, nil)
        case .tryExpr(let node):
            guard let written = rest.first?.as(TryExprSyntax.self) else { return .leaf(next()) }
            rest[rest.startIndex] = written.expression
            return .attempt(written, group(&rest, as: node.expression))
        case .awaitExpr(let node):
            guard let written = rest.first?.as(AwaitExprSyntax.self) else { return .leaf(next()) }
            rest[rest.startIndex] = written.expression
            return awaited(group(&rest, as: node.expression))
        default: return .leaf(next())
        }
    }

    private func lower(_ grouped: Grouped) -> Expression {
        switch grouped {
        case .leaf(let node): return expression(node)
        case .attempt(let node, let inner):
            guard let mark = node.questionOrExclamationMark else { return lower(inner) }
            return Expression(.attempt(lower(inner), isForced: mark.text == "!"), at: map.position(of: node))
        case .infix(let symbol, let left, let right, let span):
            let position: SourcePosition = map.position(of: symbol)
            return descending(at: position) { Expression(infix(symbol, left, right, span: span), at: position) }
        }
    }

    private func infix(_ node: ExprSyntax, _ left: Grouped, _ right: Grouped, span: Range<Int>) -> Expression.Kind {
        func test(_ side: Grouped) -> Expression { flagged(lower(side), span: side.span) }
        if let ternary = node.as(UnresolvedTernaryExprSyntax.self) {
            return .ternary(test(left), expression(ternary.thenExpression), lower(right))
        }
        if case .leaf(let written) = right, let type = written.as(TypeExprSyntax.self)?.type {
            let casts: [String: Expression.Cast] = ["is": .test, "as?": .conditional, "as!": .forced]
            return .cast(lower(left), TypeName(type, in: scope), casts[node.trimmedDescription] ?? .coerce)
        }
        switch node.trimmedDescription {
        case "=": return assignment(left, right, nil)
        case "&&": return .and(test(left), test(right))
        case "||": return .or(test(left), test(right))
        case "??": return .coalesce(lower(left), lower(right))
        case "...": return .range(lower(left), lower(right), isClosed: true)
        case "..<": return .range(lower(left), lower(right), isClosed: false)
        case let text where text.hasSuffix("=") && program.operators.isAssignment(text):
            return assignment(left, right, Operator(String(text.dropLast())))
        case let text:
            let operation = Operator(text)
            guard operation.isComparison else { return .binary(operation, lower(left), lower(right)) }
            let site: ConditionSite = site(.comparison(text), span, operands: [left.span, right.span])
            return .comparison(operation, lower(left), lower(right), site)
        }
    }

    /// In `a?.b = c`, the chain covers the whole assignment.
    private func assignment(_ left: Grouped, _ right: Grouped, _ operation: Operator?) -> Expression.Kind {
        let target: Expression = lower(left)
        guard case .chain(let place) = target.kind else { return .assign(target, lower(right), operation) }
        return .chain(Expression(.assign(place, lower(right), operation), at: target.position))
    }
}
