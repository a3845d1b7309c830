#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Reading files and folders.
package enum Disk {
    /// The largest file that is read whole.
    package static let sizeLimit: Int = 32 << 20

    package static var currentFolder: String { realPath(".") ?? "/" }

    /// The absolute path with every symbolic link followed; nil where nothing is there.
    package static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// What a symbolic link holds; nil for anything else.
    static func linkTarget(of path: String) -> String? {
        var bytes: [CChar] = [CChar](repeating: 0, count: Int(PATH_MAX))
        let count: Int = readlink(path, &bytes, bytes.count)
        return count > 0 ? String(decoding: bytes[..<count].map(UInt8.init(bitPattern:)), as: UTF8.self) : nil
    }

    package static func absolutePath(_ path: String) -> String {
        realPath(path) ?? Path.normalized(Path.join(currentFolder, path))
    }

    /// The names in a folder, sorted by their bytes so that every system lists them alike.
    package static func names(in folder: String) throws(FileError) -> [String] {
        guard let stream = opendir(folder) else { throw FileError(path: folder, code: errno) }
        defer { closedir(stream) }
        var names: [[UInt8]] = []
        while let entry = readdir(stream) {
            // An entry is only as long as its name, so the name is read in place and never copied whole.
            let offset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
            let name: UnsafePointer<CChar> = (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self)
            names.append(Array(UnsafeRawBufferPointer(start: name, count: strlen(name))))
        }
        names.sort { $0.lexicographicallyPrecedes($1) }
        return names.map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." && $0 != ".." }
    }

    /// A regular file's contents, or only its first `prefix` bytes.
    package static func bytes(at path: String, prefix: Int? = nil) throws(FileError) -> [UInt8] {
        guard let status = FileStatus(path) else { throw FileError(path: path, code: errno) }
        guard status.kind != .folder else { throw FileError(path: path, reason: "is a folder, not a file") }
        // Reading a pipe or a device could wait for ever.
        guard status.kind == .file else { throw FileError(path: path, reason: "is a pipe or a device, not a file") }
        let wanted: Int = min(status.size, prefix ?? status.size)
        guard wanted <= sizeLimit else {
            throw FileError(path: path, reason: "is larger than the limit of \(sizeLimit >> 20) MiB")
        }
        let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(path: path, code: errno) }
        defer { close(descriptor) }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: wanted)
        var filled: Int = 0
        while filled < wanted {
            let count: Int = bytes[filled...].withUnsafeMutableBytes { read(descriptor, $0.baseAddress, $0.count) }
            if count == 0 { break }
            if count < 0 && errno != EINTR { throw FileError(path: path, code: errno) }
            filled += max(count, 0)
        }
        bytes.removeLast(wanted - filled)
        return bytes
    }

    /// Creates a folder and any of its parents that are missing.
    package static func createFolder(_ path: String) throws(FileError) {
        guard FileStatus(path)?.kind != .folder else { return }
        let parent: String = Path.folder(of: path)
        if parent != path { try createFolder(parent) }
        guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw FileError(path: path, code: errno) }
    }
}
