import ReflowRender
import ReflowSession

/// Fits a slide to the terminal, on as few screens as it takes. None of them scrolls.
struct SlidePages {
    /// Fewer rows than this show too little of a drawing.
    private static let leastDrawingRows: Int = 10
    private static let leastReportRows: Int = 3

    private let shell: Shell
    private let renderer: TextRenderer
    /// The rows between the heading and the line of keys.
    private let rows: Int
    private(set) var pages: [[String]] = [[]]

    init(in shell: Shell, reserving reserved: Int) {
        self.shell = shell
        renderer = shell.console.renderer
        rows = max(4, shell.surroundings.output.size.rows - 2 - reserved)
    }

    /// The narration, the code and the question, always together.
    mutating func pose(_ slide: Slide) {
        let echo = slide.actions.compactMap { action -> Block? in
            if case .command(let command) = action { .verbatim("\(shell.prompt)\(command, .strong)") } else { nil }
        }
        let (narration, question) = (
            lines(Narration.blocks(of: slide.narration)), lines(Self.questions(of: slide) + echo)
        )
        let source = slide.source.map(Narration.listing) ?? SlideCode.blocks(in: shell.session)
        let code = code(source, rows: rows - narration.count - question.count - 1)
        let room = rows - narration.count - question.count - code.count - 1
        let picture = room >= Self.leastDrawingRows && slide.source == nil ? drawing(of: nil, rows: room) + [""] : []
        pages = [(narration + code + picture + question).suffix(rows)]
    }

    /// `results` has each action's report, with the prompt that it was typed at.
    mutating func reveal(
        _ slide: Slide, prediction: String, code earlier: [Block], results: [(prompt: Markup, report: Report)]
    ) {
        let change = results.last { $0.report.change != nil && $0.report.failure == nil }?.report.change
        let output = zip(slide.actions, results).flatMap { action, result -> [String] in
            guard case .command(let command) = action else {
                // The drawing says more than the list of sizes.
                return result.report.failure != nil || !result.report.warnings.isEmpty
                    ? renderer.lines(of: result.report) : []
            }
            return lines([.verbatim("\(result.prompt)\(command, .strong)")]) + renderer.lines(of: result.report)
        }
        let explanation =
            slide.explanation.isEmpty ? [] : lines([.blank] + Narration.blocks(of: slide.explanation).dropLast())
        if slide.questions.isEmpty {
            flow(lines(Narration.blocks(of: slide.narration)))
            flow(slide.source.map { code(Narration.listing(of: $0), rows: .max) } ?? [])
            flow(output)
        } else {
            let verdict = lines(Self.questions(of: slide) + slide.response(to: prediction))
            let needed = verdict.count + explanation.count + min(output.count, Self.leastReportRows + 2)
            flow(code(slide.source.map(Narration.listing) ?? earlier, rows: rows - needed - 1) + verdict)
            // What a change has to say comes first, and the drawing shows the rest.
            flow(change == nil ? output : shortened(output, to: room - explanation.count))
            flow(explanation)
        }
        guard let change, shell.drawing.isAutomatic, change.before == nil || !change.isEmpty || !slide.questions.isEmpty
        else { return }
        if room < Self.leastDrawingRows { pages.append(Array(output.prefix(slide.source == nil ? 1 : 0))) }
        flow(drawing(of: change, rows: room))
    }

    private var room: Int { rows - (pages.last?.count ?? 0) }

    private static func questions(of slide: Slide) -> [Block] {
        slide.questions.map { .item(label: Markup("?", .accent), Markup(quotingCode: $0)) }
    }

    private func lines(_ blocks: [Block]) -> [String] { renderer.lines(of: blocks) }

    /// A line that the terminal wrapped would push the top of the slide away.
    private func code(_ blocks: [Block], rows: Int) -> [String] {
        let folded = blocks.flatMap { block -> [Block] in
            guard case .verbatim(let line) = block, line.plain.terminalWidth > renderer.width else { return [block] }
            let indent = line.plain.prefix { $0 == " " }.count
            return TextRenderer(width: renderer.width - 4).lines(of: [
                .paragraph(Markup(line.plain.trimmed), indent: indent)
            ])
            .enumerated().map { .verbatim(Markup(($0 == 0 ? "" : "    ") + $1, .code)) }
        }
        let excerpt = SlideCode.excerpt(folded, rows: rows)
        return excerpt.isEmpty ? [] : lines(excerpt) + [""]
    }

    private func shortened(_ lines: [String], to limit: Int) -> [String] {
        guard lines.count > limit, limit >= Self.leastReportRows else { return lines }
        return lines.prefix(limit - 1) + [renderer.render(Markup("  …", .faint))]
    }

    private func drawing(of change: Change?, rows: Int) -> [String] {
        guard shell.drawing.isAutomatic, let picture = try? shell.picture() else { return [] }
        var sketch = shell.sketch(leaving: 0)
        sketch.rows = min(sketch.rows, rows)
        let before = change?.pictureBefore
        return (before.map { sketch.lines(from: $0, to: picture) } ?? sketch.lines(of: picture)).prefix(rows).map(
            renderer.render)
    }

    private mutating func flow(_ lines: [String]) {
        for line in lines {
            if room == 0 && line.isEmpty { continue }
            if room == 0 { pages.append([]) }
            pages[pages.count - 1].append(line)
        }
    }
}
