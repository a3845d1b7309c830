import ReflowFiles

/// A file's bytes before and after an edit was written to it.
struct WrittenFile: Sendable {
    let path: String
    let before: [UInt8]
    let after: [UInt8]

    func write() throws(FileError) { try FileWriter().replace(before, with: after, at: path) }

    func restore() throws(FileError) { try FileWriter().replace(after, with: before, at: path) }
}

extension SourceEdit {
    /// What writing would do. Lines that the edit leaves keep their bytes, whatever their endings and quotes.
    func onDisk() throws(FileError) -> WrittenFile {
        let bytes = try Disk.bytes(at: file)
        let saved = try TextFile(path: file, bytes: bytes)
        guard PastedSwift.cleaned(saved.text) == original else { throw .changedMeanwhile(file) }
        let (old, new) = (Self.lines(of: original), Self.lines(of: edited))
        let alignment = Self.alignment(from: old, to: new)
        func result<Line>(keeping kept: [Line], adding added: (Substring) -> Line) -> [Line] {
            alignment.compactMap {
                switch $0 {
                case .kept(let index): kept[index]
                case .added(let index): added(new[index])
                case .removed: nil
                }
            }
        }
        if saved.format.encode(saved.text) == bytes {
            let text = result(keeping: Self.lines(of: saved.text)) { $0 }.joined(separator: "\n")
            return WrittenFile(path: file, before: bytes, after: saved.format.encode(text))
        }
        // Its line endings are mixed. New lines take the commoner kind.
        let (lineFeed, carriageReturn) = (UInt8(ascii: "\n"), UInt8(ascii: "\r"))
        let rows = bytes.split(separator: lineFeed, omittingEmptySubsequences: false).map(Array.init)
        guard rows.count == old.count, String(validating: bytes, as: UTF8.self) != nil else {
            throw FileError(path: file, reason: "cannot be edited without changing other lines. Save it as UTF-8")
        }
        let ending: [UInt8] = rows.count { $0.last == carriageReturn } * 2 > rows.count ? [carriageReturn] : []
        let after = result(keeping: rows) { Array($0.utf8) + ending }.joined(separator: [lineFeed])
        return WrittenFile(path: file, before: bytes, after: Array(after))
    }
}
