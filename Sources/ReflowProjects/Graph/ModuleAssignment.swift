import ReflowFiles
import ReflowInterpreter

/// Gives each file its module.
struct ModuleAssignment {
    private let graph: ModuleGraph
    private var membership: Membership
    /// The targets that win a file that they share with others.
    private var preferred: [Int] = []

    init(_ graph: ModuleGraph, links: [FolderContents.Link]) {
        self.graph = graph
        membership = Membership(graph, links: links)
    }

    /// Reads shared files as the target of these does: a widget's helpers get the widget's flags.
    mutating func prefer(targetsOf paths: [String]) {
        let homes: Set<Int> = Set(paths.compactMap { membership.targets(of: $0).first })
        guard let best = homes.min() else { return }
        preferred = [best] + graph.targets[best].module.dependencies.compactMap(graph.index)
    }

    /// The paths that are in a module which some of the files can use.
    mutating func filter(_ paths: [String], usableBy files: [TextFile]) -> [String] {
        var modules: [Module] = Set(files.compactMap { home(of: $0.path) }).map { graph.targets[$0].module }
        modules += graph.libraries(named: Set(files.flatMap { FileIndex.leadingImports(of: $0.text) }))
        let usable: Set<Int> = Set(modules.flatMap { [$0.id] + $0.dependencies }.compactMap(graph.index))
        return paths.filter { path in
            let targets: [Int] = membership.targets(of: path)
            if !targets.isEmpty { return targets.contains(where: usable.contains) }
            return membership.neighbour(of: path).map(usable.contains) ?? false
        }
    }

    mutating func sources(for files: [TextFile]) -> [SourceFile] {
        var modules: [[Module]] = []
        var inferred: [Module: [Int]] = [:]
        var guests: [Int?: Module] = [:]
        for (index, file) in files.enumerated() {
            let targets: [Int] = targets(of: file.path)
            if targets.isEmpty {
                let host: Int? = membership.neighbour(of: file.path)
                let module: Module = guests[host] ?? self.module(beside: host)
                guests[host] = module
                modules.append([module])
            } else {
                modules.append(targets.map { graph.targets[$0].module })
            }
            if let module = modules[index].first, module.isInferred, module.host == nil {
                inferred[module, default: []].append(index)
            }
        }
        for (whole, members) in inferred {
            for (index, module) in zip(members, FolderModules(members.map { files[$0] }, of: whole).modules) {
                modules[index] = [module]
            }
        }
        return zip(files, modules).map {
            SourceFile(path: $0.path, text: $0.text, module: $1.first ?? .main, sharedWith: Array($1.dropFirst()))
        }
    }

    private mutating func targets(of path: String) -> [Int] {
        let all: [Int] = membership.targets(of: path)
        guard all.count > 1, let best = preferred.first(where: all.contains) else { return all }
        return [best] + all.filter { $0 != best }
    }

    private mutating func home(of path: String) -> Int? { targets(of: path).first ?? membership.neighbour(of: path) }

    /// The module for files that no target lists.
    private func module(beside host: Int?) -> Module {
        guard var module = host.map({ graph.targets[$0].module }) else {
            var loose = Module.main
            loose.settings.platform = graph.manifests.platform
            loose.settings.modules = Set(graph.targets.filter { $0.kind == .library }.map(\.module.name))
            return loose
        }
        module.host = module.id
        module.id += "#unlisted"
        module.isInferred = true
        return module
    }
}
