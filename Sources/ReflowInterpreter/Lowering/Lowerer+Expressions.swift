import SwiftParser
import SwiftSyntax

extension Lowerer {
    func expression(_ node: ExprSyntax) -> Expression {
        var isChain: Bool = false
        let lowered: Expression = postfix(node, root: nil, isChain: &isChain)
        return isChain ? Expression(.chain(lowered), at: lowered.position) : lowered
    }

    func arguments(_ list: LabeledExprListSyntax) -> [ArgumentExpression] {
        list.map { (argument: LabeledExprSyntax) in
            let passed: InOutExprSyntax? = argument.expression.as(InOutExprSyntax.self)
            return ArgumentExpression(
                label: argument.label?.label, value: expression(passed?.expression ?? argument.expression),
                isInout: passed != nil)
        }
    }

    func implicit(_ name: Symbol, at position: SourcePosition) -> Expression {
        Expression(.constant(.implicit(MemberChain([.member(name)], at: position))), at: position)
    }

    func reference(_ name: String, at position: SourcePosition) -> Expression {
        func make(_ kind: Expression.Kind) -> Expression { Expression(kind, at: position) }
        if let variable = locals.variable(name) {
            mentioned.insert(name)
            switch variable.access {
            case .plain: return make(.local(variable.slot, variable.type))
            case .wrapped, .projected: return make(.member(make(.local(variable.slot, nil)), .wrappedValue))
            case .overloads(let names): return make(.overloads(names.map { reference($0, at: position) }))
            case .computed: return make(.call(make(.local(variable.slot, nil)), []))
            case .accessors(let kinds):
                func accessor(_ kind: String) -> Expression? {
                    kinds.contains(kind) ? reference("\(kind) \(name)", at: position) : nil
                }
                return make(
                    .accessors(
                        LocalAccessors(
                            type: variable.type, storage: make(.local(variable.slot, variable.type)),
                            get: accessor("get"), set: accessor("set"), willSet: accessor("willSet"),
                            didSet: accessor("didSet"))))
            }
        }
        if name.hasPrefix("$"), let index = Int(name.dropFirst()), index < 64 {
            while locals.anonymous.count <= index { locals.anonymous.append(locals.newSlot()) }
            return make(.local(locals.anonymous[index], nil))
        }
        if name.hasPrefix("$") || name.hasPrefix("_"), let variable = locals.variable(String(name.dropFirst())),
            variable.access == .wrapped || variable.access == .projected
        {
            let storage: Expression = make(.local(variable.slot, nil))
            return name.hasPrefix("$") && variable.access == .wrapped
                ? make(.member(storage, .projectedValue)) : storage
        }
        return make(.name(Symbol(name), selfSlot: locals.variable("self")?.slot))
    }

    /// Lowers a run of members, calls and subscripts. `root` stands for the missing base inside a postfix `#if`.
    func postfix(_ node: ExprSyntax, root: Expression?, isChain: inout Bool) -> Expression {
        descending(at: map.position(of: node)) {
            switch node.kind {
            case .memberAccessExpr:
                return member(node.cast(MemberAccessExprSyntax.self), root: root, isChain: &isChain)
            case .functionCallExpr:
                let call: FunctionCallExprSyntax = node.cast(FunctionCallExprSyntax.self)
                let callee: Expression =
                    writtenType(call.calledExpression) ?? postfix(call.calledExpression, root: root, isChain: &isChain)
                let all: [ArgumentExpression] =
                    arguments(call.arguments) + trailing(call.trailingClosure, call.additionalTrailingClosures)
                return Expression(.call(callee, all), at: callee.position)
            case .subscriptCallExpr:
                let call: SubscriptCallExprSyntax = node.cast(SubscriptCallExprSyntax.self)
                let base: Expression = postfix(call.calledExpression, root: root, isChain: &isChain)
                return Expression(
                    .index(
                        base,
                        arguments(call.arguments) + trailing(call.trailingClosure, call.additionalTrailingClosures)),
                    at: map.position(of: call.leftSquare))
            case .optionalChainingExpr:
                let inner: ExprSyntax = node.cast(OptionalChainingExprSyntax.self).expression
                let base: Expression = postfix(inner, root: root, isChain: &isChain)
                isChain = true
                return Expression(.unwrap(base), at: base.position)
            case .forceUnwrapExpr:
                let force: ForceUnwrapExprSyntax = node.cast(ForceUnwrapExprSyntax.self)
                let base: Expression = postfix(force.expression, root: root, isChain: &isChain)
                return Expression(.force(base), at: map.position(of: force.exclamationMark))
            case .postfixIfConfigExpr:
                let block: PostfixIfConfigExprSyntax = node.cast(PostfixIfConfigExprSyntax.self)
                let base: Expression? = block.base.map { postfix($0, root: root, isChain: &isChain) } ?? root
                guard case .postfixExpression(let suffix) = map.conditions.activeElements(of: block.config) else {
                    return base ?? Expression(.constant(.void), at: map.position(of: node))
                }
                return postfix(suffix, root: base, isChain: &isChain)
            default: return primary(node)
            }
        }
    }

