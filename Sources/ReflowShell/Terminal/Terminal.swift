import CEditLine
import ReflowFiles

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The terminal that a person is typing at: its size, its keys and its signals.
final class Terminal {
    enum Event: Equatable {
        case character(Unicode.Scalar)
        case interrupt, resize, timeout, closed
    }

    let modes: TerminalModes
    let supportsUnicode: Bool = editline_use_utf8()
    private let signals: SignalWatcher
    private var unread: ArraySlice<UInt8> = []

    init(modes: TerminalModes, signals: SignalWatcher) {
        self.modes = modes
        self.signals = signals
    }

    /// Whether standard input and output are both a terminal.
    static var isAttached: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

    /// Whether text is waiting that nobody could have typed so fast, as in a paste.
    var hasPendingInput: Bool { modes.readingKeys { waitForInput(milliseconds: 15) } }

    /// Whether input came in time. It stays unread.
    func waitForInput(milliseconds: Int) -> Bool {
        !unread.isEmpty || wait(for: [STDIN_FILENO], milliseconds: milliseconds) != nil
    }

    /// Forgets a Ctrl-C that a command has already obeyed, and what was typed before it.
    func discardInterrupts() {
        while let notice = signals.takeNotice() {
            if notice == .interrupt { unread = [] }
        }
    }

    /// Waits for ever where `milliseconds` is nil.
    func nextEvent(milliseconds: Int? = nil) -> Event {
        while true {
            if let scalar = takeScalar() { return .character(scalar) }
            guard let ready = wait(for: [signals.descriptor, STDIN_FILENO], milliseconds: milliseconds) else {
                return .timeout
            }
            if let event = receive(from: ready) { return event }
        }
    }

    /// In the middle of a paste, takes in all that has come, since a Ctrl-C waits behind it. True if there was one.
    func isPasteInterrupted() -> Bool {
        while !unread.isEmpty, unread.count < Disk.sizeLimit,
            let ready = wait(for: [signals.descriptor, STDIN_FILENO], milliseconds: 0)
        {
            if let event = receive(from: ready) { return event == .interrupt }
        }
        return false
    }

    /// Nil where only text came.
    private func receive(from descriptor: Int32) -> Event? {
        if descriptor == signals.descriptor {
            guard signals.takeNotice() == .interrupt else { return .resize }
            unread = []
            return .interrupt
        }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: 4096)
        let count: Int = read(STDIN_FILENO, &bytes, bytes.count)
        if count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN) { return .closed }
        unread += bytes.prefix(max(count, 0))
        return nil
    }

    private func takeScalar() -> Unicode.Scalar? {
        guard let first = unread.first else { return nil }
        let length: Int = min(max((~first).leadingZeroBitCount, 1), 4)
        let following: Int = unread.dropFirst().prefix(length - 1).prefix(while: UTF8.isContinuation).count
        // The rest of a character may still be on its way.
        if following < length - 1 && following == unread.count - 1 { return nil }
        defer { unread = unread.dropFirst(1 + following) }
        return String(decoding: unread.prefix(1 + following), as: UTF8.self).unicodeScalars.first
    }

    /// The first of the descriptors that is ready.
    private func wait(for descriptors: [Int32], milliseconds: Int?) -> Int32? {
        var requests: [pollfd] = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        while poll(&requests, nfds_t(requests.count), Int32(clamping: milliseconds ?? -1)) < 0 && errno == EINTR {}
        return requests.first { $0.revents != 0 }?.fd
    }
}
