import ReflowFiles

/// A list of lines that several shells add to at once: the history, or the lessons that are done.
struct LineFile {
    let path: String
    /// The oldest lines past this many are dropped.
    let capacity: Int

    var lines: [String] { lines(in: (try? Disk.bytes(at: path)) ?? []) }

    func append(_ line: String) throws(FileError) {
        // Reading again under the lock keeps what another shell has added since.
        try FileWriter().amend(path) { bytes in
            let known: [String] = lines(in: bytes)
            guard known.last != line else { return nil }
            return Array(((known + [line]).suffix(capacity).joined(separator: "\n") + "\n").utf8)
        }
    }

    /// A crash can leave zeros in a file, and those must not cost the lines around them.
    private func lines(in bytes: [UInt8]) -> [String] {
        let text: String = (try? TextFile(path: path, bytes: bytes))?.text ?? String(decoding: bytes, as: UTF8.self)
        return text.utf8.split { $0 == UInt8(ascii: "\n") || $0 == 0 }.compactMap { String($0) }
    }
}
