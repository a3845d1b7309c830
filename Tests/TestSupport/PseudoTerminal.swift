import Foundation
import Testing

/// The executable on a terminal of its own, with the test at the keyboard.
final class PseudoTerminal {
    /// Only a test that fails waits this long.
    private static let patience: TimeInterval = 20

    private let workspace: Workspace
    private var keyboard: Int32 = -1
    private var device: Int32 = -1
    private var process: pid_t?
    private var received: Data = Data()
    private var matched: Int = 0

    init(_ arguments: String..., in workspace: Workspace, waitingFor text: String = "› ") throws {
        self.workspace = workspace
        var name: [CChar] = [CChar](repeating: 0, count: 256)
        var size: winsize = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
        try #require(openpty(&keyboard, &device, &name, nil, &size) == 0)
        for descriptor in [keyboard, device] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        let path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
        process = try workspace.spawn([Workspace.binary] + arguments, streams: [path, path, path])
        try wait(for: text)
    }

    deinit {
        if let process {
            kill(process, SIGKILL)
            waitpid(process, nil, 0)
        }
        close(keyboard)
        close(device)
    }

    /// Everything that was written, escapes included.
    var transcript: String { String(decoding: received, as: UTF8.self) }

    /// Whether the terminal echoes and edits lines, as it did at the start.
    var isRestored: Bool {
        var modes: termios = termios()
        tcgetattr(keyboard, &modes)
        return modes.c_lflag & tcflag_t(ICANON | ECHO) == tcflag_t(ICANON | ECHO)
    }

    func type(_ keys: String) {
        _ = Array(keys.utf8).withUnsafeBytes { write(keyboard, $0.baseAddress, $0.count) }
    }

    /// Types, and returns what is written up to the last of the texts, which have to come in order.
    @discardableResult
    func type(_ keys: String, expecting texts: String..., at place: SourceLocation = #_sourceLocation) throws -> String
    {
        type(keys)
        return try texts.map { try wait(for: $0, at: place) }.joined()
    }

    @discardableResult
    func wait(for text: String, at place: SourceLocation = #_sourceLocation) throws -> String {
        let deadline = Date() + Self.patience
        var found: Range<Int>? { received.range(of: Data(text.utf8), in: matched..<received.count) }
        while found == nil && Date() < deadline { receive() }
        let range: Range<Int> = try #require(
            found, "no \(text) in: \(transcript.suffix(300).debugDescription)", sourceLocation: place)
        defer { matched = range.upperBound }
        return String(decoding: received[matched..<range.upperBound], as: UTF8.self)
    }

    func resize(columns: UInt16, rows: UInt16) {
        var size: winsize = winsize(ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
        _ = ioctl(keyboard, UInt(TIOCSWINSZ), &size)
    }

    func send(signal: Int32) {
        if let process { kill(process, signal) }
    }

    func exitCode() throws -> Int32 {
        let deadline = Date() + Self.patience
        var status: Int32 = 0
        while let running = process, Date() < deadline {
            if waitpid(running, &status, WNOHANG) == running { process = nil }
            receive()
        }
        try #require(process == nil)
        return Workspace.exitCode(status)
    }

    private func receive() {
        var request: pollfd = pollfd(fd: keyboard, events: Int16(POLLIN), revents: 0)
        guard poll(&request, 1, 20) > 0 else { return }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: 65_536)
        let count: Int = read(keyboard, &bytes, bytes.count)
        received += bytes.prefix(max(0, count))
    }
}
