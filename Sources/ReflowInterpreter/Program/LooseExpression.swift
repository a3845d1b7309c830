import SwiftSyntax

/// Swift from outside any file, such as the argument of a command.
package struct LooseExpression: Sendable {
    package let text: String
    private let map: SourceMap
    private let statements: CodeBlockItemListSyntax

    package init(_ text: String) throws(SyntaxError) {
        let map = SourceMap(SourceFile(path: "", text: text), index: -1)
        let tree: SourceFileSyntax = try LargeStack.run {
            Result { () throws(SyntaxError) in try map.parse(map.bytes) }
        }.get()
        if tree.statements.isEmpty { throw map.error("expected an expression", at: 0) }
        self.text = text
        self.map = map
        statements = tree.statements
    }

    func code(in program: Program, scope: LexicalScope?) -> Code {
        var signature = FunctionSignature()
        signature.isMutating = true
        return Lowerer(map: map, scope: scope ?? LexicalScope(file: map), program: program)
            .lower(.body(statements), signature, at: map.position(of: statements))
    }
}
