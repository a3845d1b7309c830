#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Writing to a file, a pipe or a terminal that is open already.
package enum Descriptor {
    /// False where the system refused, with the reason left in `errno`.
    package static func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
        var written: Int = 0
        while written < bytes.count {
            let count: Int = bytes[written...].withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
            if count < 0 && errno != EINTR { return false }
            written += max(count, 0)
        }
        return true
    }
}
