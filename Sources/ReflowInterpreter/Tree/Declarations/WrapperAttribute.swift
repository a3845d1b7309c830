import SwiftSyntax

/// `@Wrapper(arguments)` on a property.
final class WrapperAttribute: Sendable {
    let type: TypeName
    /// Evaluates to `.init(arguments)`.
    let arguments: LazyCode?

    init(_ node: AttributeSyntax, in scope: LexicalScope) {
        type = TypeName(node.attributeName, in: scope)
        if case .argumentList(let list) = node.arguments, !list.isEmpty {
            arguments = LazyCode(.arguments(list), in: scope, at: scope.file.position(of: node))
        } else {
            arguments = nil
        }
    }
}
