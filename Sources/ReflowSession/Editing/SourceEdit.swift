import ReflowViews

/// Changes to stretches of one file. It knows where each byte of the result came from.
package struct SourceEdit: Sendable, Equatable {
    package enum Piece: Sendable, Equatable {
        case text(String)
        /// Bytes of the original.
        case copy(Range<Int>)
    }

    private struct Replacement: Sendable, Equatable {
        let range: Range<Int>
        var pieces: [Piece]
    }

    package let file: String
    /// The text as it was loaded. Ranges count its UTF-8 bytes.
    package let original: String
    private var replacements: [Replacement] = []

    package init(file: String, original: String) {
        self.file = file
        self.original = original
    }

    package mutating func replace(_ range: Range<Int>, with text: String) { replace(range, with: [.text(text)]) }

    /// Stretches must not overlap. Insertions at one place stay in their order.
    package mutating func replace(_ range: Range<Int>, with pieces: [Piece]) {
        let place = replacements.firstIndex { range.upperBound <= $0.range.lowerBound && range != $0.range }
        replacements.insert(Replacement(range: range, pieces: pieces), at: place ?? replacements.count)
    }

    package mutating func insert(_ text: String, at offset: Int) { replace(offset..<offset, with: text) }

    /// Both edits of one text. The other may change what this one only moves; nil where they clash in any other way.
    func merged(with other: SourceEdit) -> SourceEdit? {
        guard file == other.file else { return nil }
        var both = self
        for added in other.replacements {
            let clash = both.replacements.firstIndex {
                $0.range.lowerBound < added.range.upperBound && added.range.lowerBound < $0.range.upperBound
            }
            guard let clash else {
                both.replace(added.range, with: added.pieces)
                continue
            }
            guard let pieces = Self.splicing(added, into: both.replacements[clash].pieces) else { return nil }
            both.replacements[clash].pieces = pieces
        }
        return both
    }

    /// This edit, and then one of the text that it gives. Nil if that is of another file.
    func followed(by next: SourceEdit) -> SourceEdit? {
        guard file == next.file else { return nil }
        var all = next.pieces.flatMap { piece -> [Piece] in
            if case .copy(let range) = piece { pieces(of: range) } else { [piece] }
        }
        var start = 0
        while case .copy(let range)? = all.first, range.lowerBound == start {
            start = range.upperBound
            all.removeFirst()
        }
        var both = SourceEdit(file: file, original: original)
        both.replace(start..<original.utf8.count, with: all)
        return both
    }

    /// What a stretch of the result is made of.
    private func pieces(of range: Range<Int>) -> [Piece] {
        var offset = 0
        return pieces.compactMap { piece in
            let length =
                switch piece {
                case .text(let text): text.utf8.count
                case .copy(let copied): copied.count
                }
            let (start, end) = (max(range.lowerBound - offset, 0), min(range.upperBound - offset, length))
            offset += length
            guard start < end else { return nil }
            switch piece {
            case .text(let text): return .text(String(decoding: Array(text.utf8)[start..<end], as: UTF8.self))
            case .copy(let copied): return .copy(copied.lowerBound + start..<copied.lowerBound + end)
            }
        }
    }

    private static func splicing(_ inner: Replacement, into pieces: [Piece]) -> [Piece]? {
        for (place, piece) in pieces.enumerated() {
            guard case .copy(let range) = piece, range.lowerBound <= inner.range.lowerBound,
                inner.range.upperBound <= range.upperBound
            else { continue }
            let before = Piece.copy(range.lowerBound..<inner.range.lowerBound)
            let after = Piece.copy(inner.range.upperBound..<range.upperBound)
            var spliced = pieces
            spliced.replaceSubrange(place...place, with: [before] + inner.pieces + [after])
            return spliced
        }
        return nil
    }

    package var edited: String {
        let bytes = Array(original.utf8)
        var result: [UInt8] = []
        for piece in pieces {
            switch piece {
            case .text(let text): result += text.utf8
            case .copy(let range): result += bytes[range]
            }
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// The first line that it touches.
    package var line: Int {
        original.utf8.prefix(replacements.first?.range.lowerBound ?? 0).count { $0 == UInt8(ascii: "\n") } + 1
    }

    /// Where a place in the edited text was before; nil in what the edit wrote.
    func origin(of place: Location) -> Location? {
        guard place.file == file else { return place }
        var offset = LineTable(edited).offset(line: place.line, column: place.column)
        for piece in pieces {
            switch piece {
            case .text(let text):
                if offset < text.utf8.count { return nil }
                offset -= text.utf8.count
            case .copy(let range):
                guard offset >= range.count else {
                    let (line, column) = LineTable(original).place(of: range.lowerBound + offset)
                    return Location(file: file, line: line, column: column)
                }
                offset -= range.count
            }
        }
        return nil
    }

    /// The whole of the result.
    private var pieces: [Piece] {
        var pieces: [Piece] = []
        var next = 0
        for replacement in replacements {
            pieces += [.copy(next..<max(next, replacement.range.lowerBound))] + replacement.pieces
            next = max(next, replacement.range.upperBound)
        }
        return pieces + [.copy(next..<original.utf8.count)]
    }
}

extension Project {
    /// With an edit made in memory. Reloading forgets it.
    package func applying(_ edit: SourceEdit) throws(StageError) -> Project {
        try replacing(textOf: edit.file, with: edit.edited)
    }
}
