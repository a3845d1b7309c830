final class CodeBlock: Sendable {
    let statements: [Statement]
    let hasDefer: Bool

    init(_ statements: [Statement]) {
        self.statements = statements
        hasDefer = statements.contains { if case .deferring = $0.kind { true } else { false } }
    }

    var fallsThrough: Bool { if case .jump(.fellThrough) = statements.last?.kind { true } else { false } }
}
