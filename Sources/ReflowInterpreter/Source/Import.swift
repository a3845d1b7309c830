import SwiftSyntax

/// One `import` of a file.
struct Import: Sendable {
    let module: Symbol
    /// The `Y` of `import struct X.Y`.
    var declaration: Symbol?
    var isTestable: Bool = false
    var isExported: Bool = false
}

extension Import {
    init?(_ node: ImportDeclSyntax) {
        guard let first = node.path.first else { return nil }
        module = first.name.symbol
        declaration = node.importKindSpecifier == nil ? nil : node.path.last?.name.symbol
        isTestable = node.attributes.has("testable")
        isExported = node.attributes.has("_exported")
    }
}
