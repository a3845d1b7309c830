import SwiftOperators
import SwiftSyntax

/// Swift's operators and those that a program declares.
struct Operators: Sendable {
    private let declarations: [DeclSyntax]
    private let made: Once<OperatorTable> = Once()

    init(declarations: [DeclSyntax]) { self.declarations = declarations }

    /// Groups a flat run of operators by precedence. One that is not declared groups as Swift's default does.
    func fold(_ sequence: SequenceExprSyntax) -> ExprSyntax { table.foldSingle(sequence) { _ in } }

    func isAssignment(_ symbol: String) -> Bool {
        table.infixOperator(named: symbol)?.precedenceGroup == "AssignmentPrecedence"
    }

    private var table: OperatorTable {
        made.value {
            var table: OperatorTable = .standardOperators
            let items = CodeBlockItemListSyntax(declarations.map { CodeBlockItemSyntax(item: .decl($0)) })
            // Two modules may each declare the same operator.
            table.addSourceFile(SourceFileSyntax(statements: items)) { _ in }
            return table
        }
    }
}
