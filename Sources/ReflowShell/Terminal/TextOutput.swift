import ReflowFiles

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Somewhere to write text: standard output, standard error, or a test's buffer.
package final class TextOutput {
    /// The descriptor of the terminal that it writes to, if it does.
    private let terminalDescriptor: Int32?
    private let send: (String) -> Bool
    /// Whether some text was lost, as on a full disk.
    package private(set) var hasFailed: Bool = false

    package init(collecting collect: @escaping (String) -> Void) {
        terminalDescriptor = nil
        send = { text in
            collect(text)
            return true
        }
    }

    init(descriptor: Int32) {
        terminalDescriptor = isatty(descriptor) == 1 ? descriptor : nil
        send = { Descriptor.writeAll(Array($0.utf8), to: descriptor) }
    }

    var isTerminal: Bool { terminalDescriptor != nil }

    var size: ScreenSize { terminalDescriptor.map(ScreenSize.of) ?? .standard }

    package func write(_ text: String) {
        if !text.isEmpty && !send(text) { hasFailed = true }
    }

    package func write(lines: [String]) {
        if !lines.isEmpty { write(lines.joined(separator: "\n") + "\n") }
    }
}
