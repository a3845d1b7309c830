import SwiftSyntax

extension Indexer {
    /// The family and the timeline of a `#Preview(as:)`, as properties.
    func widgetMembers(of macro: some FreestandingMacroExpansionSyntax, in scope: LexicalScope) -> Members {
        guard let family = macro.arguments.first(where: { $0.label?.text == "as" })?.expression else {
            return Members()
        }
        let position: SourcePosition = map.position(of: macro)
        var getters: [(Symbol, LazyCode)] = [
            (Preview.familyName, LazyCode(.expression(family), in: scope, at: position))
        ]
        if let timeline = macro.closure(labelled: "timeline") {
            var signature = FunctionSignature()
            signature.builder = TypeName(path: [.viewBuilder], in: scope)
            getters.append(
                (Preview.timelineName, LazyCode(source(of: timeline.statements), signature, in: scope, at: position)))
        }
        return Members(
            variables: getters.map { name, getter in
                var storage = VariableDeclaration.Storage()
                storage.getter = getter
                return VariableDeclaration(name, type: nil, storage, in: scope, at: position)
            })
    }
}

extension FreestandingMacroExpansionSyntax {
    func closure(labelled label: String) -> ClosureExprSyntax? {
        additionalTrailingClosures.first { $0.label.text == label }?.closure
            ?? arguments.first { $0.label?.text == label }?.expression.as(ClosureExprSyntax.self)
    }
}
