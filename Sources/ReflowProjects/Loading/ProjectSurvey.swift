import ReflowFiles
import ReflowInterpreter

/// Where a project's files are: under the named paths, around them, and wherever its manifests say.
struct ProjectSurvey: Sendable {
    let graph: ModuleGraph
    private(set) var named: NamedPaths
    /// What the project has outside the named folders.
    private(set) var surroundings: FolderContents
    private(set) var boundary: Boundary

    init(_ named: NamedPaths, graph: ModuleGraph) {
        self.graph = graph
        self.named = named
        let manifests: ManifestSet = graph.manifests
        let walked = Boundary(named.paths)
        let project = Boundary(named.paths + manifests.projectFolders)
        let checkouts = Boundary(manifests.checkouts)
        let listed: [String] = graph.targets.flatMap(\.included)
        // Checkouts lie in folders that a walk passes over.
        let elsewhere: [String] = listed.filter { !project.contains($0) || checkouts.contains($0) }
        let places: [String] = (manifests.projectFolders.filter { !walked.contains($0) } + elsewhere)
            .map { Self.spell($0, like: named.paths) }
        boundary = project
        boundary.add(manifests.all.map(\.folder) + elsewhere)
        surroundings = FolderContents(of: places, within: boundary, besides: named.folders)

        let refused: [FolderContents.Link] = outwardLinks
        guard !refused.isEmpty else { return }
        let own: [String] = listed.filter { !checkouts.contains($0) }
        for link in refused {
            let path: String = Path.join(Disk.absolutePath(Path.folder(of: link.path)), Path.name(of: link.path))
            if own.contains(where: { Boundary.isWithin($0, path) }) { boundary.add([link.destination]) }
        }
        guard refused.contains(where: { boundary.contains($0.destination) }) else { return }
        self.named = NamedPaths(named.paths, within: boundary)
        surroundings = FolderContents(of: places, within: boundary, besides: self.named.folders)
    }

    var contents: [FolderContents] { named.folders + [surroundings] }
    var outwardLinks: [FolderContents.Link] { contents.flatMap(\.outwardLinks) }

    /// An absolute path, made relative if the person's paths are.
    static func spell(_ path: String, like paths: [String]) -> String {
        paths.first.map(Path.isAbsolute) ?? true ? path : Path.relative(path, from: Disk.currentFolder)
    }
}
