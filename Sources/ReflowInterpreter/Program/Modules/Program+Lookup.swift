/// Which of the declarations that share a name a piece of code means.
extension Program {
    /// The type or alias that a bare name means. One that Swift would not see gives way to the library's.
    func visibleEntry(named name: Symbol, from scope: LexicalScope, besides library: Library) -> TypeIndex.Entry? {
        guard !scope.isLibrary, let choice = index.choice(named: name, from: scope) else { return nil }
        return choice.obstacle != nil && library.types[name] != nil ? nil : choice.declaration
    }

    /// The globals of a name that a scope can mean, the closest first.
    func globals(named name: Symbol, from scope: LexicalScope, besides library: Library) -> MemberGroup? {
        guard let group = globals[name], !scope.isLibrary else { return nil }
        if group.isDeclared(onlyIn: scope.file) { return group }
        let obstacles: [Visibility.Obstacle?] = group.claims.map { obstacle(to: $0, named: name, from: scope) }
        let isBuiltIn: Bool = library.functions[name] != nil || library.constants[name] != nil
        let isStrict: Bool = isBuiltIn || obstacles.contains(nil)
        return group.ranked { claim in
            let obstacle: Visibility.Obstacle? = obstacle(to: claim, named: name, from: scope)
            guard obstacle.map({ $0.isExcusable && !isStrict }) ?? true else { return nil }
            return index.visibility.closeness(of: claim.home, named: name, from: scope.file)
        }
    }

    /// Whether a member can be named from a scope. A type's own members may be reached through a protocol or a
    /// superclass from any module, so modules matter only for what extensions add.
    func sees(_ access: Access, declaredIn other: LexicalScope, from scope: LexicalScope) -> Bool {
        guard let obstacle = index.visibility.obstacle(to: access, named: nil, declaredIn: other.file, from: scope.file)
        else { return true }
        guard obstacle != .isPrivate, let type = other.typeScope else { return false }
        guard case .extending = type.kind else { return true }
        if case .library = index.owners[key: type.key] { return false }
        return obstacle != .apart
    }

    /// Higher for a member or a function that hides another that is alike in all else.
    func closeness(of other: LexicalScope, from scope: LexicalScope) -> Int {
        index.visibility.closeness(of: other.file, named: nil, from: scope.file)
    }

    /// A scope from which a bare name means what `module.name` means elsewhere.
    func scope(of name: Symbol, inModule module: Symbol, from user: LexicalScope) -> LexicalScope {
        if Library.modules.contains(module) { return libraryScope }
        let home: SourceMap? = globals[name]?.claims.map(\.home).first {
            index.visibility.isFile($0, in: module, from: user.file)
        }
        return home.map { scope(ofFile: $0.index) } ?? libraryScope
    }

    /// Why Swift might not take a top-level name to mean the declaration that it is taken to mean here.
    func doubt(aboutType name: Symbol, from scope: LexicalScope) -> String? {
        guard let choice = index.choice(named: name, from: scope) else { return nil }
        return doubt(name, choice.obstacle, at: choice.declaration.position, rival: choice.rival?.position)
    }

    /// Functions with different parameters are overloads, not rivals.
    func doubt(aboutGlobal name: Symbol, among group: MemberGroup, from scope: LexicalScope) -> String? {
        guard !group.isDeclared(onlyIn: scope.file), let first = group.claims.first,
            let choice = index.visibility.choose(
                among: group.claims.filter { $0.form == first.form }, named: name, from: scope.file,
                place: { ($0.access, $0.home) })
        else { return nil }
        return doubt(name, choice.obstacle, at: choice.declaration.position, rival: choice.rival?.position)
    }

    private func doubt(
        _ name: Symbol, _ obstacle: Visibility.Obstacle?, at used: SourcePosition, rival: SourcePosition?
    )
        -> String?
    {
        guard obstacle != nil || rival != nil, let file = path(of: used) else { return nil }
        if let obstacle {
            return "'\(name)' " + obstacle.wording(declaredIn: String(file.split(separator: "/").last ?? ""))
        }
        guard let rival, let other = path(of: rival) else { return nil }
        return "'\(name)' is ambiguous: the one at \(file):\(used.line) is used, not the one at \(other):\(rival.line)"
    }

    private func obstacle(to claim: MemberGroup.Claim, named name: Symbol, from scope: LexicalScope) -> Visibility
        .Obstacle?
    {
        index.visibility.obstacle(to: claim.access, named: name, declaredIn: claim.home, from: scope.file)
    }
}
