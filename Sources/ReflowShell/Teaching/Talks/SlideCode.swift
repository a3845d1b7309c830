import ReflowFiles
import ReflowSession

/// The code that a question is about.
enum SlideCode {
    /// Swift from the script is shown as it was written. Of a scene or a file, `source` chooses the view.
    static func blocks(in session: Session) -> [Block] {
        guard let root = session.root else { return [] }
        if root.location.file.hasPrefix("<"), let text = session.project.text(ofFile: root.location.file) {
            return Narration.listing(of: text)
        }
        var copy = session
        return copy.run("source").blocks.filter { if case .verbatim = $0 { true } else { false } }
    }

    /// Where not all of it fits, the part from `body` on is kept.
    static func excerpt(_ blocks: [Block], rows: Int) -> [Block] {
        guard blocks.count > rows else { return blocks }
        guard rows > 2 else { return [] }
        let body = blocks.lastIndex { $0.plainLines.contains { $0.includes("var body") } } ?? blocks.count
        let start = min(body, blocks.count - (rows - 1))
        let note = "  … \((blocks.count - rows + 1).counting("more line")); `source` at the prompt shows all"
        return blocks[start..<(start + rows - 1)] + [.verbatim(Markup(note, .faint))]
    }
}
