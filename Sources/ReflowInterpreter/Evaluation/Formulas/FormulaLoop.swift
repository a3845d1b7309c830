/// The statements of a loop over the nodes of one formula, so that running them counts no references either.
///
/// A step whose formula does not apply runs its statement in the usual way, and the next step goes on from there.
final class FormulaLoop: Sendable {
    enum Step: Sendable {
        case store(Formula.Store)
        case declare(slot: Int, value: Int, type: TypeName.Primitive?)
        /// The ranges are stretches of `steps`.
        case branch(test: Int, taken: Range<Int>, otherwise: Range<Int>)
        case repeating(test: Int, body: Range<Int>, label: Int)
        case other
    }

    let formula: Formula
    let steps: [Step]
    /// One for each step.
    let statements: [Statement]
    /// The steps of the loop's body.
    let body: Range<Int>

    init?(_ kind: Statement.Kind) {
        var draft = Draft()
        let block: CodeBlock
        switch kind {
        case .forLoop(_, _, _, let body, _), .whileLoop(_, let body, _, _): block = body
        default: return nil
        }
        guard let body = draft.add(block), !draft.formula.nodes.isEmpty else { return nil }
        (formula, steps, statements, self.body) = (Formula(draft.formula), draft.steps, draft.statements, body)
    }

    private struct Draft {
        /// Each level of nested loops drafts those inside it again.
        private static let mostSteps: Int = 64

        var formula: FormulaDraft = FormulaDraft()
        var steps: [Step] = []
        var statements: [Statement] = []

        mutating func add(_ block: CodeBlock) -> Range<Int>? {
            guard !block.hasDefer, steps.count + block.statements.count <= Self.mostSteps else { return nil }
            let range = steps.count..<steps.count + block.statements.count
            steps += repeatElement(.other, count: range.count)
            statements += block.statements
            for index in range { steps[index] = step(for: statements[index]) ?? .other }
            return range
        }

        private mutating func step(for statement: Statement) -> Step? {
            formula.refuel()
            switch statement.kind {
            case .expression(let expression): return formula.store(expression.kind).map(Step.store)
            case .declare(.bind(let slot), let type, let initial?, staysLoose: false)
            where type == nil || type?.primitive != nil:
                return formula.add(initial.kind).map { .declare(slot: slot, value: $0, type: type?.primitive) }
            case .branches(let branches, _)
            where branches.count == 1 || branches.count == 2 && branches[1].conditions.isEmpty:
                guard let test = formula.add(branches[0].conditions), let taken = add(branches[0].body),
                    let otherwise = branches.count == 1 ? 0..<0 : add(branches[1].body)
                else { return nil }
                return .branch(test: test, taken: taken, otherwise: otherwise)
            case .whileLoop(let conditions, let body, testsFirst: true, let label):
                guard let test = formula.add(conditions), let body = add(body) else { return nil }
                return .repeating(test: test, body: body, label: label)
            default: return nil
            }
        }
    }
}
