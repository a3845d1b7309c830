import ReflowFiles
import ReflowInterpreter

/// A project's `.reflow` folder: Swift files that add or replace declarations, and scripts that set previews up.
package struct StandInFolder: Sendable {
    package static let name: String = ".reflow"

    /// Where it is, or where it would be looked for first.
    package private(set) var path: String = name
    package private(set) var files: [SourceFile] = []
    /// By the name of the preview that each sets up.
    package private(set) var scripts: [String: TextFile] = [:]
    private(set) var skipped: [FileError] = []

    init() {}

    /// The first that one of `folders` has. Its files get the flags of `settings`.
    init(in folders: [String], within boundary: Boundary, settings: BuildSettings) {
        let candidates: [String] = folders.map { Path.normalized(Path.join($0, Self.name)) }
        path = candidates.first ?? Self.name
        guard let found = candidates.first(where: { FileStatus($0)?.kind == .folder }) else { return }
        path = found
        var allowed: Boundary = boundary
        allowed.add(folders)
        guard Disk.realPath(found).map(allowed.contains) == true else {
            skipped = [FileError(path: found, reason: "is a link that leads out of the project, so it is left out")]
            return
        }
        let contents = FolderContents(of: [found], within: allowed)
        skipped = contents.skipped + contents.outwardLinks.map(\.refusal)
        var module = Module(id: found, name: Self.name)
        (module.role, module.settings) = (.standIns, settings)
        files = NamedPaths.read(contents.swiftPaths, skipping: &skipped).map {
            SourceFile(path: $0.path, text: $0.text, module: module)
        }
        for script in contents.otherPaths where Path.fileExtension(of: script) == "reflow" {
            do { scripts[Path.stem(of: script)] = try TextFile.read(script) } catch { skipped.append(error) }
        }
    }
}
