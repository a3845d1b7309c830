/// Finds the declaration that a type's name means in a scope, and what each extension extends.
struct TypeIndex: Sendable {
    enum Entry: Sendable {
        case type(TypeDeclaration)
        case alias(AliasDeclaration)

        var scope: Scope {
            switch self {
            case .type(let type): type.inner
            case .alias(let alias): alias.scope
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

    private var topLevel: SymbolTable<[Entry]> = SymbolTable()
    private var nested: SymbolTable<[Entry]> = SymbolTable()
    private(set) var owners: SymbolTable<Owner> = SymbolTable()
    /// By their owner's key.
    private(set) var extensions: SymbolTable<[ExtensionDeclaration]> = SymbolTable()

    init(_ files: [FileContents]) {
        var waiting: SymbolTable<[(Symbol, Entry)]> = SymbolTable()
        func register(_ name: Symbol, _ entry: Entry, in scope: Scope) {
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
            }
            for alias in file.aliases { register(alias.name, .alias(alias), in: alias.scope) }
        }
        // An extension of `A.B` may need a type that an extension of `A` declares.
        for declaration in files.flatMap(\.extensions).sorted(by: { $0.path.count < $1.path.count }) {
            let owner: Owner = owner(of: declaration.path, from: declaration.inner.parent ?? declaration.inner)
            owners[key: declaration.inner.key] = owner
            extensions.update(Symbol(key: owner.key), default: []) { $0.append(declaration) }
            for (name, entry) in waiting[key: declaration.inner.key] ?? [] { nest(name, entry, in: owner.key) }
        }
    }

    /// The type or alias that a bare name means, looking outward from a scope.
    func entry(named name: Symbol, from scope: Scope) -> Entry? {
        var current: Scope = scope
        while let parent = current.parent {
            if let entry = entry(named: name, in: owners[key: current.key]?.key ?? current.key, from: scope) {
                return entry
            }
            if case .extending = current.kind, case .declared(let type) = owners[key: current.key],
                let outer = type.inner.parent, outer.parent != nil,
                let entry = entry(named: name, in: owners[key: outer.key]?.key ?? outer.key, from: scope)
            {
                return entry
            }
            current = parent
        }
        return topLevel[name].flatMap { nearest($0, to: scope) }
    }

    func entry(named name: Symbol, in ownerKey: UInt64, from scope: Scope?) -> Entry? {
        guard let entries = nested[key: ownerKey &* 31 &+ name.key] else { return nil }
        return scope.flatMap { nearest(entries, to: $0) } ?? entries.first
    }

    func topLevelEntry(named name: Symbol, inModule module: Symbol) -> Entry? {
        topLevel[name]?.first { $0.scope.file.module == module } ?? topLevel[name]?.first
    }

    /// Whether a name that qualifies another is a module's, as in `Swift.max` and `Models.List`.
    func isModule(_ name: Symbol, in scope: Scope) -> Bool {
        (Library.modules.contains(name) || scope.imports.contains(name) || scope.file.module == name)
            && entry(named: name, from: scope) == nil
    }

    /// Whether pasted source has declared this type, or the one around it, again.
    func isReplaced(_ type: TypeDeclaration) -> Bool {
        guard let outer = type.inner.parent else { return false }
        if outer.parent != nil {
            guard case .declared(let owner) = owners[key: outer.key], case .type = outer.kind else { return false }
            return isReplaced(owner)
        }
        return topLevel[type.name]?.contains { $0.scope.file.isPasted && $0.scope.file.index > outer.file.index }
            == true
    }

    /// Follows a dotted name and any aliases. What source does not declare is taken to be the library's.
    func owner(of path: [Symbol], from scope: Scope, fuel: Int = 8) -> Owner {
        var owner: Owner?
        var path: ArraySlice<Symbol> = path[...]
        if path.count > 1, let first = path.first, isModule(first, in: scope) {
            path.removeFirst()
            if Library.modules.contains(first) { owner = path.popFirst().map { .library($0) } }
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

    private mutating func nest(_ name: Symbol, _ entry: Entry, in ownerKey: UInt64) {
        nested.update(Symbol(key: ownerKey &* 31 &+ name.key), default: []) { $0.append(entry) }
    }

    private func nearest(_ entries: [Entry], to scope: Scope) -> Entry? {
        if entries.count == 1, !entries[0].access.isPrivate { return entries[0] }

        // Of two in one file, the later wins, as it does for source typed at a prompt.
        return entries.reversed().filter { scope.sees($0.access, declaredIn: $0.scope) }
            .max { scope.closeness(to: $0.scope) < scope.closeness(to: $1.scope) }
    }
}
