import SwiftSyntax

/// What a name in an expression stands for, where one file's syntax leaves no doubt.
enum WrittenVariable {
    case local(VariableDeclSyntax, PatternBindingSyntax)
    case member(VariableDeclSyntax, PatternBindingSyntax)
    case parameter(TypeSyntax)
    /// The parameter of a `GeometryReader`'s closure.
    case proxy

    /// For `name` and `self.name`.
    init?(_ expression: ExprSyntax) {
        let access = expression.as(MemberAccessExprSyntax.self)
        let isOfSelf = access?.base?.trimmedDescription == "self"
        guard let name = (isOfSelf ? access?.declName : expression.as(DeclReferenceExprSyntax.self))?.baseName.text
        else { return nil }
        for scope in expression.enclosing where !isOfSelf || scope.is(MemberBlockSyntax.self) {
            guard let meaning = Self.meaning(of: name, in: scope, at: expression.position) else { continue }
            guard let meaning else { return nil }
            self = meaning
            return
        }
        return nil
    }

    /// Nil where the scope does not bind the name, and `.some(nil)` where it may bind it to something else.
    private static func meaning(of name: String, in scope: Syntax, at use: AbsolutePosition) -> Self?? {
        func binds(_ node: some SyntaxProtocol) -> Bool {
            node.tokens(viewMode: .sourceAccurate).contains {
                $0.text == name && $0.parent?.is(IdentifierPatternSyntax.self) == true
            }
        }
        func binding(in variable: VariableDeclSyntax) -> PatternBindingSyntax? {
            variable.bindings.first { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.text == name }
        }
        func parameter(among list: FunctionParameterListSyntax) -> Self?? {
            guard let found = list.first(where: { ($0.secondName ?? $0.firstName).text == name }) else { return nil }
            return .some(found.ellipsis == nil && found.attributes.isEmpty ? .parameter(found.type) : nil)
        }
        switch scope.as(SyntaxEnum.self) {
        case .codeBlockItemList(let items):
            for item in items.reversed() where item.endPosition <= use {
                if let variable = item.item.as(VariableDeclSyntax.self) {
                    if let own = binding(in: variable) { return .local(variable, own) }
                    if variable.bindings.contains(where: { binds($0.pattern) }) { return .some(nil) }
                } else if item.item.is(GuardStmtSyntax.self) || item.item.is(IfConfigDeclSyntax.self), binds(item) {
                    return .some(nil)
                }
            }
        case .memberBlock(let block):
            for variable in block.members.compactMap({ $0.decl.as(VariableDeclSyntax.self) })
            where variable.modifiers.allSatisfy({ $0.name.text != "static" }) {
                if let own = binding(in: variable) { return .member(variable, own) }
            }
            return .some(nil)
        case .closureExpr(let closure):
            guard closure.signature?.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == name }) == true
            else { return nil }
            let isReader = closure.parent?.as(FunctionCallExprSyntax.self)?.calleeName == "GeometryReader"
            return .some(isReader && closure.signature?.capture == nil ? .proxy : nil)
        case .functionDecl(let function): return parameter(among: function.signature.parameterClause.parameters)
        case .initializerDecl(let function): return parameter(among: function.signature.parameterClause.parameters)
        case .subscriptDecl(let function): return parameter(among: function.parameterClause.parameters)
        case .forStmt(let loop) where binds(loop.pattern): return .some(nil)
        case .switchCase(let branch) where binds(branch.label): return .some(nil)
        case .catchClause: return .some(nil)
        default:
            let conditions =
                scope.as(IfExprSyntax.self)?.conditions ?? scope.as(WhileStmtSyntax.self)?.conditions
                ?? scope.as(GuardStmtSyntax.self)?.conditions
            if conditions?.contains(where: { $0.endPosition <= use && binds($0) }) == true { return .some(nil) }
        }
        return nil
    }
}
