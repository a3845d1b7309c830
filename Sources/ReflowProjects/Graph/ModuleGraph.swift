import ReflowFiles
import ReflowInterpreter

/// The targets of all of a project's manifests, each linked to what it depends on.
struct ModuleGraph: Sendable {
    let manifests: ManifestSet
    /// Best first for a file that several share: the platform on show, then the app before what surrounds it.
    private(set) var targets: [Target]
    /// The manifest of each target.
    private(set) var sources: [Manifest]
    private let indices: [String: Int]

    init(_ manifests: ManifestSet) {
        func rank(_ target: Target) -> (Int, Int, Target.Kind) {
            (
                target.module.isInferred ? 1 : 0, target.module.settings.platform == manifests.platform ? 0 : 1,
                target.kind
            )
        }
        let ranked: [(target: Target, source: Manifest)] = manifests.all.flatMap { source in
            source.targets.map { ($0, source) }
        }.sorted { rank($0.target) < rank($1.target) }
        self.manifests = manifests
        targets = ranked.map(\.target)
        sources = ranked.map(\.source)
        indices = Dictionary(ranked.enumerated().map { ($1.target.module.id, $0) }) { first, _ in first }
        link()
    }

    func index(ofModule id: String) -> Int? { indices[id] }

    /// The libraries that `import` can mean in a file that no manifest gives its dependencies.
    func libraries(named names: Set<String>) -> [Module] {
        targets.filter { $0.kind == .library && names.contains($0.module.name) }.map(\.module)
    }

    private mutating func link() {
        var offers: [String: [Manifest]] = [:]
        for manifest in manifests.all {
            for name in manifest.products.keys { offers[name, default: []].append(manifest) }
        }
        let direct: [(present: [Int], absent: [String])] = targets.indices.map { dependencies(of: $0, among: offers) }
        for index in targets.indices {
            var reached: [Int] = [index]
            var seen: Set<Int> = [index]
            var next = 0
            while next < reached.count {
                reached += direct[reached[next]].present.filter { seen.insert($0).inserted }
                next += 1
            }
            let absent: [String] = reached.flatMap { direct[$0].absent }
            var module: Module = targets[index].module
            module.dependencies = reached.dropFirst().map { targets[$0].module.id }
            module.settings.modules = Set(reached.map { targets[$0].module.name } + absent.map(Target.moduleName))
            if !absent.isEmpty { module.settings.knowsAllModules = false }
            targets[index].module = module
        }
    }

    private func dependencies(of index: Int, among offers: [String: [Manifest]]) -> (present: [Int], absent: [String]) {
        var (present, absent): ([Int], [String]) = ([], [])
        for dependency in targets[index].dependencies {
            switch dependency {
            case .target(let id): present += indices[id].map { [$0] } ?? []
            case .product(let name):
                let modules: [Int] = product(name, for: index, among: offers[name] ?? [])
                if modules.isEmpty { absent.append(name) } else { present += modules }
            }
        }
        // An app depends on its widgets and its watch app only to embed them.
        let isTests: Bool = targets[index].kind == .tests
        return (present.filter { isTests || targets[$0].kind == .library }, absent)
    }

    /// From a manifest that the target's own names, if any does offer it.
    private func product(_ name: String, for index: Int, among offers: [Manifest]) -> [Int] {
        let own: Manifest = sources[index]
        let offer: Manifest? =
            offers.first { own.references.contains($0.path) } ?? offers.first { $0.path == own.path } ?? offers.first
        let modules: [Int] = (offer?.products[name] ?? []).compactMap { indices[$0] }.filter { $0 != index }
        // A project may build a framework of one name for each platform.
        let platform: BuildPlatform = targets[index].module.settings.platform
        let fitting: [Int] = modules.filter { targets[$0].module.settings.platform == platform }
        return fitting.isEmpty ? modules : fitting
    }
}
