import ReflowFiles

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Lines from a pipe or a redirected file, each handed on as soon as it is whole.
final class StandardInput: LineSource {
    private var unread: [UInt8] = []
    private var lines: TextLines = TextLines("")
    private var isClosed: Bool = false
    private var isFirstRead: Bool = true
    private var lineCount: Int = 0
    /// Why reading stopped early, if it did.
    private(set) var failure: FileError?

    /// Called now and then while no line comes.
    var idler: (() -> Void)?

    var hasPendingLine: Bool {
        if lines.hasPendingLine { return true }
        var request: pollfd = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        return !isClosed && poll(&request, 1, 50) > 0
    }

    func nextLine(continuing: Bool) -> LineInput {
        while !lines.hasPendingLine && !isClosed {
            do { try readLines() } catch { (failure, isClosed) = (error, true) }
        }
        return lines.nextLine(continuing: continuing)
    }

    private func readLines() throws(FileError) {
        try readMore()
        // UTF-16 cannot be cut at a byte, and comes from a file, so it is read to its end first.
        while isFirstRead && unread.prefix(8).contains(0) && !isClosed { try readMore() }
        isFirstRead = false
        let length: Int = isClosed ? unread.count : unread.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
        let whole: [UInt8] = Array(unread.prefix(length))
        lines = TextLines(try TextFile(path: "standard input", bytes: whole, linesBefore: lineCount).text)
        lineCount += whole.count { $0 == UInt8(ascii: "\n") }
        unread.removeFirst(length)
    }

    private func readMore() throws(FileError) {
        guard unread.count <= Disk.sizeLimit else {
            throw FileError(path: "standard input", reason: "has no end of line in \(Disk.sizeLimit >> 20) MiB")
        }
        var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        while let idler, poll(&request, 1, 40) == 0 { idler() }
        // Doubling keeps a very long line from being searched over and over.
        var bytes: [UInt8] = [UInt8](repeating: 0, count: max(1 << 16, unread.count))
        let count: Int = read(STDIN_FILENO, &bytes, bytes.count)
        isClosed = count == 0 || (count < 0 && errno != EINTR)
        unread += bytes.prefix(max(count, 0))
    }
}
