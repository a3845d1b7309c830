/// Telling a closure that makes views from an action, without running it.
extension Interpreter {
    /// Whether it was passed as a view builder, or all of its statements read like one's.
    package func makesViews(_ function: Function) -> Bool {
        if case .view = function.builder { return true }
        guard case .closure(let code, _) = function.body else { return false }
        let leaves: [Expression?] = Self.leaves(of: code.body)
        // Unknown types alone are no sign of views.
        return leaves.allSatisfy { $0.map { mayBeView($0, in: code.scope) } ?? false }
            && leaves.contains { $0.map { mayBeView($0, in: code.scope, unknownCounts: false) } ?? false }
    }

    /// The expression statements in every branch, and nil for a statement that no builder allows.
    private static func leaves(of block: CodeBlock) -> [Expression?] {
        block.statements.flatMap { statement -> [Expression?] in
            switch statement.kind {
            case .expression(let expression): [expression]
            case .branches(let branches, _): branches.flatMap { leaves(of: $0.body) }
            case .cases(_, let cases, _): cases.flatMap { leaves(of: $0.body) }
            case .declare: []
            default: [nil]
            }
        }
    }

    /// A chain of modifiers on a bare name, on a view's initializer, or on a method that gives `some View`.
    private func mayBeView(
        _ expression: Expression, in scope: LexicalScope, isBare: Bool = true, unknownCounts: Bool = true
    )
        -> Bool
    {
        switch expression.kind {
        case .name(let name, _): return isViewType(name, in: scope) ?? unknownCounts || isViewMember(name, in: scope)
        case .local: return isBare
        case .call(let callee, let arguments):
            let mayWrap: Bool = arguments.contains(where: \.isTrailing)
            return mayBeView(callee, in: scope, isBare: false, unknownCounts: unknownCounts || mayWrap)
        case .member(let base, let name):
            if case .local = base.kind { return isViewMember(name, in: scope) || isModifier(name) }
            return mayBeView(base, in: scope, isBare: false, unknownCounts: unknownCounts)
        default: return false
        }
    }

    private func isModifier(_ name: Symbol) -> Bool {
        library.types["View"].map { memberTable(of: .native($0)).nativeMethod(name, isStatic: false) != nil } ?? false
    }

    /// Nil for a type that is not known, which cannot do anything when it is made.
    private func isViewType(_ name: Symbol, in scope: LexicalScope) -> Bool? {
        guard name.isCapitalized else { return false }
        guard let type = resolver.declaredType(named: name, from: scope) ?? library.types[name].map(RuntimeType.native)
        else {
            return program.globals[name] == nil ? nil : false
        }
        return conforms(.type(type), to: "View")
    }

    private func isViewMember(_ name: Symbol, in scope: LexicalScope) -> Bool {
        guard let owner = resolver.selfType(in: scope), let group = memberTable(of: owner).members[name] else {
            return false
        }
        let types: [TypeName?] = group.properties.map(\.declaration.type) + group.functions.map(\.body.signature.result)
        return types.contains { $0?.text.hasSuffix("View") == true || $0?.text.hasSuffix("Content") == true }
    }
}
