/// Breaks shaped text into lines of a given width, and cuts the last one short.
struct LineBreaker {
    /// The characters on one line. An ellipsis stands between `head` and `tail` when there is a tail.
    struct Line {
        var head: Range<Int>
        var tail: Range<Int>?
        /// The width with any trailing space, which may exceed the room.
        var width: Double
    }

    let text: ShapedText
    let room: Double
    /// How much closer together each character may be set.
    var tightening: Double = 0

    /// The first `limit` lines, and whether they hold the whole text.
    func lines(limit: Int) -> (lines: [Line], isComplete: Bool) {
        var lines: [Line] = []
        var start: Int = 0
        while true {
            let end: Int = paragraphEnd(from: start)
            let first: Int = lines.count
            repeat {
                guard lines.count < limit else { return (lines, false) }
                let next: Int = lineEnd(from: start, before: end)
                lines.append(line(start..<next))
                start = next
            } while start < end
            if lines.count == first + 2, !text.hasTracking { avoidLoneWord(&lines, first) }
            guard end < text.glyphs.count else { return (lines, true) }
            start = end + 1
        }
    }

    /// A last line that starts at `start`, with an ellipsis for what does not fit. Spaces beside it are dropped.
    func truncatedLine(from start: Int, mode: TextContent.Truncation) -> Line {
        let end: Int = paragraphEnd(from: start)
        let ellipsis: Double = text.ellipsisWidth(near: start) - tightening
        let available: Double = room - ellipsis
        let keepsEnd: Bool = mode != .tail && end == text.glyphs.count
        let headRoom: Double = !keepsEnd ? available : mode == .middle ? available / 2 : -1
        var headEnd: Int = start
        while headEnd < end, fits(start..<headEnd + 1, in: headRoom) { headEnd += 1 }
        let head: Range<Int> = text.trimmed(start..<headEnd)
        var tailStart: Int = end
        while keepsEnd, tailStart > headEnd, fits(tailStart - 1..<end, in: available - width(of: head)) {
            tailStart -= 1
        }
        while tailStart < end, text.glyphs[tailStart].role == .space { tailStart += 1 }
        return Line(head: head, tail: tailStart..<end, width: width(of: head) + ellipsis + width(of: tailStart..<end))
    }

    private func line(_ range: Range<Int>) -> Line { Line(head: range, tail: nil, width: text.width(of: range)) }

    private func width(of range: Range<Int>) -> Double { text.width(of: range) - tightening * Double(range.count) }

    private func fits(_ range: Range<Int>, in room: Double) -> Bool { width(of: range) <= room + 1e-6 }

    private func paragraphEnd(from start: Int) -> Int {
        guard text.hasNewline else { return text.glyphs.count }
        return text.glyphs[start...].firstIndex { $0.role == .newline } ?? text.glyphs.count
    }

    /// A line takes as many words as fit; spaces hang past its end, and an oversize word breaks between characters.
    private func lineEnd(from start: Int, before end: Int) -> Int {
        let overflow = (start..<end).dropFirst().first {
            text.glyphs[$0].role != .space && !fits(start..<$0 + 1, in: room)
        }
        guard let overflow else { return end }
        return text.startsWord[start + 1...overflow].lastIndex(of: true) ?? overflow
    }

    /// A paragraph of two lines moves a word down to join a lone one, if that evens the lines. In screenshots,
    /// a word of 16 characters stayed alone, and so did one in a text with kerning.
    private func avoidLoneWord(_ lines: inout [Line], _ first: Int) {
        let (upper, lower): (Range<Int>, Range<Int>) = (lines[first].head, lines[first + 1].head)
        guard text.glyphs[upper.upperBound - 1].role == .space, text.trimmed(lower).count <= 10,
            !text.startsWord[lower].dropFirst().contains(true),
            let word = text.startsWord[upper].dropFirst().lastIndex(of: true)
        else { return }
        let (shorter, longer): (Range<Int>, Range<Int>) = (upper.lowerBound..<word, word..<lower.upperBound)
        func unevenness(_ one: Range<Int>, _ other: Range<Int>) -> Double {
            abs(width(of: text.trimmed(one)) - width(of: text.trimmed(other)))
        }
        guard fits(text.trimmed(longer), in: room), unevenness(shorter, longer) < unevenness(upper, lower) else {
            return
        }
        lines[first] = line(shorter)
        lines[first + 1] = line(longer)
    }
}
