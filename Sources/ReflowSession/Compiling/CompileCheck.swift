import ReflowInterpreter
import ReflowViews
import SwiftOperators
import SwiftSyntax

/// Finds the mistakes that learners make and that the interpreter forgives. It is no type checker: it speaks only where
/// the file's own syntax shows that Swift would refuse it.
final class CompileCheck: SyntaxVisitor {
    static let assignments: Set<String> = ["=", "+=", "-=", "*=", "/="]

    private(set) var mistakes: [(offset: Int, message: String)] = []
    /// The file's own functions, operators and types, which may take what the built-ins of those names do not.
    let ownNames: Set<String>

    init(_ tree: SourceFileSyntax) {
        ownNames = Set(
            tree.tokens(viewMode: .sourceAccurate).filter { token in
                token.parent?.asProtocol((any NamedDeclSyntax).self)?.name.id == token.id
            }.map(\.text))
        super.init(viewMode: .sourceAccurate)
        walk(OperatorTable.standardOperators.foldAll(tree) { _ in })
    }

    func refuse(_ node: some SyntaxProtocol, _ message: String) { mistakes.append((node.offsets.lowerBound, message)) }

    override func visitPost(_ call: FunctionCallExprSyntax) {
        let name = call.calleeName
        guard !ownNames.contains(name) else { return }
        checkArguments(of: call, named: name)
        checkContent(of: call, named: name)
        if name == "toggle", let target = call.calledExpression.as(MemberAccessExprSyntax.self)?.base {
            checkWriting(to: target)
        }
    }

    override func visitPost(_ infix: InfixOperatorExprSyntax) { checkOperands(of: infix) }

    override func visitPost(_ choice: TernaryExprSyntax) {
        checkCondition(choice.condition)
        checkBranches(of: choice)
    }

    override func visitPost(_ condition: ConditionElementSyntax) {
        if case .expression(let expression) = condition.condition { checkCondition(expression) }
    }

    override func visitPost(_ variable: VariableDeclSyntax) {
        let wrapper = variable.attributes.first?.as(AttributeSyntax.self)?.attributeName.trimmedDescription ?? ""
        if variable.bindingSpecifier.text == "let", Vocabulary.swiftUI.wrapperNames.contains(wrapper) {
            refuse(variable, "@\(wrapper) needs `var`, not `let`")
        }
        for binding in variable.bindings {
            guard let type = binding.typeAnnotation?.type else { continue }
            if let wanted = EvidentType(written: type), let value = binding.initializer?.value {
                require(wanted, of: value)
            }
            var statements: CodeBlockItemListSyntax?
            if case .getter(let getter) = binding.accessorBlock?.accessors { statements = getter }
            checkResult(type, of: binding.pattern.trimmedDescription, statements, attributes: variable.attributes)
        }
    }

    override func visitPost(_ function: FunctionDeclSyntax) {
        guard let type = function.signature.returnClause?.type else { return }
        checkResult(type, of: function.name.text, function.body?.statements, attributes: function.attributes)
    }

    override func visitPost(_ block: MemberBlockSyntax) {
        checkRedeclarations(among: block.members.compactMap { $0.decl.as(VariableDeclSyntax.self) })
    }

    override func visitPost(_ items: CodeBlockItemListSyntax) {
        checkRedeclarations(among: items.compactMap { $0.item.as(VariableDeclSyntax.self) })
    }

    private func checkRedeclarations(among variables: [VariableDeclSyntax]) {
        var names: Set<String> = []
        for variable in variables
        where !variable.modifiers.contains(where: { ["static", "class"].contains($0.name.text) }) {
            for name in variable.bindings.compactMap({ $0.pattern.as(IdentifierPatternSyntax.self)?.identifier })
            where !names.insert(name.text).inserted {
                refuse(name, "`\(name.text)` is declared twice")
            }
        }
    }
}

extension Project {
    /// What Swift would refuse in one file although it runs here, from the top down.
    package func compileErrors(in file: String) -> [Warning] {
        guard let text = text(ofFile: file) else { return [] }
        let lines = LineTable(text)
        let mistakes = LargeStack.run { CompileCheck(ParsedSource(file: file, text: text).tree).mistakes }
        return mistakes.sorted { $0.offset < $1.offset }.map { offset, message in
            let (line, column) = lines.place(of: offset)
            return Warning(
                .invalidValue, "this does not compile: " + message, at: Location(file: file, line: line, column: column)
            )
        }
    }
}
