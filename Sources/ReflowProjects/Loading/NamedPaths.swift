import ReflowFiles
import ReflowInterpreter

/// What lies under the paths that a person named.
struct NamedPaths: Sendable {
    let paths: [String]
    /// For each path, what it holds if it is a folder.
    private let contents: [FolderContents?]

    init(_ paths: [String], within boundary: Boundary) {
        self.paths = paths
        contents = paths.map { FileStatus($0)?.kind == .folder ? FolderContents(of: [$0], within: boundary) : nil }
    }

    var folders: [FolderContents] { contents.compactMap { $0 } }

    /// The files that were named, then or within them those under each named folder, outermost first.
    ///
    /// Throws where a path that was named cannot be read, or is a folder with no Swift in it.
    func read() throws(FileError) -> (files: [TextFile], skipped: [FileError]) {
        var files: [TextFile] = []
        var skipped: [FileError] = []
        var seen: Set<FileStatus.Identity> = []
        func isNew(_ path: String) -> Bool { FileStatus(path).map { seen.insert($0.identity).inserted } ?? true }
        for (path, folder) in zip(paths, contents) {
            guard let folder else {
                if isNew(path) { files.append(try TextFile.readSwift(path)) }
                continue
            }
            guard !folder.swiftPaths.isEmpty else {
                throw folder.skipped.first ?? folder.outwardLinks.first.map(\.refusal)
                    ?? FileError(path: path, reason: "has no Swift files in it")
            }
            skipped += folder.skipped
            // One folder lists each file once, so only several paths can overlap.
            files += Self.read(folder.swiftPaths.filter { paths.count == 1 || isNew($0) }, skipping: &skipped)
        }
        if files.isEmpty, let failure = skipped.first { throw failure }
        return (files, skipped)
    }

    /// A file that cannot be read costs only itself.
    static func read(_ paths: [String], skipping skipped: inout [FileError]) -> [TextFile] {
        guard !paths.isEmpty else { return [] }
        let results: [Result<TextFile, FileError>] = LargeStack.mapConcurrently(paths) { path in
            Result { () throws(FileError) in try TextFile.readSwift(path) }
        }
        return results.compactMap { result in
            if case .failure(let error) = result { skipped.append(error) }
            return try? result.get()
        }
    }
}

extension FolderContents.Link {
    var refusal: FileError {
        FileError(path: path, reason: "is a link that leads out of the project, so it is left out")
    }
}
