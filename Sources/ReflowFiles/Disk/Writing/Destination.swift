#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A path that is about to be written, with what it holds now.
struct Destination {
    /// As many links in a row as Linux follows.
    private static let linkLimit: Int = 40

    /// As it was given, for messages.
    let path: String
    let status: FileStatus?
    /// Nil where there is no file yet.
    let contents: [UInt8]?
    /// Where any links lead.
    private let target: String
    private let system: SystemCalls

    init(_ path: String, using system: SystemCalls) throws(FileError) {
        self.path = path
        self.system = system
        let target: String = Self.followingLinks(path)
        self.target = target
        guard let status = FileStatus(path) else {
            guard errno == ENOENT else { throw FileError(path: path, code: errno) }
            guard FileStatus(Path.folder(of: target)) != nil else {
                throw FileError(path: path, reason: "there is no folder \(Path.folder(of: target))")
            }
            self.status = nil
            contents = nil
            return
        }
        guard status.kind == .file else {
            throw FileError(path: path, reason: status.kind == .folder ? "is a folder" : "is not a regular file")
        }
        // Renaming would get round a file's being read-only.
        try system.call(for: path) { access(target, W_OK) }
        self.status = status
        contents = try Disk.bytes(at: path)
    }

    /// Writes a draft beside the file and renames it, so that a full disk or a crash leaves the old contents in place.
    func put(_ bytes: [UInt8], permissions: mode_t = 0o666, like model: FileStatus? = nil) throws(FileError) {
        let model: FileStatus? = model ?? status
        let draft: String = Path.join(Path.folder(of: target), ".reflow-\(UInt64.random(in: 0...UInt64.max))")
        let descriptor: Int32 = try claim(draft, permissions: model == nil ? permissions : 0o600)
        do {
            try fill(descriptor, with: bytes, like: model)
            if contents == nil { try add(draft) } else { try replace(with: draft) }
        } catch {
            unlink(draft)
            throw error
        }
    }

    private static func followingLinks(_ path: String) -> String {
        var target: String = path
        for _ in 0..<linkLimit {
            guard let next = Disk.linkTarget(of: target) else { break }
            target = Path.join(Path.folder(of: target), next)
        }
        return target
    }

    /// Opens a new file, and fails if the name is taken.
    private func claim(_ name: String, permissions: mode_t) throws(FileError) -> Int32 {
        try system.call(for: path) { open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions) }
    }

    private func fill(_ descriptor: Int32, with bytes: [UInt8], like model: FileStatus?) throws(FileError) {
        defer { close(descriptor) }
        if let model {
            // Only root may give a file away, and some file systems have neither owners nor permissions.
            _ = fchown(descriptor, model.owner, model.group)
            _ = fchmod(descriptor, model.permissions)
        }
        try system.call(for: path) { Descriptor.writeAll(bytes, to: descriptor) ? 0 : -1 }
        try system.call(for: path) { fsync(descriptor) }
    }

    /// Claiming the name first keeps the rename from replacing a file that has appeared meanwhile.
    private func add(_ draft: String) throws(FileError) {
        close(try claim(target, permissions: 0o600))
        do {
            try system.call(for: path) { rename(draft, target) }
        } catch {
            unlink(target)
            throw error
        }
    }

    private func replace(with draft: String) throws(FileError) {
        guard FileStatus(path) != nil, try Disk.bytes(at: path) == contents else { throw .changedMeanwhile(path) }
        try system.call(for: path) { rename(draft, target) }
    }
}

extension FileError {
    package static func changedMeanwhile(_ path: String) -> FileError {
        FileError(path: path, reason: "changed meanwhile, so it is left as it is. Try again")
    }
}
