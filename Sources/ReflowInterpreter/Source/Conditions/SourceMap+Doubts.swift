import SwiftSyntax

/// Finding the `#if` blocks whose outcome is a guess.
extension SourceMap {
    /// Those among a file's or a type's declarations, or with `isDeep`, anywhere in a body.
    func doubts(in node: some SyntaxProtocol, isDeep: Bool) -> [SourceWarning] {
        guard hasConditions else { return [] }
        var found: [SourceWarning] = []
        var waiting: [Syntax] = [Syntax(node)]
        while let next = waiting.popLast() {
            if let block = next.as(IfConfigDeclSyntax.self) {
                if !block.holdsOnlyImports, let doubt = conditions.doubt(about: block) {
                    found.append(SourceWarning(message: doubt, position: position(of: block)))
                }
                if let active = conditions.activeElements(of: block) { waiting.append(Syntax(active)) }
            } else if isDeep || Self.lists.contains(next.kind) {
                waiting += next.children(viewMode: .sourceAccurate).reversed()
            }
        }
        return found
    }

    private static let lists: Set<SyntaxKind> = [
        .codeBlockItemList, .codeBlockItem, .memberBlockItemList, .memberBlockItem,
    ]
}

extension Program {
    /// Those that bear on a body: its own, and those that decide what its file declares.
    func doubts(about source: LazyCode.Source, in map: SourceMap) -> [SourceWarning] {
        guard map.hasConditions, parsedFiles.indices.contains(map.index) else { return [] }
        let nodes: [Syntax] =
            switch source {
            case .body(let items): [Syntax(items)]
            case .items(let items), .script(let items): items.map(Syntax.init)
            case .expression(let node): [Syntax(node)]
            case .arguments, .unparsed, .element: []
            }
        return parsedFiles[map.index].contents.doubts + nodes.flatMap { map.doubts(in: $0, isDeep: true) }
    }
}

extension IfConfigDeclSyntax {
    /// A module that may be missing has no source here, so importing it or not changes nothing.
    fileprivate var holdsOnlyImports: Bool {
        clauses.allSatisfy { clause in
            guard case .statements(let items) = clause.elements else { return clause.elements == nil }
            return items.allSatisfy { $0.item.is(ImportDeclSyntax.self) }
        }
    }
}
