/// A text's characters, measured at one size.
final class ShapedText {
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

    private let measurer: any TextMeasurer

    /// Whether a line may start at each glyph. Text that fits on one line never asks.
    private(set) lazy var startsWord: [Bool] = measurer.lineStarts(in: characters)

    init(_ runs: [TextRun], platform: Platform, measurer: any TextMeasurer) {
        self.measurer = measurer
        self.runs = runs
        self.platform = platform
        firstMetrics =
            runs.first.map { Self.metrics(of: $0, on: platform) } ?? LineMetrics(baseline: 0, depth: 0, leading: 0)
        glyphs.reserveCapacity(runs.reduce(0) { $0 + $1.string.utf8.count })
        for (index, run) in runs.enumerated() { shape(run, index: UInt16(clamping: index)) }
    }

    /// The characters in the order of `glyphs`.
    var characters: [Character] { runs.flatMap { $0.attachment == nil ? Array($0.string) : ["\u{FFFC}"] } }

    var hasTracking: Bool { runs.contains { $0.tracking != 0 } }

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
        return run.font.width(of: "…", using: measurer) + run.tracking
    }

    /// A line is as tall as its tallest run.
    func metrics(of line: Range<Int>) -> LineMetrics {
        guard runs.count > 1, !line.isEmpty else { return firstMetrics }
        var result = LineMetrics(baseline: 0, depth: 0, leading: -.infinity)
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
        var result = LineMetrics(
            baseline: font.baseline, depth: font.lineHeight - font.baseline, leading: font.linePitch - font.lineHeight)
        if let pitch = run.linePitch {
            let spare = (pitch - font.lineHeight) / 2
            result = LineMetrics(baseline: result.baseline + spare, depth: result.depth + spare, leading: 0)
        }
        if let image = run.attachment, image.baseline == nil {
            result.baseline = max(result.baseline, image.size.height)
        }
        result.baseline += max(0, run.baselineOffset)
        result.depth += max(0, -run.baselineOffset)
        return result
    }

    private func shape(_ run: TextRun, index: UInt16) {
        if run.linePitch != nil { isEstimated = true }
        if let image = run.attachment {
            return append(Advance(width: image.size.width, isEstimated: image.isEstimated), role: .visible, run: index)
        }
        let roles =
            run.string.hasOneCharacterPerByte
            ? run.string.utf8.map { Glyph.Role(Unicode.Scalar($0)) }
            : run.string.map { Glyph.Role($0.unicodeScalars.first ?? " ") }
        for (var advance, role) in zip(measurer.advances(of: run.string, in: run.font), roles) {
            advance.width = role == .newline ? 0 : advance.width + run.tracking
            advance.isEstimated = advance.isEstimated && role != .newline
            append(advance, role: role, run: index)
        }
    }

    private func append(_ advance: Advance, role: Glyph.Role, run: UInt16) {
        if role == .newline { hasNewline = true } else if role != .space { visibleCount += 1 }
        if advance.isEstimated { isEstimated = true }
        let end = (glyphs.last?.end ?? 0) + max(0, advance.width + advance.kerning)
        glyphs.append(Glyph(end: end, kerning: Float(advance.kerning), run: run, role: role))
    }
}
