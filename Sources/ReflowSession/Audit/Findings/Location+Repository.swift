import ReflowFiles
import ReflowViews

extension Location {
    /// The file's path from the top of the Git repository that holds it, or else as it was given.
    package var pathInRepository: String {
        guard let path = Disk.realPath(file) else { return file }
        let folders = sequence(first: Path.folder(of: path)) { $0.count > 1 ? Path.folder(of: $0) : nil }
        let top = folders.first { FileStatus(Path.join($0, ".git")) != nil }
        return top.map { Path.relative(path, from: $0) } ?? Path.normalized(file)
    }
}
