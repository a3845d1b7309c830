#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The one way in which reflow writes a file: whole or not at all, and never at the cost of what a person wrote.
///
/// A file that exists keeps its permissions, and a symbolic link stays one. Each method checks, just before it replaces
/// a file, that the file is still what it decided on.
package struct FileWriter {
    private static let lockAttempts: Int = 200
    private static let backupLimit: Int = 10_000

    var system: SystemCalls = SystemCalls()

    package init() {}

    /// Makes a file where there is none.
    package func create(_ text: String, at path: String) throws(FileError) {
        let destination = try Destination(path, using: system)
        guard destination.contents == nil else { throw FileError(path: path, code: EEXIST) }
        try destination.put(Array(text.utf8))
    }

    /// Changes the text of a file, in the format that it was saved in, unless it was edited since it was read.
    package func rewrite(_ file: TextFile, as text: String) throws(FileError) {
        let destination = try Destination(file.path, using: system)
        guard let contents = destination.contents, (try? TextFile(path: file.path, bytes: contents)) == file else {
            throw .changedMeanwhile(file.path)
        }
        try destination.put(file.format.encode(text))
    }

    /// Changes a file's bytes, unless they are no longer the old ones.
    package func replace(_ old: [UInt8], with new: [UInt8], at path: String) throws(FileError) {
        let destination = try Destination(path, using: system)
        guard destination.contents == old else { throw .changedMeanwhile(path) }
        try destination.put(new)
    }

    /// Writes reflow's own output. If that would lose anything, `confirm` decides; with nobody to ask, a copy is kept.
    ///
    /// - Returns: The path of the copy.
    package func write(_ output: some Sealed, to path: String, confirm: (() -> Bool)?) throws(FileError) -> String? {
        let destination = try Destination(path, using: system)
        var backup: String?
        if let contents = destination.contents, !output.supersedes(contents) {
            if let confirm {
                guard confirm() else { throw FileError(path: path, reason: "left as it is") }
            } else {
                backup = try keepCopy(of: destination, holding: contents)
            }
        }
        do {
            try destination.put(output.bytes)
        } catch {
            if let backup { unlink(backup) }
            throw error
        }
        return backup
    }

    /// Changes a private file that several shells add to, one at a time. `change` gives nil to leave it.
    package func amend(_ path: String, _ change: ([UInt8]) -> [UInt8]?) throws(FileError) {
        try Disk.createFolder(Path.folder(of: path))
        // The file itself is replaced by each write, so the lock is held on its folder.
        let folder: Int32 = try system.call(for: path) { open(Path.folder(of: path), O_RDONLY | O_CLOEXEC) }
        defer { close(folder) }
        try lock(folder, for: path)
        let destination = try Destination(path, using: system)
        if let bytes = change(destination.contents ?? []) { try destination.put(bytes, permissions: 0o600) }
    }

    /// `FILE~`, then `FILE~2~` and so on, which what ignores an editor's backups ignores too.
    private func keepCopy(of original: Destination, holding contents: [UInt8]) throws(FileError) -> String {
        let names = (1...Self.backupLimit).lazy.map { original.path + ($0 == 1 ? "~" : "~\($0)~") }
        guard let name = names.first(where: { FileStatus($0) == nil && Disk.linkTarget(of: $0) == nil }) else {
            throw FileError(path: original.path, reason: "has too many copies beside it. Delete some")
        }
        let copy = try Destination(name, using: system)
        guard copy.contents == nil else { throw .changedMeanwhile(name) }
        try copy.put(contents, like: original.status)
        return name
    }

    /// A shell that was suspended while it held the lock must not stop the others for good.
    private func lock(_ descriptor: Int32, for path: String) throws(FileError) {
        for _ in 0..<Self.lockAttempts {
            // A file system without locks is written all the same.
            guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { return }
            usleep(10_000)
        }
        throw FileError(path: path, reason: "is locked by another program")
    }
}
