import CEditLine
import ReflowFiles
import ReflowSession

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The person's own editor.
struct Editor {
    /// A shell command, which may have arguments of its own.
    let command: String
    private let hasTerminal: Bool

    init(in surroundings: Surroundings) {
        command = surroundings.setting("VISUAL") ?? surroundings.setting("EDITOR") ?? "vi"
        hasTerminal = surroundings.hasTerminal
    }

    /// Returns when the editor does.
    func open(_ path: String, atLine line: Int) throws(CommandError) {
        // Without a terminal, the editor must neither eat the commands that follow nor write among the reports.
        let script: String = command + " \"$@\"" + (hasTerminal ? "" : " </dev/null >&2")
        let words: [String] = arguments(opening: Disk.absolutePath(path), atLine: line)
        let status: Int32? = Self.spawn(["sh", "-c", script, "sh"] + words)
        guard status != 0 else { return }
        let isMissing: Bool = status == nil || status == 127 << 8
        throw CommandError(isMissing ? "cannot run \(command). Set EDITOR to your editor." : "\(command) failed.")
    }

    /// The status as `waitpid` gives it.
    private static func spawn(_ arguments: [String]) -> Int32? {
        #if canImport(Glibc)
            var attributes: posix_spawnattr_t = posix_spawnattr_t()
        #else
            var attributes: posix_spawnattr_t? = nil
        #endif
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        // The shell blocks the terminal's signals, and the editor needs them.
        var blocked: sigset_t = SignalWatcher.set(of: [])
        posix_spawnattr_setsigmask(&attributes, &blocked)
        var ignored: sigset_t = SignalWatcher.set(of: [SIGXFSZ])
        posix_spawnattr_setsigdefault(&attributes, &ignored)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        let words: [UnsafeMutablePointer<CChar>?] = arguments.map { strdup($0) } + [nil]
        defer { for word in words { free(word) } }
        var process: pid_t = 0
        guard posix_spawn(&process, "/bin/sh", nil, &attributes, words, editline_environment()) == 0 else { return nil }
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0 && errno == EINTR {}
        return status
    }
}
