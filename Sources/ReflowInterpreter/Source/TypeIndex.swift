/// Finds the declaration that a type's name means in a scope, and what each extension extends.
struct TypeIndex: Sendable {
    enum Entry: Sendable {
        case type(TypeDeclaration)
        case alias(AliasDeclaration)

        var scope: LexicalScope {
            switch self {
            case .type(let type): type.inner
            case .alias(let alias): alias.scope
            }
        }

        var position: SourcePosition {
            switch self {
            case .type(let type): type.position
            case .alias(let alias): alias.position
            }
        }

        var access: Access {
            switch self {
            case .type(let type): type.access
            case .alias(let alias): alias.access
            }
        }
    }

    /// What a type scope belongs to: a declared type, or a library type by its dotted name.
    enum Owner: Sendable {
        case declared(TypeDeclaration)
        case library(Symbol)

        var key: UInt64 {
            switch self {
            case .declared(let type): type.inner.key
            case .library(let name): name.key
            }
        }

        var isClass: Bool { if case .declared(let type) = self { type.kind == .classType } else { false } }
    }

    private(set) var visibility: Visibility
    /// The first names of what is extended, inherited from or aliased. Declaring one again changes other types.
    private var builtOn: Set<Symbol> = []
    private var topLevel: SymbolTable<[Entry]> = SymbolTable()
    private var nested: SymbolTable<[Entry]> = SymbolTable()
    private(set) var owners: SymbolTable<Owner> = SymbolTable()
    /// By their owner's key.
    private(set) var extensions: SymbolTable<[ExtensionDeclaration]> = SymbolTable()

    init(_ files: [FileContents], visibility: Visibility) {
        self.visibility = visibility
        var waiting: SymbolTable<[(Symbol, Entry)]> = SymbolTable()
        func register(_ name: Symbol, _ entry: Entry, in scope: LexicalScope) {
            switch scope.kind {
            case .file: topLevel.update(name, default: []) { $0.append(entry) }
            case .type, .block: nest(name, entry, in: scope.key)
            case .extending: waiting.update(Symbol(key: scope.key), default: []) { $0.append((name, entry)) }
            }
        }
        for file in files {
            for type in file.types {
                owners[key: type.inner.key] = .declared(type)
                if !type.isSynthesized, let outer = type.inner.parent { register(type.name, .type(type), in: outer) }
                noteUse(of: type.inherited)
            }
            noteUse(of: file.aliases.map(\.target))
            for alias in file.aliases { register(alias.name, .alias(alias), in: alias.scope) }
        }
        // An extension of `A.B` may need a type that an extension of `A` declares.
        for declaration in files.flatMap(\.extensions).sorted(by: { $0.path.count < $1.path.count }) {
            let owner: Owner = owner(of: declaration.path, from: declaration.inner.parent ?? declaration.inner)
            owners[key: declaration.inner.key] = owner
            builtOn.formUnion(declaration.path.prefix(1))
            noteUse(of: declaration.inherited)
            extensions.update(Symbol(key: owner.key), default: []) { $0.append(declaration) }
            for (name, entry) in waiting[key: declaration.inner.key] ?? [] { nest(name, entry, in: owner.key) }
        }
    }

    /// With the types of one more file. Nil where they could change what an earlier declaration means.
    func adding(_ file: FileContents, from source: SourceFile) -> TypeIndex? {
        guard file.extensions.isEmpty, file.aliases.isEmpty, !file.types.contains(where: { builtOn.contains($0.name) }),
            let visibility = visibility.adding(source, imports: file.imports)
        else { return nil }
        var grown: TypeIndex = self
        grown.visibility = visibility
        for type in file.types {
            grown.owners[key: type.inner.key] = .declared(type)
            grown.noteUse(of: type.inherited)
            guard !type.isSynthesized, let outer = type.inner.parent else { continue }
            if case .file = outer.kind {
                grown.topLevel.update(type.name, default: []) { $0.append(.type(type)) }
            } else {
                grown.nest(type.name, .type(type), in: outer.key)
            }
        }
        return grown
    }

    func isDeclared(_ name: Symbol) -> Bool { topLevel[name] != nil }

    /// The type or alias that a bare name means, looking outward from a scope.
    func entry(named name: Symbol, from scope: LexicalScope) -> Entry? { choice(named: name, from: scope)?.declaration }

