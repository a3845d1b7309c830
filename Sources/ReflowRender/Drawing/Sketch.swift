import ReflowLayout
import ReflowSession

/// Draws layouts to scale in a terminal.
package struct Sketch {
    private static let gap: Int = 3
    /// The title and the window's two ends.
    private static let frameRows: Int = 3

    package var columns: Int
    package var rows: Int
    package var isASCII: Bool = false
    /// Whether the whole window is shown, however small that makes it.
    package var isWhole: Bool = false
    /// Whether two pictures stay side by side, however small that makes them.
    package var isAlwaysBeside: Bool = false

    /// Whether it has colours, the state of controls and closed edges. A script's drawings, which are recorded, do not.
    package var isDetailed: Bool = false
    /// What has to be in the band on show.
    package var subject: Rect?
    /// Whether two layouts are both drawn, even where they do not fit side by side.
    package var showsBoth: Bool = false

    package init(columns: Int, rows: Int) {
        self.columns = min(max(columns, 16), 500)
        self.rows = min(max(rows, 6), 500)
    }

    /// `leavingRoomFor` is a window width, which keeps the scale steady while a window is resized up to it.
    package func lines(of picture: Picture, leavingRoomFor width: Double = 0) -> [Markup] {
        let span: ClosedRange<Double> = Panel.span(of: picture)
        let viewport = viewport(for: [picture], width: width > 0 ? width : span.length, panels: 1, isSteady: width > 0)
        return titled(
            Panel(picture, viewport: viewport, span: span, isDetailed: isDetailed), picture.environment.summary)
    }

    /// Side by side where both stay readable, and otherwise only the second.
    package func lines(from before: Picture, to after: Picture, titles: [String]? = nil) -> [Markup] {
        let titles = titles ?? ["before", after.environment.summary]
        let spans: [ClosedRange<Double>] = [before, after].map(Panel.span(of:))
        let viewport: Viewport = viewport(for: [before, after], width: spans[0].length + spans[1].length, panels: 2)
        guard viewport.pointsPerColumn <= 15 || isWhole || isAlwaysBeside else {
            guard showsBoth else { return lines(of: after) }
            return zip([before, after], titles).flatMap { [Markup($1, .strong)] + lines(of: $0) }
        }
        let first = Panel(before, viewport: viewport, span: spans[0], isDetailed: isDetailed)
        let left: [Markup] = titled(first, titles[0])
        let right: [Markup] = titled(
            Panel(after, viewport: viewport, span: spans[1], isDetailed: isDetailed), titles[1])
        return (0..<max(left.count, right.count)).map { row in
            let start: Markup = row < left.count ? left[row] : Markup()
            let padding: Markup = .spaces(first.width + Self.gap - start.terminalWidth)
            return "\(start)\(padding)\(row < right.count ? right[row] : Markup())"
        }
    }

    /// One moment of a change. The scale and the band on show are the same for every moment.
    package func lines(from before: Picture, to after: Picture, sprites: [Motion.Sprite]) -> [Markup] {
        let spans: [ClosedRange<Double>] = [before, after].map(Panel.span(of:))
        let span: ClosedRange<Double> =
            min(spans[0].lowerBound, spans[1].lowerBound)...max(spans[0].upperBound, spans[1].upperBound)
        let viewport: Viewport = viewport(for: [before, after], width: span.length, panels: 1)
        let moment = Picture(from: before, to: after, sprites: sprites)
        return titled(Panel(moment, viewport: viewport, span: span, isDetailed: isDetailed), after.environment.summary)
    }

    private func viewport(for pictures: [Picture], width: Double, panels: Int, isSteady: Bool = false) -> Viewport {
        // Each panel has two edges, and may gain a column by rounding.
        let room: Int = columns - panels * 3 - (panels - 1) * Self.gap
        return Viewport(
            showing: pictures, width: width, columns: room, rows: rows - Self.frameRows, isWhole: isWhole,
            isSteady: isSteady, subject: subject)
    }

    private func titled(_ panel: Panel, _ title: String) -> [Markup] {
        let lines: [Markup] = [Markup(title.shortened(to: max(panel.width + Self.gap - 1, 8)), .faint)] + panel.lines
        guard isASCII else { return lines }
        return lines.map { line in
            line.spans.reduce(into: Markup()) { $0.append($1.text.asASCII, $1.style) }
        }
    }
}

extension ClosedRange<Double> {
    fileprivate var length: Double { upperBound - lowerBound }
}
