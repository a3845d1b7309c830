import SwiftSyntax

/// What one file declares, at any depth.
struct FileContents: Sendable {
    /// The scope of its top level.
    var scope: LexicalScope?
    var imports: [Import] = []
    /// The `#if` blocks among its top-level declarations whose outcome is a guess.
    var doubts: [SourceWarning] = []
    /// Outer types come before those nested in them.
    var types: [TypeDeclaration] = []
    var extensions: [ExtensionDeclaration] = []
    var aliases: [AliasDeclaration] = []
    var globals: Members = Members()
    /// Operators and precedence groups.
    var operators: [DeclSyntax] = []
    var previews: [(name: String?, type: TypeDeclaration)] = []
    /// A view made of the bare expressions at the top level.
    var topLevelView: TypeDeclaration?
    var script: LazyCode?
}
