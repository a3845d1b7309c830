/// A text's characters, measured at one size.
struct ShapedText {
    /// A run's vertical measures, or the largest of those on a line.
    struct LineMetrics {
        var baseline: Double
        var depth: Double
        /// What the font adds between this line and the one above.
        var leading: Double
    }

    private(set) var glyphs: [Glyph] = []
    private(set) var isEstimated: Bool = false
    private(set) var hasNewline: Bool = false
    private(set) var visibleCount: Int = 0
    private let runs: [TextRun]
    private let platform: Platform
    private let firstMetrics: LineMetrics

    init(_ runs: [TextRun], platform: Platform) {
        self.runs = runs
        self.platform = platform
        firstMetrics =
            runs.first.map { Self.metrics(of: $0, on: platform) } ?? LineMetrics(baseline: 0, depth: 0, leading: 0)
        glyphs.reserveCapacity(runs.reduce(0) { $0 + $1.string.utf8.count })
        for (index, run) in runs.enumerated() { shape(run, index: UInt16(clamping: index)) }
    }

    /// The characters in the order of `glyphs`.
    var characters: [Character] { runs.flatMap { $0.attachment == nil ? Array($0.string) : ["\u{FFFC}"] } }

    /// The width of some characters set on their own.
    func width(of range: Range<Int>) -> Double {
        guard !range.isEmpty else { return 0 }
        let start: Double = range.lowerBound == 0 ? 0 : glyphs[range.lowerBound - 1].end
        return glyphs[range.upperBound - 1].end - start - Double(glyphs[range.lowerBound].kerning)
    }

    /// The range without its trailing spaces.
    func trimmed(_ range: Range<Int>) -> Range<Int> {
        var end: Int = range.upperBound
        while end > range.lowerBound, glyphs[end - 1].role == .space { end -= 1 }
        return range.lowerBound..<end
    }

    /// The width of an ellipsis in the font of the character at a position.
    func ellipsisWidth(near position: Int) -> Double {
        let run: TextRun = runs[Int(glyphs[min(position, glyphs.count - 1)].run)]
        return GlyphMeasurer(run.font).advance(of: "…").width + run.tracking
    }

    /// A line is as tall as its tallest run.
    func metrics(of line: Range<Int>) -> LineMetrics {
        guard runs.count > 1, !line.isEmpty else { return firstMetrics }
        var result: LineMetrics = LineMetrics(baseline: 0, depth: 0, leading: -.infinity)
        for index in glyphs[line.lowerBound].run...glyphs[line.upperBound - 1].run {
            let run: LineMetrics = Self.metrics(of: runs[Int(index)], on: platform)
            result = LineMetrics(
                baseline: max(result.baseline, run.baseline), depth: max(result.depth, run.depth),
                leading: max(result.leading, run.leading))
        }
        return result
    }

    private static func metrics(of run: TextRun, on platform: Platform) -> LineMetrics {
        let font: FontMetrics = run.font.metrics(on: platform)
        var result: LineMetrics = LineMetrics(
            baseline: font.baseline, depth: font.lineHeight - font.baseline, leading: font.linePitch - font.lineHeight)
        if let image = run.attachment, image.baseline == nil {
            result.baseline = max(result.baseline, image.size.height)
        }
        result.baseline += max(0, run.baselineOffset)
        result.depth += max(0, -run.baselineOffset)
        return result
    }

    private mutating func shape(_ run: TextRun, index: UInt16) {
        if let image = run.attachment {
            isEstimated = isEstimated || image.isEstimated
            return append(width: image.size.width, kerning: 0, role: .standalone, run: index)
        }
        let measurer: GlyphMeasurer = GlyphMeasurer(run.font)
        isEstimated = isEstimated || measurer.isEstimated
        var previous: UInt32 = 0
        func add(_ scalar: Unicode.Scalar, isEmoji: Bool) {
            let advance: (width: Double, isEstimated: Bool) = measurer.advance(of: scalar, isEmoji: isEmoji)
            let role: Glyph.Role = Glyph.Role(scalar, isEmoji: isEmoji)
            isEstimated = isEstimated || advance.isEstimated
            append(
                width: advance.width + run.tracking, kerning: measurer.kerning(previous, scalar.value), role: role,
                run: index)
            previous = scalar.value
        }
        // Finding character boundaries is slow, and plain ASCII has one character a byte.
        if run.string.utf8.allSatisfy({ $0 < 128 && $0 != UInt8(ascii: "\r") }) {
            for byte in run.string.utf8 { add(Unicode.Scalar(byte), isEmoji: false) }
        } else {
            for character in run.string {
                add(character.unicodeScalars.first ?? " ", isEmoji: character.isDrawnAsEmoji)
            }
        }
    }

    private mutating func append(width: Double, kerning: Double, role: Glyph.Role, run: UInt16) {
        if role == .newline { hasNewline = true } else if role != .space { visibleCount += 1 }
        let last: Glyph? = glyphs.last
        glyphs.append(
            Glyph(
                end: (last?.end ?? 0) + max(0, width + kerning), kerning: Float(kerning), run: run, role: role,
                startsWord: last?.role.allowsBreak(before: role) ?? true))
    }
}

extension Character {
    fileprivate var isDrawnAsEmoji: Bool {
        unicodeScalars.contains { $0.value == 0xFE0F || $0.value > 0x2000 && $0.properties.isEmojiPresentation }
    }
}
