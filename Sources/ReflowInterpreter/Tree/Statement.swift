final class Statement: Sendable {
    enum Kind: Sendable {
        case expression(Expression)
        /// With `staysLoose`, a literal keeps both readings, because the type came from a branch that did not run.
        case declare(Pattern, TypeName?, Expression?, staysLoose: Bool)
        /// An `else` is a last branch with no conditions.
        case branches([Branch], ConditionSite)
        case cases(Expression, [Case], ConditionSite)
        case guarding([Condition], CodeBlock)
        case forLoop(Pattern, Expression, filter: Expression?, CodeBlock, label: Int)
        case whileLoop([Condition], CodeBlock, testsFirst: Bool, label: Int)
        case doBlock(CodeBlock, catches: [Case])
        /// An `if`, `switch` or `do` that a `break` can leave.
        case breakable(Statement, label: Int)
        case returning(Expression?)
        case throwing(Expression)
        case jump(Flow)
        case deferring(CodeBlock)
    }

    enum Condition: Sendable {
        case test(Expression)
        case match(Pattern, TypeName?, Expression, ConditionSite)
    }

    struct Branch: Sendable {
        let conditions: [Condition]
        let body: CodeBlock
    }

    /// A `case` or a `catch`, which runs if any alternative matches.
    struct Case: Sendable {
        let alternatives: [(pattern: Pattern, filter: Expression?)]
        let body: CodeBlock
    }

    let kind: Kind
    let position: SourcePosition
    let loop: FormulaLoop?

    init(_ kind: Kind, at position: SourcePosition) {
        self.kind = kind
        self.position = position
        loop = FormulaLoop(kind)
    }
}
