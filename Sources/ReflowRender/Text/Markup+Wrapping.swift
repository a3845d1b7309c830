import ReflowSession

extension Markup {
    static func spaces(_ count: Int) -> Markup {
        var spaces = Markup()
        spaces.append(spaces: count)
        return spaces
    }

    mutating func append(spaces count: Int) {
        guard count > 0 else { return }
        // `String(repeating:count:)` appends one space at a time.
        append(
            String(unsafeUninitializedCapacity: count) { (bytes: UnsafeMutableBufferPointer<UInt8>) in
                bytes.initialize(repeating: UInt8(ascii: " "))
                return count
            })
    }

    var terminalWidth: Int { spans.reduce(0) { $0 + $1.text.terminalWidth } }

    /// Breaks at spaces. The first line starts with `lead`, and the others hang under the text where there is room.
    func wrapped(to width: Int, after lead: consuming Markup) -> [Markup] {
        var line: Markup = lead
        var used: Int = line.terminalWidth
        guard used + terminalWidth > width, !isEmpty else {
            line += self
            return [line]
        }
        let hang: Int = width - used >= 24 ? used : min(6, used)
        var lines: [Markup] = []
        var isFresh: Bool = hang == used
        for (gap, word) in words(keepingCodeWithin: width - hang) {
            if !isFresh, used + gap + word.terminalWidth > width {
                lines.append(line)
                (line, used) = (.spaces(hang), hang)
            } else {
                line.append(spaces: gap)
                used += gap
            }
            line += word
            used += word.terminalWidth
            isFresh = false
        }
        return lines + [line]
    }

    /// Each word with the spaces before it. Code that fits on a line is one word, so that it can be copied.
    private func words(keepingCodeWithin room: Int) -> [(gap: Int, word: Markup)] {
        var words: [(gap: Int, word: Markup)] = []
        var gap: Int = 0
        for span in spans {
            let isWhole: Bool = span.style == .code && span.text.terminalWidth < room
            let pieces: [Substring] =
                isWhole ? [span.text[...]] : span.text.split(separator: " ", omittingEmptySubsequences: false)
            for (index, piece) in pieces.enumerated() {
                if index > 0 { gap += 1 }
                guard !piece.isEmpty else { continue }
                if gap > 0 || words.isEmpty { words.append((gap, Markup())) }
                words[words.count - 1].word.append(String(piece), span.style)
                gap = 0
            }
        }
        return words
    }
}
