import ReflowFiles
import Synchronization

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// What was changed about the terminal, so that any thread can put it back.
final class TerminalModes: Sendable {
    private let original: termios = TerminalModes.current
    private let isFullScreen: Atomic<Bool> = Atomic(false)

    private static var current: termios {
        var modes: termios = termios()
        tcgetattr(STDIN_FILENO, &modes)
        return modes
    }

    /// Runs `body` with keys delivered as they are pressed, and not echoed.
    func readingKeys<Result>(_ body: () throws -> Result) rethrows -> Result {
        let before: termios = Self.current
        var keys: termios = before
        keys.c_lflag &= ~tcflag_t(ICANON | ECHO)
        withUnsafeMutableBytes(of: &keys.c_cc) { ($0[Int(VMIN)], $0[Int(VTIME)]) = (1, 0) }
        Self.apply(keys)
        defer { Self.apply(before) }
        return try body()
    }

    /// Runs `body` on the alternate screen, which leaves the scrollback as it was.
    func inFullScreen<Result>(_ body: () throws -> Result) rethrows -> Result {
        isFullScreen.store(true, ordering: .relaxed)
        Self.send(Escape.enterFullScreen)
        defer {
            Self.send(Escape.leaveFullScreen)
            isFullScreen.store(false, ordering: .relaxed)
        }
        return try readingKeys(body)
    }

    func restore() {
        if isFullScreen.load(ordering: .relaxed) { Self.send(Escape.leaveFullScreen) }
        Self.apply(original)
    }

    /// Stops the process, as Ctrl-Z asks, with the terminal restored until it goes on.
    func suspend() {
        let before: termios = Self.current
        restore()
        raise(SIGSTOP)
        Self.apply(before)
        if isFullScreen.load(ordering: .relaxed) { Self.send(Escape.enterFullScreen) }
    }

    private static func apply(_ modes: termios) {
        var copy: termios = modes
        tcsetattr(STDIN_FILENO, TCSANOW, &copy)
    }

    private static func send(_ sequence: String) {
        _ = Descriptor.writeAll(Array(sequence.utf8), to: STDOUT_FILENO)
    }
}
