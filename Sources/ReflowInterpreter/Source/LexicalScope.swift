/// Where a piece of code stands: in a file, and perhaps in types, extensions and functions.
///
/// It holds no declarations, so a file's parse can be shared by programs that differ in other files.
final class LexicalScope: Sendable {
    enum Kind: Sendable {
        case file
        case type
        /// `selfPath` is the `X` of `where Self == X`.
        case extending([Symbol], selfPath: [Symbol]?)
        /// A function with generic parameters or local types.
        case block
    }

    let kind: Kind
    let file: SourceMap
    let parent: LexicalScope?
    /// Made from the path and the names around it, so that it survives a reload.
    let key: UInt64
    let qualifiedName: String
    let genericClause: GenericClause
    /// Whether it is where built-ins are declared, from which source is not seen.
    let isLibrary: Bool
    /// The modules that the file imports.
    let imports: [Symbol]

    init(file: SourceMap, imports: [Symbol] = [], isLibrary: Bool = false) {
        self.isLibrary = isLibrary
        self.imports = imports
        kind = .file
        self.file = file
        parent = nil
        key = StableHash.of(file.path)
        qualifiedName = ""
        genericClause = GenericClause()
    }

    init(
        _ kind: Kind, named name: String, in parent: LexicalScope, generics: GenericClause = GenericClause(),
        ordinal: Int = 0
    ) {
        self.kind = kind
        file = parent.file
        imports = parent.imports
        self.parent = parent
        key = StableHash.mix(parent.key &+ UInt64(ordinal), StableHash.of(name))
        if case .block = kind {
            qualifiedName = parent.qualifiedName
        } else {
            qualifiedName = parent.qualifiedName.isEmpty ? name : "\(parent.qualifiedName).\(name)"
        }
        genericClause = generics
        isLibrary = parent.isLibrary
    }

    var generics: [Symbol] { genericClause.parameters }

    /// The innermost type or extension.
    var typeScope: LexicalScope? {
        switch kind {
        case .type, .extending: self
        case .file, .block: parent?.typeScope
        }
    }

    func declaresGeneric(_ name: Symbol) -> Bool { generics.contains(name) || parent?.declaresGeneric(name) == true }
}
