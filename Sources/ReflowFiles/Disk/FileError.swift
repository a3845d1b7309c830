#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A file that could not be read or written, and why.
package struct FileError: Error, Equatable, Sendable, CustomStringConvertible {
    package let path: String
    package let reason: String
    /// Set where the cause is on one line.
    package let line: Int?

    package init(path: String, reason: String, line: Int? = nil) {
        self.line = line
        self.path = path
        self.reason = reason
    }

    /// The error that the system reported with `code`.
    package init(path: String, code: Int32) {
        let text: String = code == ENOENT ? "no such file or folder" : String(cString: strerror(code))
        self.init(path: path, reason: text.prefix(1).lowercased() + text.dropFirst())
    }

    package var description: String { path + (line.map { ":\($0)" } ?? "") + ": " + reason }
}
