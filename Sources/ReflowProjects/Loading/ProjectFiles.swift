import ReflowFiles
import ReflowInterpreter

/// The Swift source and the resources that a list of paths names, each file in its module.
package struct ProjectFiles: Sendable {
    /// The files that were named, then or within them those under each named folder, outermost first.
    package private(set) var named: [SourceFile] = []
    /// What those need from the project around them and from its dependencies.
    package private(set) var supporting: [SourceFile] = []
    package private(set) var standIns: StandInFolder = StandInFolder()
    package private(set) var packages: ModelledPackages = ModelledPackages()
    package private(set) var problems: [LoadProblem] = []
    package private(set) var resources: ProjectResources = .none
    /// The folder of the project that the first path lies in.
    package private(set) var projectFolder: String?
    private var manifests: ManifestSet?

    package init() {}

    /// Throws where a path that was named cannot be read, or is a folder with no Swift in it.
    package init(
        _ paths: [String], for platform: BuildPlatform = .iOS, reusing previous: ProjectFiles? = nil
    ) throws(FileError) {
        let first = NamedPaths(paths, within: Boundary(paths))
        let survey: Lazy<ProjectSurvey> = Lazy { [known = previous?.manifests] in
            let found: [String] = first.folders.flatMap(\.manifestPaths).map(Disk.absolutePath)
            let manifests = ManifestSet(
                around: paths.map(Disk.absolutePath), inside: found, for: platform, reusing: known)
            return ProjectSurvey(first, graph: ModuleGraph(manifests))
        }
        let read: Result<(files: [TextFile], skipped: [FileError]), FileError> = LargeStack.run(
            beside: { _ = survey.value },
            {
                // Whether a link may be followed is known only once the manifests are read.
                let isSettled: Bool = first.folders.allSatisfy(\.outwardLinks.isEmpty)
                return Result { () throws(FileError) in try (isSettled ? first : survey.value.named).read() }
            })
        let (files, skipped) = try read.get()
        self = LargeStack.run { ProjectFiles(files, skipped: skipped, in: survey.value) }
    }

    private init(_ files: [TextFile], skipped unread: [FileError], in survey: ProjectSurvey) {
        let paths: [String] = survey.named.paths
        var skipped: [FileError] = unread
        var assignment = ModuleAssignment(survey.graph, links: survey.contents.flatMap(\.links))
        var others: [TextFile] = []
        if !survey.surroundings.swiftPaths.isEmpty {
            assignment.prefer(targetsOf: files.map(\.path))
            let taken = Set(paths.compactMap { FileStatus($0)?.identity })
            let usable: [String] = assignment.filter(survey.surroundings.swiftPaths, usableBy: files)
            others = NamedPaths.read(
                usable.filter { FileStatus($0).map { !taken.contains($0.identity) } ?? true }, skipping: &skipped)
        }
        let sources: [SourceFile] = assignment.sources(for: files + others)
        manifests = survey.graph.manifests
        let projectFolders: [String] = survey.graph.manifests.projectFolders.map {
            ProjectSurvey.spell($0, like: paths)
        }
        projectFolder = projectFolders.first
        standIns = StandInFolder(
            in: projectFolders + paths.map { FileStatus($0)?.kind == .folder ? $0 : Path.folder(of: $0) },
            within: survey.boundary, settings: sources.first?.module.settings ?? BuildSettings())
        skipped += standIns.skipped
        select(Array(sources.prefix(files.count)), among: Array(sources.dropFirst(files.count)))
        let standsAlone: Bool = projectFolder == nil && survey.named.folders.isEmpty
        resources = standsAlone ? ProjectResources(beside: paths.first ?? ".") : ProjectResources(survey)
        problems = skipped.map(LoadProblem.init) + problems(ofManifestsIn: survey)
        for link in survey.outwardLinks {
            problems.append(LoadProblem(link.refusal.reason, in: link.path, advice: "name it too, to load it"))
        }
    }

    private mutating func select(_ asked: [SourceFile], among others: [SourceFile]) {
        var packages = ModelledPackages(asked + others)
        // Someone who opens nothing but such a package means its own source.
        if asked.allSatisfy(packages.replaces) {
            packages.yield(to: asked)
        }
        let own: [SourceFile] = asked.filter { file in
            !packages.replaces(file) && !standIns.files.contains { $0.path == file.path }
        }
        let candidates: [SourceFile] = others.filter { !packages.replaces($0) }
        let needed: [SourceFile] =
            candidates.isEmpty
            ? [] : NeededFiles(by: own + standIns.files, among: candidates).needed.map { candidates[$0] }
        packages.note(importsOf: own + needed + standIns.files)
        (named, supporting, self.packages) = (packages.expanding(own), packages.expanding(needed), packages)
    }

    /// A manifest that has none of the loaded files cannot have misplaced one.
    private func problems(ofManifestsIn survey: ProjectSurvey) -> [LoadProblem] {
        survey.graph.manifests.all.flatMap { manifest -> [LoadProblem] in
            guard !manifest.problems.isEmpty,
                (named + supporting).contains(where: { $0.module.id.hasPrefix(manifest.path) })
            else { return [] }
            return manifest.problems.map { problem in
                var spelled: LoadProblem = problem
                spelled.path = ProjectSurvey.spell(problem.path, like: survey.named.paths)
                return spelled
            }
        }
    }

}
