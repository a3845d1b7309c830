final class CodeBlock: Sendable {
    let statements: [Statement]
    let hasDefer: Bool

    init(_ statements: [Statement]) {
        self.statements = statements
        hasDefer = statements.contains { if case .deferring = $0.kind { true } else { false } }
    }

    var fallsThrough: Bool { if case .jump(.fellThrough) = statements.last?.kind { true } else { false } }

    /// With statements before its own. A lone expression or choice stays its result.
    func following(_ first: [Statement]) -> CodeBlock {
        guard !first.isEmpty else { return self }
        guard statements.count == 1, let only = statements.first else { return CodeBlock(first + statements) }
        let result = Expression(.choice(only), at: only.position)
        return CodeBlock(first + [Statement(.returning(result), at: only.position)])
    }
}
