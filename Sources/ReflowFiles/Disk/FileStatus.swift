#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// What is at a path, following symbolic links. Two statuses differ once the file was written or replaced.
package struct FileStatus: Equatable, Sendable {
    package enum Kind: Sendable {
        case file, folder, other
    }

    /// The same for every path that leads to one file.
    package struct Identity: Hashable, Sendable {
        let device: UInt64
        let inode: UInt64
    }

    package let kind: Kind
    package let identity: Identity
    package let size: Int
    let permissions: mode_t
    let owner: uid_t
    let group: gid_t
    private let modifiedSeconds: Int
    private let modifiedNanoseconds: Int

    /// Nil where nothing is there, with the reason left in `errno`.
    package init?(_ path: String) {
        var info: stat = stat()
        guard stat(path, &info) == 0 else { return nil }
        switch info.st_mode & S_IFMT {
        case S_IFREG: kind = .file
        case S_IFDIR: kind = .folder
        default: kind = .other
        }
        identity = Identity(device: UInt64(truncatingIfNeeded: info.st_dev), inode: UInt64(info.st_ino))
        size = Int(info.st_size)
        permissions = info.st_mode & 0o7777
        (owner, group) = (info.st_uid, info.st_gid)
        #if canImport(Glibc)
            let modified: timespec = info.st_mtim
        #else
            let modified: timespec = info.st_mtimespec
        #endif
        modifiedSeconds = modified.tv_sec
        modifiedNanoseconds = modified.tv_nsec
    }
}
