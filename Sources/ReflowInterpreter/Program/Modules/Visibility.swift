/// Which declarations a piece of code can name, and which of several it means, by Swift's rules.
///
/// A type or a global has to be in the file's module, or be public in one that the file imports. An extension's
/// member needs no import in that very file, since the compiler sees those of every module that it loads.
struct Visibility: Sendable {
    /// Why Swift would not see a declaration.
    enum Obstacle: Sendable, Equatable {
        case isPrivate
        case notPublic(module: String)
        case notImported(module: String)
        /// It lies among a target's files, but the target does not list it.
        case unlisted(module: String)
        /// It is in tests, or in a target for another platform.
        case apart

        /// Whether the declaration is likely to be what was meant all the same, when nothing else has its name.
        var isExcusable: Bool { self != .isPrivate && self != .apart }
    }

    /// What a name means. Of its two doubts, at most one is set.
    struct Choice<Declaration> {
        let declaration: Declaration
        var obstacle: Obstacle?
        /// Another that has as good a claim.
        var rival: Declaration?
    }

    /// Far enough apart for any number of folders in common, or of steps through re-exports, to fit between.
    private enum Tier: Int {
        case imported = 1_000_000
        case importedByName = 2_000_000
        case module = 3_000_000
        case file = 4_000_000
        case replacement = 5_000_000
    }

    private let graph: ImportGraph

    init(_ sources: [SourceFile], imports: [[Import]]) { graph = ImportGraph(sources, imports: imports) }

    init(_ graph: ImportGraph) { self.graph = graph }

    func adding(_ source: SourceFile, imports: [Import]) -> Visibility? {
        graph.adding(source, imports: imports).map(Visibility.init)
    }

    /// Nil when it is seen. `name` is that of a top-level declaration, and nil for a member.
    func obstacle(to access: Access, named name: Symbol?, declaredIn home: SourceMap, from user: SourceMap) -> Obstacle?
    {
        if home.index == user.index || user.index < 0 { return nil }
        if access.isPrivate { return .isPrivate }
        guard let from = file(user), let to = file(home), !to.isIn(from.module), !user.replaces, !home.replaces else {
            return nil
        }
        if let host = graph.hosts[from.module], to.isIn(host) { return nil }
        let target: Module = graph.modules[to.module]
        let own: Module = graph.modules[from.module]
        let isLoaded: Bool =
            name.map { steps(to: to, named: $0, from: from) != nil }
            ?? (graph.reach[from.module].contains(where: to.isIn) && target.host == nil)
        guard isLoaded else {
            if target.isTests || target.settings.platform != own.settings.platform { return .apart }
            return target.host == nil ? .notImported(module: target.name) : .unlisted(module: target.name)
        }
        let isInPackage: Bool = target.packageID != nil && target.packageID == own.packageID
        let isAllowed: Bool =
            access == .everyone || (access == .package && isInPackage)
            || from.imports.contains { $0.statement.isTestable && to.isIn($0.module) }
        return isAllowed ? nil : .notPublic(module: target.name)
    }

    /// Higher for a declaration that hides another of the same name. Two that tie are ambiguous.
    func closeness(of home: SourceMap, named name: Symbol?, from user: SourceMap) -> Int {
        if home.replaces { return Tier.replacement.rawValue + home.index }
        if home.index == user.index { return Tier.file.rawValue }
        guard let to = file(home) else { return 0 }
        guard let from = file(user), !user.replaces else { return prominence(of: to) }
        if graph.modules[from.module].isInferred, to.isIn(from.module) || name == nil || isImported(to, by: from) {
            // Where only folders tell modules apart, an import counts for less than a folder more in common.
            let shared: Int = zip(user.folders, home.folders).prefix { $0 == $1 }.count
            let isBeside: Bool = shared == user.folders.count && shared == home.folders.count
            return Tier.module.rawValue + shared * 4 + (isBeside ? 2 : to.isIn(from.module) ? 0 : 1)
        }
        if to.isIn(from.module) { return Tier.module.rawValue }
        guard let (steps, isByName) = steps(to: to, named: name, from: from) else { return 0 }
        return (isByName ? Tier.importedByName : .imported).rawValue - steps
    }

