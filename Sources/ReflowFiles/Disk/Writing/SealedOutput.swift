/// A file that reflow makes. A comment at the end of its first line holds a checksum of the rest, by which a later write
/// knows that nobody has edited it, wherever it has been copied or checked out since.
package struct SealedOutput: Sealed {
    package enum Language: Sendable {
        case script
        /// SVG and HTML.
        case markup
    }

    private let body: String
    private let language: Language

    package init(_ body: String, in language: Language) {
        self.body = body
        self.language = language
    }

    package var text: String {
        let end: String.Index = Self.endOfFirstLine(in: body)
        return body[..<end] + seal(showing: Self.checksum(of: body)) + body[end...]
    }

    package var bytes: [UInt8] { Array(text.utf8) }

    /// Whether a file can be replaced without loss: it is sealed and untouched, or this output starts with all of it.
    package func supersedes(_ contents: [UInt8]) -> Bool {
        guard let old = try? TextFormat.decode(contents).text else { return false }
        return isUntouched(old) || Self.lines(of: body).starts(with: Self.lines(of: old))
    }

    private func isUntouched(_ old: String) -> Bool {
        let end: String.Index = Self.endOfFirstLine(in: old)
        let unsealed: Substring = old[..<end].dropLast(seal(showing: 0).count) + old[end...]
        return SealedOutput(String(unsealed), in: language).text == old
    }

    private func seal(showing checksum: UInt64) -> String {
        let digits = String(checksum, radix: 16)
        let words: String = "written by reflow, checksum " + String(repeating: "0", count: 16 - digits.count) + digits
        return language == .script ? "  # \(words)" : "<!-- \(words) -->"
    }

    private static func endOfFirstLine(in text: String) -> String.Index {
        text.utf8.firstIndex(of: UInt8(ascii: "\n")) ?? text.endIndex
    }

    private static func lines(of text: String) -> [ArraySlice<UInt8>] {
        Array(text.utf8).split(separator: UInt8(ascii: "\n"))
    }

    /// FNV-1a. It guards against accidents, not forgery.
    private static func checksum(of text: String) -> UInt64 {
        text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }
}