    func choice(named name: Symbol, from scope: LexicalScope) -> Visibility.Choice<Entry>? {
        var current: LexicalScope = scope
        while let parent = current.parent {
            if let entry = entry(named: name, in: owners[key: current.key]?.key ?? current.key, from: scope) {
                return Visibility.Choice(declaration: entry)
            }
            current = parent
        }
        return topLevel[name].flatMap { choose(among: $0, named: name, from: scope) }
    }

    /// False spares a second look-up of a name that has one declaration, in the same file.
    func mayBeDoubtful(_ name: Symbol, from scope: LexicalScope) -> Bool {
        topLevel[name].map { $0.count > 1 || $0[0].scope.file !== scope.file } ?? false
    }

    /// Tests and other platforms' targets cannot change how the app's types print, compare or hash.
    func conformances(addedBy addition: ExtensionDeclaration) -> [TypeName] {
        guard !addition.inherited.isEmpty, case .declared(let type) = owners[key: addition.inner.key],
            visibility.isApart(addition.inner.file, from: type.inner.file)
        else { return addition.inherited }
        return addition.inherited.filter {
            if case .declared = owner(of: $0.path, from: $0.scope) { true } else { false }
        }
    }

    func entry(named name: Symbol, in ownerKey: UInt64, from scope: LexicalScope?) -> Entry? {
        guard let entries = nested[key: ownerKey &* 31 &+ name.key] else { return nil }
        guard entries.count > 1, let scope else { return entries.first }
        return choose(among: entries, named: nil, from: scope)?.declaration ?? entries.first
    }

    func topLevelEntry(named name: Symbol, inModule module: Symbol) -> Entry? {
        let entries: [Entry] = topLevel[name] ?? []
        // A module's own declaration hides one that it passes on.
        return entries.filter { visibility.isFile($0.scope.file, in: module) }.min { first, _ in
            visibility.moduleName(of: first.scope.file) == module.text
        } ?? entries.first { visibility.moduleName(of: $0.scope.file) == Module.main.name }
    }

    /// Whether a name that qualifies another is a module's, as in `Swift.max` and `Models.List`.
    func isModule(_ name: Symbol, in scope: LexicalScope) -> Bool {
        (Library.modules.contains(name) || scope.imports.contains(name) || visibility.isModule(name, from: scope.file))
            && entry(named: name, from: scope) == nil
    }

    /// Whether pasted source has declared this type, or the one around it, again.
    func isReplaced(_ type: TypeDeclaration) -> Bool {
        guard let outer = type.inner.parent else { return false }
        if outer.parent != nil {
            guard case .declared(let owner) = owners[key: outer.key], case .type = outer.kind else { return false }
            return isReplaced(owner)
        }
        return topLevel[type.name]?.last { $0.scope.file.replaces }.map { $0.scope.file.index > outer.file.index }
            == true
    }

    /// Follows a dotted name and any aliases. What source does not declare is taken to be the library's.
    func owner(of path: [Symbol], from scope: LexicalScope, fuel: Int = 8) -> Owner {
        var owner: Owner?
        var path: ArraySlice<Symbol> = path[...]
        if path.count > 1, let first = path.first, isModule(first, in: scope) {
            path.removeFirst()
            if Library.modules.contains(first) {
                owner = path.popFirst().map { .library($0) }
            } else if let name = path.first, case .type(let type) = topLevelEntry(named: name, inModule: first) {
                (owner, path) = (.declared(type), path.dropFirst())
            }
        }
        for name in path {
            let found: Entry? =
                owner.map { entry(named: name, in: $0.key, from: scope) } ?? entry(named: name, from: scope)
            switch (found, owner) {
            case (.type(let type), _): owner = .declared(type)
            case (.alias(let alias), _) where fuel > 0:
                owner = self.owner(of: alias.target.path, from: alias.scope, fuel: fuel - 1)
            case (_, .library(let outer)): owner = .library(Symbol("\(outer).\(name)"))
            default: owner = .library(name)
            }
        }
        return owner ?? .library(.anyType)
    }

    private mutating func noteUse(of names: [TypeName]) {
        for name in names { builtOn.formUnion(name.path.prefix(1)) }
    }

    private mutating func nest(_ name: Symbol, _ entry: Entry, in ownerKey: UInt64) {
        nested.update(Symbol(key: ownerKey &* 31 &+ name.key), default: []) { $0.append(entry) }
    }

    private func choose(among entries: [Entry], named name: Symbol?, from scope: LexicalScope) -> Visibility.Choice<
        Entry
    >? {
        visibility.choose(among: entries, named: name, from: scope.file) { ($0.access, $0.scope.file) }
    }
}
