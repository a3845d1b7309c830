import ReflowViews
import SwiftSyntax

/// What a view builder refuses, and what needs one.
extension CompileCheck {
    private static let containers: Set<String> = [
        "HStack", "VStack", "ZStack", "LazyHStack", "LazyVStack", "LazyHGrid", "LazyVGrid", "Grid", "GridRow", "Group",
        "ScrollView", "List", "Form", "NavigationStack", "ViewThatFits", "GeometryReader", "ForEach",
    ]
    private static let views: Set<String> = Set(Vocabulary.swiftUI.viewNames)

    func checkContent(of call: FunctionCallExprSyntax, named name: String) {
        guard Self.containers.contains(name), call.calledExpression.is(DeclReferenceExprSyntax.self),
            let closure = call.trailingClosure
        else { return }
        checkBuilder(closure.statements)
        guard name == "GeometryReader" || name == "ForEach" else { return }
        if closure.signature == nil, !closure.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "$0" }) {
            refuse(closure, "the closure of \(name) takes a parameter. Begin it with `_ in`")
        }
        guard name == "ForEach", call.arguments.count == 1, let data = call.arguments.first?.expression else { return }
        let first = data.as(ArrayExprSyntax.self)?.elements.first.flatMap { EvidentType.of($0.expression) }
        if first != nil || data.as(InfixOperatorExprSyntax.self)?.operator.trimmedDescription == "..." {
            refuse(data, #"these elements are not Identifiable. Add `id: \.self`"#)
        }
    }

    /// For a property or a function, with the statements of its body.
    func checkResult(
        _ type: TypeSyntax, of name: String, _ statements: CodeBlockItemListSyntax?, attributes: AttributeListSyntax
    ) {
        if type.trimmedDescription == "View", !ownNames.contains("View"), statements != nil {
            refuse(type, "View is a protocol. Write `some View`")
        }
        guard type.trimmedDescription == "some View", let statements else { return }
        if name == "body" || attributes.contains(where: { $0.trimmedDescription == "@ViewBuilder" }) {
            return checkBuilder(statements)
        }
        // Any other protocol may lend its requirement a builder.
        let owner = type.enclosing.lazy.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }.first
        guard attributes.isEmpty, owner?.inheritanceClause?.inheritedTypes.trimmedDescription == "View",
            !Self.returns(statements), !statements.contains(where: { $0.item.is(IfConfigDeclSyntax.self) })
        else { return }
        var needsBuilder = statements.count > 1
        if let choice = statements.first.flatMap(Self.choice) {
            let other = choice.elseBody?.as(CodeBlockSyntax.self)?.statements.last?.item.as(ExprSyntax.self)
            let first = choice.body.statements.last?.item.as(ExprSyntax.self)
            needsBuilder = needsBuilder || choice.elseBody == nil || differingViews(first, other) != nil
        }
        if needsBuilder { refuse(type, "`\(name)` is not one expression of one type. Mark it `@ViewBuilder`") }
    }

    func checkBranches(of choice: TernaryExprSyntax) {
        // Where a type is asked for, it may be one that both sides fit.
        let binding = choice.parent?.parent?.as(PatternBindingSyntax.self)
        let isErased = choice.parent?.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName == "AnyLayout"
        let isStatement =
            choice.parent?.is(CodeBlockItemSyntax.self) == true
            && !choice.root.tokens(viewMode: .sourceAccurate).contains { $0.text == "any" }
        guard binding != nil && binding?.typeAnnotation == nil || isErased || isStatement,
            let (first, second) = differingViews(choice.thenExpression, choice.elseExpression)
        else { return }
        let remedy = first.hasSuffix("Layout") ? "Wrap each in AnyLayout(…)" : "Use `if` and `else`"
        refuse(choice, "the sides of `? :` are of two types, \(first) and \(second). " + remedy)
    }

    /// A `return` turns the builder off.
    private func checkBuilder(_ statements: CodeBlockItemListSyntax) {
        if !Self.returns(statements) { checkViews(statements) }
    }

    private func checkViews(_ statements: CodeBlockItemListSyntax) {
        for statement in statements {
            let item = statement.item
            let symbol = item.as(InfixOperatorExprSyntax.self)?.operator.trimmedDescription ?? ""
            if item.is(ForStmtSyntax.self) || item.is(WhileStmtSyntax.self) {
                refuse(item, "a loop cannot stand among views. Use ForEach")
            } else if Self.assignments.contains(symbol) {
                refuse(item, "an assignment cannot stand among views. Work the value out in one `let`")
            } else if item.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription == "print" {
                refuse(item, "`print` is not a view. Write `let _ = print(…)`")
            }
            var choice = Self.choice(in: statement)
            while let branch = choice {
                checkViews(branch.body.statements)
                if let last = branch.elseBody?.as(CodeBlockSyntax.self) { checkViews(last.statements) }
                choice = branch.elseBody?.as(IfExprSyntax.self)
            }
        }
    }

    /// The built-in views that two chains of built-in modifiers start from, unless those are the same.
    private func differingViews(_ first: ExprSyntax?, _ second: ExprSyntax?) -> (String, String)? {
        let names = [first, second].compactMap { expression -> String? in
            guard let chain = expression.map(ViewChain.init(around:)),
                chain.modifiers.allSatisfy({ Vocabulary.knownModifiers.contains($0.name) })
            else { return nil }
            let isColor = chain.whole.firstToken(viewMode: .sourceAccurate)?.text == "Color"
            let name = isColor ? "Color" : chain.base.name
            return Self.views.contains(name) && !ownNames.contains(name) ? name : nil
        }
        return names.count == 2 && names[0] != names[1] ? (names[0], names[1]) : nil
    }

    private static func choice(in statement: CodeBlockItemSyntax) -> IfExprSyntax? {
        statement.item.as(ExpressionStmtSyntax.self)?.expression.as(IfExprSyntax.self)
            ?? statement.item.as(IfExprSyntax.self)
    }

    /// Whether they have a `return` of their own, and not that of a closure or a function among them.
    private static func returns(_ statements: CodeBlockItemListSyntax) -> Bool {
        statements.tokens(viewMode: .sourceAccurate).contains { token in
            token.tokenKind == .keyword(.return)
                && !token.enclosing.prefix { $0.id != statements.id }.contains {
                    $0.is(ClosureExprSyntax.self) || $0.is(FunctionDeclSyntax.self) || $0.is(AccessorBlockSyntax.self)
                }
        }
    }
}
