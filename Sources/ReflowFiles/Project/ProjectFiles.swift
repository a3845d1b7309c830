/// The Swift source and the resources that a list of paths names.
package struct ProjectFiles: Sendable {
    /// The files that were named, then or within them those under each named folder, outermost first.
    package let primary: [TextFile]
    /// Files under a folder that could not be read. They cost only themselves.
    package let skipped: [FileError]
    /// Those under the named folders; for a named file, those of its project, or else those beside it.
    package let resources: Resources
    /// The package or Xcode project around the first path, where only files were named.
    package let enclosingProject: EnclosingProject?

    /// Source that is not on disk.
    package init(_ files: [TextFile]) {
        self.init(primary: files, skipped: [], resources: .none, enclosingProject: nil)
    }

    private init(primary: [TextFile], skipped: [FileError], resources: Resources, enclosingProject: EnclosingProject?) {
        self.primary = primary
        self.skipped = skipped
        self.resources = resources
        self.enclosingProject = enclosingProject
    }

    /// Throws where a path that was named cannot be read, or is a folder with no Swift in it.
    package static func load(_ paths: [String]) throws(FileError) -> ProjectFiles {
        var files: [TextFile] = []
        var skipped: [FileError] = []
        var folders: [FolderContents] = []
        var seen: Set<FileStatus.Identity> = []
        func isNew(_ path: String) -> Bool { FileStatus(path).map { seen.insert($0.identity).inserted } ?? true }
        for path in paths {
            guard FileStatus(path)?.kind == .folder else {
                if isNew(path) { files.append(try TextFile.readSwift(path)) }
                continue
            }
            let contents: FolderContents = FolderContents(of: [path])
            guard !contents.swiftPaths.isEmpty else {
                throw contents.skipped.first ?? FileError(path: path, reason: "has no Swift files in it")
            }
            folders.append(contents)
            skipped += contents.skipped
            // One folder lists each file once, so only several paths can overlap.
            for source in contents.swiftPaths where paths.count == 1 || isNew(source) {
                do { files.append(try TextFile.readSwift(source)) } catch { skipped.append(error) }
            }
        }
        if files.isEmpty, let failure = skipped.first { throw failure }
        guard folders.isEmpty, let first = paths.first else {
            let resources: Resources = Resources(roots: paths) { [folders] in folders }
            return ProjectFiles(primary: files, skipped: skipped, resources: resources, enclosingProject: nil)
        }
        let project: EnclosingProject? = EnclosingProject(around: first, excluding: seen)
        let folder: String = Path.folder(of: first)
        let resources: Resources =
            project?.resources ?? Resources(roots: [folder]) { [FolderContents(of: [folder], isRecursive: false)] }
        return ProjectFiles(primary: files, skipped: skipped, resources: resources, enclosingProject: project)
    }
}
