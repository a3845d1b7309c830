#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The calls that a write depends on. Tests make each of them fail in turn.
struct SystemCalls {
    /// Asked before each call, for an error code to report instead of making it.
    var fault: () -> Int32? = { nil }

    @discardableResult
    func call(for path: String, _ body: () -> Int32) throws(FileError) -> Int32 {
        while true {
            let injected: Int32? = fault()
            let result: Int32 = injected == nil ? body() : -1
            guard result < 0 else { return result }
            let code: Int32 = injected ?? errno
            if code != EINTR { throw FileError(path: path, code: code) }
        }
    }
}
