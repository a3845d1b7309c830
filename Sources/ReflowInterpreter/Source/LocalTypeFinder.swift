import SwiftSyntax

/// Finds the types that a body declares, in its closures and branches too. They all belong to the body's scope.
final class LocalTypeFinder: SyntaxAnyVisitor {
    private let map: SourceMap
    private var found: [DeclSyntax] = []

    private init(map: SourceMap) {
        self.map = map
        super.init(viewMode: .sourceAccurate)
    }

    /// A name that two blocks declare is left out, so that it is unknown rather than wrong.
    static func declarations(in body: CodeBlockItemListSyntax, of map: SourceMap) -> [DeclSyntax] {
        // Walking every body would double the cost of loading.
        var scanner = BracketScanner(Array(map.bytes[body.span.clamped(to: map.bytes.indices)]))
        _ = scanner.skip(to: "}")
        guard scanner.sawDeclaration else { return [] }
        let finder = LocalTypeFinder(map: map)
        finder.walk(body)
        let names: [String?] = finder.found.map { $0.asProtocol((any NamedDeclSyntax).self)?.name.text }
        let counts: [String?: Int] = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        return zip(finder.found, names).filter { counts[$1] == 1 }.map(\.0)
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        guard let list = node.as(CodeBlockItemListSyntax.self) else { return .visitChildren }
        for item in map.conditions.active(list) {
            if let declaration = item.item.as(DeclSyntax.self), !declaration.is(VariableDeclSyntax.self),
                !declaration.is(FunctionDeclSyntax.self)
            {
                found.append(declaration)
            } else {
                walk(item)
            }
        }
        return .skipChildren
    }
}
