/// A file's text with `\n` line endings and no byte order mark, however it was saved.
package struct TextFile: Equatable, Sendable {
    package let path: String
    package let text: String
    /// How the file was saved, so that it can be written back the same way.
    package let format: TextFormat

    package init(path: String, text: String, format: TextFormat = TextFormat()) {
        self.path = path
        self.text = text
        self.format = format
    }

    /// `linesBefore` counts the lines of a stream that came before these bytes.
    package init(path: String, bytes: [UInt8], linesBefore: Int = 0) throws(FileError) {
        do {
            let (text, format) = try TextFormat.decode(bytes)
            self.init(path: path, text: text, format: format)
        } catch {
            guard case .mixed(let mixture) = error else {
                throw FileError(path: path, reason: "is a binary file, not text")
            }
            let (stray, unicode) = (linesBefore + mixture.strayLine, linesBefore + mixture.unicodeLine)
            let place: String =
                stray == unicode
                ? "line \(stray) is only partly UTF-8" : "line \(unicode) is UTF-8 and line \(stray) is not"
            throw FileError(path: path, reason: "mixes encodings: \(place). Save it all as UTF-8", line: stray)
        }
    }

    package static func read(_ path: String) throws(FileError) -> TextFile {
        try TextFile(path: path, bytes: Disk.bytes(at: path))
    }

    /// Reads Swift source, undoing what pasting from a web page did to it.
    package static func readSwift(_ path: String) throws(FileError) -> TextFile {
        let file: TextFile = try read(path)
        return TextFile(path: path, text: PastedSwift.cleaned(file.text), format: file.format)
    }
}
