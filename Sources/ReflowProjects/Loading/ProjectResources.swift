import ReflowFiles
import ReflowInterpreter

/// A project's resources, as a whole and module by module. Nothing is sorted out until it is asked for.
package struct ProjectResources: Sendable {
    package static let none: ProjectResources = ProjectResources(all: .none)

    /// Those of tests and of other platforms come last, so that they cannot stand in for the app's.
    package let all: Resources
    private var byModule: [String: Resources] = [:]
    private var byName: [String: Resources] = [:]
    private var app: Resources?

    private init(all: Resources) { self.all = all }

    /// What lies beside a file that is in no project.
    init(beside path: String) {
        let folder: String = Path.folder(of: path)
        all = Resources(within: Boundary([folder])) { [FolderContents(of: [folder], isRecursive: false)] }
    }

    init(_ survey: ProjectSurvey) {
        let (contents, graph): ([FolderContents], ModuleGraph) = (survey.contents, survey.graph)
        let owners: Lazy<[String: [Int]]> = Lazy {
            var membership = Membership(graph, links: contents.flatMap(\.links))
            let paths: [String] = contents.flatMap { $0.otherPaths + $0.catalogPaths }
            return Dictionary(paths.map { ($0, membership.targets(of: $0)) }) { first, _ in first }
        }
        let select: @Sendable (([Int]) -> Bool) -> [FolderContents] = { isKept in
            let table: [String: [Int]] = owners.value
            return contents.map { $0.keepingResources { isKept(table[$0] ?? []) } }
        }
        let apart: Set<Int> = Set(
            graph.targets.indices.filter {
                graph.targets[$0].kind == .tests
                    || graph.targets[$0].module.settings.platform != graph.manifests.platform
            })
        all = Resources(within: survey.boundary) {
            guard !apart.isEmpty else { return contents }
            let isApart: ([Int]) -> Bool = { !$0.isEmpty && apart.isSuperset(of: $0) }
            return select { !isApart($0) } + select(isApart)
        }
        for (index, target) in graph.targets.enumerated() where !target.module.isInferred {
            var own = Resources(within: survey.boundary) { select { $0.contains(index) } }
            own.builtInformation = target.xcodeSettings.map { settings in
                Lazy { [all] in settings.information(among: all) }
            }
            byModule[target.module.id] = own
            if byName[target.module.name] == nil { byName[target.module.name] = own }
            if app == nil, target.kind == .app { app = own }
        }
    }

    /// What a module's own bundle holds; nil when no manifest says.
    package func of(_ module: Module) -> Resources? { byModule[module.host ?? module.id] }

    /// Where to look for what a module's bundle holds, or else the app's. A build script may copy in any other file.
    package func inBundle(named name: String?) -> [Resources] {
        (name.flatMap { byName[$0] } ?? app).map { [$0, all] } ?? [all]
    }
}
