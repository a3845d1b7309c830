import SwiftSyntax

/// A file's syntax, for what reads it besides the interpreter.
extension SourceFile {
    /// Nil when it has an error.
    package func syntax() -> SourceFileSyntax? {
        guard let tree = try? ParsedFile.parse(Array(text.utf8)), !tree.hasError else { return nil }
        return tree
    }

    /// Those at the top level that `#if` leaves in.
    package func activeDeclarations() -> [DeclSyntax] {
        guard let tree = syntax() else { return [] }
        return BuildConfiguration(settings: module.settings).active(tree.statements).compactMap {
            $0.item.as(DeclSyntax.self)
        }
    }

    package func activeDeclarations(in block: MemberBlockSyntax) -> [DeclSyntax] {
        BuildConfiguration(settings: module.settings).active(block.members)
    }
}
