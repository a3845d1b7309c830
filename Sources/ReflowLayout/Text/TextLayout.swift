/// One Text, ready to be sized under any proposal.
final class TextLayout {
    private let platform: Platform
    private let measurer: any TextMeasurer
    private let typesetter: Typesetter
    /// The text on one line, unless it has line breaks of its own.
    private let singleLine: TextFit?
    /// The text at smaller sizes, by its first font's size in quarter points.
    private var shrunk: [Int: Typesetter] = [:]

    init(_ content: TextContent, platform: Platform, scale: Double, measurer: any TextMeasurer) {
        self.measurer = measurer
        self.platform = platform
        typesetter = Typesetter(content, platform: platform, scale: scale, measurer: measurer)
        singleLine = typesetter.text.hasNewline ? nil : typesetter.singleLine
    }

    var isEstimated: Bool { typesetter.text.isEstimated }

    /// The answer when the whole text fits on one line, which needs no line breaking.
    private func singleLineSize(in proposal: ProposedSize) -> Size? {
        guard let size = singleLine?.size, size.width <= proposal.width ?? .infinity else { return nil }
        return canShrink && size.height > proposal.height ?? .infinity ? nil : size
    }

    /// The answer to the proposals that stacks make most, where it can be had without breaking lines.
    func quickSize(in proposal: ProposedSize) -> Size? {
        if proposal == .zero { return .zero }
        guard proposal.width == 0, singleLine != nil, !canShrink, typesetter.content.runs.count == 1,
            !typesetter.text.glyphs.isEmpty
        else {
            return singleLineSize(in: proposal)
        }
        return typesetter.sizeWithNoWidth(height: proposal.height)
    }

    func fit(in proposal: ProposedSize) -> TextFit {
        if proposal != .zero, let singleLine, singleLineSize(in: proposal) != nil { return singleLine }
        return set(in: proposal).fit
    }

    func shown(in proposal: ProposedSize) -> ShownText {
        let characters: [Character] = typesetter.text.characters
        var visibleCount: Int = 0
        func string(_ range: Range<Int>) -> String {
            visibleCount += typesetter.text.glyphs[range].count { $0.role != .space }
            return String(characters[range])
        }
        let lines: [String] = set(in: proposal).lines.map { line in
            string(typesetter.text.trimmed(line.head)) + (line.tail.map { "…" + string($0) } ?? "")
        }
        let total: Int = typesetter.text.visibleCount
        return ShownText(lines: lines, lostShare: total == 0 ? 0 : 1 - Double(visibleCount) / Double(total))
    }

    /// The gap that the text asks for above or below itself, which follows from its font.
    func spacing(atTop: Bool) -> ViewSpacing.Preference {
        let runs: [TextRun] = typesetter.content.runs
        guard let font = (atTop ? runs.first : runs.last)?.font.metrics(on: platform) else { return .content }
        let height: Double = font.ascender + font.descender
        let margin: Double = typesetter.roundedUp(height * 0.1)
        return ViewSpacing.Preference(
            textToContent: margin + (atTop ? font.descender : max(height - font.capHeight, font.descender)),
            textToText: typesetter.roundedUp(font.linePitch - font.lineHeight), hasText: true)
    }

    private var canShrink: Bool { typesetter.content.minimumScaleFactor < 1 }

    /// Text wraps before it shrinks, and then takes the largest size in quarter points at which all of it shows.
    func set(in proposal: ProposedSize) -> Typesetter.Setting {
        func showsAll(_ fit: TextFit) -> Bool {
            !fit.isTruncated && fit.size.height <= (proposal.height ?? .infinity) + 1e-6
        }
        guard proposal != .zero else { return typesetter.nothing }
        let full = typesetter.set(in: proposal)
        guard canShrink, !showsAll(full.fit), let size = typesetter.content.runs.first?.font.size, size > 1,
            size < 10_000
        else { return full }
        var fitting: Int = max(1, Int((size * 4 * max(0, typesetter.content.minimumScaleFactor)).rounded()))
        var tooLarge = Int((size * 4).rounded(.up))
        var best: Typesetter.Setting = typesetter(quarters: fitting, of: size).set(in: proposal)
        while showsAll(best.fit), tooLarge - fitting > 1 {
            let middle: Int = (fitting + tooLarge) / 2
            let setting: Typesetter.Setting = typesetter(quarters: middle, of: size).set(in: proposal)
            if showsAll(setting.fit) { (fitting, best) = (middle, setting) } else { tooLarge = middle }
        }
        return best
    }

    private func typesetter(quarters: Int, of size: Double) -> Typesetter {
        if let known = shrunk[quarters] { return known }
        let factor: Double = min(1, Double(quarters) / 4 / size)
        // Text that has to shrink is not tightened as well.
        var content: TextContent = typesetter.content
        content.allowsTightening = false
        let smaller = Typesetter(
            content, platform: platform, scale: typesetter.scale, measurer: measurer, scaleFactor: factor)
        shrunk[quarters] = smaller
        return smaller
    }
}

/// A text's lines as they appear.
package struct ShownText: Hashable, Sendable {
    /// The lines, with "…" where text was cut.
    package let lines: [String]
    /// The share of the characters that was cut, from 0 to 1.
    package let lostShare: Double
}