    private func member(_ node: MemberAccessExprSyntax, root: Expression?, isChain: inout Bool) -> Expression {
        let name: Symbol = node.declName.baseName.symbol
        let position: SourcePosition = map.position(of: node.declName)
        if let base = node.base, name == .selfValue || name == .initializer || spellsCollectionType(base),
            let type = writtenType(base)
        {
            return name == .selfValue ? type : labelled(Expression(.member(type, name), at: position), node.declName)
        }
        if name == .noneCase || name == .someCase, let base = node.base, base.is(OptionalChainingExprSyntax.self),
            let shape = TypeName.shape(spelled: base, in: scope)
        {
            return Expression(.member(Expression(.type(TypeName(shape, in: scope)), at: position), name), at: position)
        }
        if name == .selfValue, let base = node.base,
            base.is(OptionalChainingExprSyntax.self) || base.is(TupleExprSyntax.self),
            let shape = TypeName.shape(spelled: base, in: scope),
            !base.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "each" })
        {
            return Expression(.type(TypeName(shape, in: scope)), at: position)
        }
        guard let base = node.base.map({ postfix($0, root: root, isChain: &isChain) }) ?? root else {
            return implicit(name, at: position)
        }
        if name == .selfValue { return base }
        return labelled(Expression(.member(base, name), at: position), node.declName)
    }

    private func labelled(_ function: Expression, _ node: DeclReferenceExprSyntax) -> Expression {
        guard let names = node.argumentNames else { return function }
        return Expression(.labelled(function, names.arguments.map(\.name.label)), at: function.position)
    }

    /// In `[Item].empty` the brackets are a type, but in `[Item.first].map` and `[LIMIT].count` they are not.
    private func spellsCollectionType(_ node: ExprSyntax) -> Bool {
        guard node.is(ArrayExprSyntax.self) || node.is(DictionaryExprSyntax.self),
            let shape = TypeName.shape(spelled: node, in: scope)
        else { return false }
        guard let name = TypeName(shape, in: scope).element?.name else { return true }
        return locals.variable(name.text) == nil && program.globals[name] == nil
            && name.text.contains(where: \.isLowercase) || scope.declaresGeneric(name)
    }

    /// `[Int]` or `[String: Int]`, where the parser saw a literal.
    private func writtenType(_ node: ExprSyntax) -> Expression? {
        guard node.is(ArrayExprSyntax.self) || node.is(DictionaryExprSyntax.self) else { return nil }
        let shape: TypeName.Shape =
            TypeName.shape(spelled: node, in: scope)
            ?? .named([node.is(ArrayExprSyntax.self) ? .arrayType : .dictionaryType], arguments: [])
        return Expression(.type(TypeName(shape, in: scope)), at: map.position(of: node))
    }

    private func trailing(
        _ first: ClosureExprSyntax?, _ others: MultipleTrailingClosureElementListSyntax
    ) -> [ArgumentExpression] {
        guard let first else { return [] }
        return [ArgumentExpression(value: closure(first), isTrailing: true)]
            + others.map { ArgumentExpression(label: $0.label.label, value: closure($0.closure), isTrailing: true) }
    }

    private func primary(_ node: ExprSyntax) -> Expression {
        let position: SourcePosition = map.position(of: node)
        func make(_ kind: Expression.Kind) -> Expression { Expression(kind, at: position) }
        switch node.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let node):
            if case .binaryOperator(let text) = node.baseName.tokenKind {
                if text == "..." { return make(.range(nil, nil, isClosed: false)) }
                return make(.constant(.function(Function(.operation(Operator(text))))))
            }
            return labelled(reference(node.baseName.name, at: position), node)
        case .integerLiteralExpr(let node): return make(.constant(Self.integer(node.literal.text)))
        case .floatLiteralExpr(let node):
            return make(.constant(.double(Double(node.literal.text.filter { $0 != "_" }) ?? 0)))
        case .booleanLiteralExpr(let node): return make(.constant(.bool(node.literal.text == "true")))
        case .nilLiteralExpr: return make(.constant(.null))
        case .stringLiteralExpr(let node): return make(string(node))
        case .arrayExpr(let node): return make(.array(node.elements.map { expression($0.expression) }))
        case .dictionaryExpr(let node):
            guard case .elements(let pairs) = node.content else { return make(.dictionary([], [])) }
            return make(.dictionary(pairs.map { expression($0.key) }, pairs.map { expression($0.value) }))
        case .tupleExpr(let node):
            guard let first = node.elements.first else { return make(.constant(.void)) }
            if node.elements.count == 1, !first.expression.is(PackExpansionExprSyntax.self) {
                return expression(first.expression)
            }
            let labels: [Symbol?] = node.elements.map { $0.label?.label }
            let elements: [Expression] = node.elements.map { expression($0.expression) }
            return make(.tuple(elements, labels: labels.allSatisfy { $0 == nil } ? [] : labels))
        case .closureExpr(let node): return closure(node)
        case .keyPathExpr(let node): return make(.keyPath(node.components.compactMap(keyPathStep)))
        case .sequenceExpr(let node): return operators(node)
        case .prefixOperatorExpr(let node): return make(prefix(node))
        case .postfixOperatorExpr(let node):
            let operand: Expression = expression(node.expression)
            if node.operator.text == "..." { return make(.range(operand, nil, isClosed: true)) }
            return make(.unary(Operator(node.operator.text), operand))
        case .tryExpr(let node):
            guard let mark = node.questionOrExclamationMark else { return expression(node.expression) }
            return make(.attempt(expression(node.expression), isForced: mark.text == "!"))
        case .packExpansionExpr(let node):
            let outer: [(slot: Int, pack: Expression)] = packs
            packs = []
            defer { packs = outer }
            let pattern: Expression = expression(node.repetitionPattern)
            return make(.expansion(pattern, packs: packs))
        case .packElementExpr(let node):
            let (pack, slot) = (expression(node.pack), locals.newSlot())
            packs.append((slot, pack))
            return make(.local(slot, nil))
        case .unsafeExpr(let node): return expression(node.expression)
        case .awaitExpr(let node): return awaited(expression(node.expression))
        case .inOutExpr(let node): return expression(node.expression)
        case .consumeExpr(let node): return expression(node.expression)
        case .copyExpr(let node): return expression(node.expression)
        case .ifExpr, .switchExpr: return make(.choice(statement(node, name: nil)))
        case .superExpr: return make(locals.variable("self").map { .superValue($0.slot) } ?? .unsupported("super"))
        case .discardAssignmentExpr: return make(.discard)
        case .typeExpr, .genericSpecializationExpr:
            return make(
                TypeName.shape(spelled: node, in: scope).map { .type(TypeName($0, in: scope)) } ?? .unsupported("type"))
        case .macroExpansionExpr(let node): return make(macro(node, at: position))
        case .regexLiteralExpr(let node):
            // A literal that spans lines has the extended syntax.
            let pattern: String =
                (node.regex.text.contains("\n") || node.openingSlash.trailingTrivia.contains(where: \.isNewline)
                    ? "(?x)" : "") + node.regex.text
            return make(
                .call(
                    make(.name("#regex", selfSlot: nil)), [ArgumentExpression(value: make(.constant(.string(pattern))))]
                ))
        default: return make(.unsupported("'\(map.excerpt(node.span).prefix(40))'"))
        }
    }

    private func prefix(_ node: PrefixOperatorExprSyntax) -> Expression.Kind {
        let symbol: String = node.operator.text
        if symbol == "!" { return .unary(Operator(symbol), condition(node.expression)) }
        if symbol == "-", let digits = node.expression.as(IntegerLiteralExprSyntax.self),
            let number = Int("-" + digits.literal.text)
        {
            return .constant(.number(number, Double(number)))
        }
        let operand: Expression = expression(node.expression)
        if symbol == "..." || symbol == "..<" { return .range(nil, operand, isClosed: symbol == "...") }
        return .unary(Operator(symbol), operand)
    }

    private func macro(_ node: MacroExpansionExprSyntax, at position: SourcePosition) -> Expression.Kind {
        switch node.macroName.text {
        case "file", "filePath", "fileID": return .constant(.string(map.path))
        case "line": return .constant(.int(position.line))
        case "column": return .constant(.int(position.column))
        case "function":
            return .constant(.string(Self.functionName(around: node) ?? signature.spelling ?? scope.qualifiedName))
        case "warning", "keyPath": return .constant(.void)
        case "selector":
            let path: Substring = (node.arguments.first?.expression.trimmedDescription ?? "").prefix {
                $0 != "(" && $0 != " "
            }
            return .constant(.string(String(path.split(separator: ".").last ?? "")))
        case "Predicate":
            let body =
                node.trailingClosure.map { [ArgumentExpression(value: closure($0))] } ?? arguments(node.arguments)
            return .call(Expression(.name("#Predicate", selfSlot: nil), at: position), body)
        case let name:
            let callee: Symbol = ["colorLiteral": "UIColor", "imageLiteral": "UIImage"][name] ?? Symbol("#" + name)
            return .call(Expression(.name(callee, selfSlot: nil), at: position), arguments(node.arguments))
        }
    }

    private static func functionName(around node: some SyntaxProtocol) -> String? {
        node.ancestorOrSelf { ancestor in
            guard let function = ancestor.as(FunctionDeclSyntax.self) else {
                return ancestor.as(PatternBindingSyntax.self).flatMap {
                    $0.accessorBlock == nil ? nil : $0.pattern.trimmedDescription
                }
            }
            return
                "\(function.name.name)(\(function.signature.parameterClause.parameters.map { $0.firstName.text + ":" }.joined()))"
        }
    }

    private func keyPathStep(_ node: KeyPathComponentSyntax) -> Expression.KeyPathStep? {
        if let property = node.component.as(KeyPathPropertyComponentSyntax.self) {
            let name: Symbol = property.declName.baseName.symbol
            return name == .selfValue ? nil : .fixed(.member(name))
        }
        if let index = node.component.as(KeyPathSubscriptComponentSyntax.self) {
            return .index(arguments(index.arguments))
        }
        return .fixed(node.component.trimmedDescription == "!" ? .member(.forceUnwrap) : .optional)
    }

}