    /// The declaration that a name means, or failing that the best of those that Swift would not see.
    func choose<Declaration>(
        among candidates: [Declaration], named name: Symbol?, from user: SourceMap,
        place: (Declaration) -> (access: Access, home: SourceMap)
    ) -> Choice<Declaration>? {
        var best: (choice: Choice<Declaration>, rank: Int, home: SourceMap)?
        for candidate in candidates {
            let (access, home) = place(candidate)
            let obstacle: Obstacle? = obstacle(to: access, named: name, declaredIn: home, from: user)
            guard obstacle?.isExcusable != false else { continue }
            var choice = Choice(declaration: candidate, obstacle: obstacle)
            if candidates.count == 1 { return choice }
            let rank: Int = closeness(of: home, named: name, from: user) - (obstacle == nil ? 0 : Int(Int32.max))
            if let earlier = best {
                guard rank >= earlier.rank else { continue }
                // Of two in one file, the later wins, as it does for source typed at a prompt.
                if rank == earlier.rank, home.index != earlier.home.index {
                    guard home.folders.count < earlier.home.folders.count else {
                        if obstacle == nil { best?.choice.rival = candidate }
                        continue
                    }
                    if obstacle == nil { choice.rival = earlier.choice.declaration }
                }
            }
            best = (choice, rank, home)
        }
        return best?.choice
    }

    /// Whether a file can qualify a name with this one, without importing it.
    func isModule(_ name: Symbol, from user: SourceMap) -> Bool {
        guard let from = file(user), !user.replaces else { return graph.module(named: name, from: nil) != nil }
        return graph.modules[from.module].name == name.text
            || from.imports.contains { edge in
                graph.exports[edge.module].contains { graph.modules[$0.module].name == name.text }
            }
    }

    /// Whether a file's declarations can be what `module.Name` means.
    func isFile(_ home: SourceMap, in module: Symbol, from user: SourceMap? = nil) -> Bool {
        guard let to = file(home) else { return false }
        guard let named = graph.module(named: module, from: user.flatMap(file)?.module) else {
            return graph.modules[to.module].isInferred
        }
        return home.replaces
            || graph.exports[named].contains { to.isIn($0.module) || graph.hosts[to.module] == $0.module }
    }

    func moduleName(of map: SourceMap) -> String? { file(map).map { graph.modules[$0.module].name } }

    /// Whether the first file is in tests or on another platform, and the second is not built with it.
    func isApart(_ home: SourceMap, from user: SourceMap) -> Bool {
        obstacle(to: .everyone, named: nil, declaredIn: home, from: user) == .apart
    }

    private func file(_ map: SourceMap) -> ImportGraph.File? {
        graph.files.indices.contains(map.index) ? graph.files[map.index] : nil
    }

    private func isImported(_ to: ImportGraph.File, by from: ImportGraph.File) -> Bool {
        graph.hosts[from.module].map(to.isIn) == true
            || from.imports.contains { graph.exports[$0.module].contains { to.isIn($0.module) } }
    }

    /// How an import brings a top-level name into a file, if one does.
    private func steps(to: ImportGraph.File, named name: Symbol?, from: ImportGraph.File) -> (Int, isByName: Bool)? {
        var fewest: Int?
        for edge in from.imports where edge.statement.declaration == nil || edge.statement.declaration == name {
            guard let steps = graph.exports[edge.module].first(where: { to.isIn($0.module) })?.steps else { continue }
            if edge.statement.declaration != nil { return (steps, true) }
            fewest = min(fewest ?? steps, steps)
        }
        return fewest.map { ($0, false) }
    }

    /// From the prompt everything is seen, and the app comes before its tests and its companions on other platforms.
    private func prominence(of file: ImportGraph.File) -> Int {
        let module: Module = graph.modules[file.module]
        return (module.isTests ? 0 : 4) + (module.settings.platform == .iOS ? 2 : 0) + (module.host == nil ? 1 : 0)
    }
}

extension Visibility.Obstacle {
    /// What follows the name in a warning.
    func wording(declaredIn file: String) -> String {
        switch self {
        case .isPrivate: "is private to \(file)"
        case .notPublic(let module): "is not public in \(module)"
        case .notImported(let module): "is in \(module), which this file does not import"
        case .unlisted(let module): "is in \(file), which the target \(module) does not list"
        case .apart: "is in \(file), which is not built with this file"
        }
    }
}
