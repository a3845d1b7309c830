/// Fits text of one size into a proposal: wraps it, keeps the lines that fit, and truncates the last.
struct Typesetter {
    struct Setting {
        var lines: [LineBreaker.Line]
        var fit: TextFit
    }

    /// How much closer, in ems, characters may be set to avoid truncation, and how much closer they are set when it
    /// cannot be avoided. Both are fitted to recorded widths.
    private static var tightening: (most: Double, whenTruncated: Double) { (0.035, 0.013) }

    /// A text with no characters has no font either.
    private static var emptyLine: ShapedText.LineMetrics { ShapedText.LineMetrics(baseline: 11, depth: 3, leading: 0) }

    let content: TextContent
    let text: ShapedText
    let scale: Double
    let scaleFactor: Double

    init(_ content: TextContent, platform: Platform, scale: Double, measurer: any TextMeasurer, scaleFactor: Double = 1)
    {
        var runs: [TextRun] = content.runs
        for index in runs.indices where scaleFactor != 1 {
            runs[index].font = runs[index].font.scaled(by: scaleFactor)
        }
        self.content = content
        self.text = ShapedText(runs, platform: platform, measurer: measurer)
        self.scale = scale
        self.scaleFactor = scaleFactor
    }

    func set(in proposal: ProposedSize) -> Setting {
        let room: Double = proposal.width ?? .infinity
        var breaker = LineBreaker(text: text, room: room)
        var (lines, isComplete): ([LineBreaker.Line], Bool) = visibleLines(breaker, height: proposal.height)
        if !isComplete, content.allowsTightening {
            let em: Double = (content.runs.first?.font.size ?? 0) * scaleFactor
            breaker.tightening = Self.tightening.most * em
            let tight: (lines: [LineBreaker.Line], isComplete: Bool) = visibleLines(breaker, height: proposal.height)
            if tight.isComplete { (lines, isComplete) = tight }
            breaker.tightening = Self.tightening.whenTruncated * em
        }
        if !isComplete, let last = lines.popLast() {
            lines.append(breaker.truncatedLine(from: last.head.lowerBound, mode: content.truncation))
        }
        var stack = LineStack(spacing: content.lineSpacing)
        for line in lines { stack.add(text.metrics(of: line.head)) }
        let widest: Double = lines.reduce(0) { max($0, $1.width) }
        let breaksWord = lines.dropFirst().contains { !$0.head.isEmpty && !text.startsWord[$0.head.lowerBound] }
        return Setting(
            lines: lines,
            fit: fit(stack, width: min(room, roundedUp(widest)), isTruncated: !isComplete, breaksWord: breaksWord))
    }

    /// A text that is offered no room at all takes none, though any other proposal gets a line at least.
    var nothing: Setting {
        let fit = TextFit(
            size: .zero, lineCount: 0, isTruncated: text.visibleCount > 0, breaksWord: false, scaleFactor: 1,
            firstBaseline: 0, lastBaseline: 0)
        return Setting(lines: [], fit: fit)
    }

    /// The text on one line, however wide.
    var singleLine: TextFit {
        var stack = LineStack(spacing: content.lineSpacing)
        stack.add(
            text.glyphs.isEmpty && content.minimumLines == nil ? Self.emptyLine : text.metrics(of: text.glyphs.indices))
        return fit(stack, width: roundedUp(text.width(of: text.glyphs.indices)), isTruncated: false)
    }

    /// The size of one paragraph in one font when it is offered no width, and so has one character a line.
    func sizeWithNoWidth(height: Double?) -> Size {
        let line: ShapedText.LineMetrics = text.metrics(of: text.glyphs.indices)
        var stack = LineStack(spacing: content.lineSpacing)
        for _ in 0..<max(1, min(text.visibleCount, content.maximumLines ?? .max)) {
            var longer: LineStack = stack
            longer.add(line)
            if stack.count > 0, roundedUp(longer.height) > (height ?? .infinity) + 1e-6 { break }
            stack = longer
        }
        return fit(stack, width: 0, isTruncated: false).size
    }

    /// The lines within the line limit and the height, and always at least one.
    private func visibleLines(_ breaker: LineBreaker, height: Double?) -> (lines: [LineBreaker.Line], isComplete: Bool)
    {
        var limit: Int = max(1, content.maximumLines ?? .max)
        if height == 0 { limit = 1 }
        let all: (lines: [LineBreaker.Line], isComplete: Bool) = breaker.lines(limit: limit)
        guard let height, height.isFinite else { return all }
        var stack = LineStack(spacing: content.lineSpacing)
        for (index, line) in all.lines.enumerated() {
            stack.add(text.metrics(of: line.head))
            if index > 0, roundedUp(stack.height) > height + 1e-6 { return (Array(all.lines[..<index]), false) }
        }
        return all
    }

    private func fit(_ stack: LineStack, width: Double, isTruncated: Bool, breaksWord: Bool = false) -> TextFit {
        let height: Double = stack.height(reserving: content.minimumLines ?? 0)
        return TextFit(
            size: Size(width: width, height: roundedUp(height)), lineCount: stack.count, isTruncated: isTruncated,
            breaksWord: breaksWord, scaleFactor: scaleFactor,
            firstBaseline: (stack.firstBaseline * scale).rounded() / scale,
            lastBaseline: (stack.lastBaseline * scale).rounded() / scale)
    }

    /// A length in whole pixels.
    func roundedUp(_ length: Double) -> Double { max(0, (length * scale - 1e-6).rounded(.up)) / scale }
}
