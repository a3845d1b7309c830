import ReflowLayout
import ReflowSession
import ReflowViews

/// One window, drawn in terminal cells.
struct Panel {
    private let picture: Picture
    private let viewport: Viewport
    /// The cells inside the window's edge.
    private let inside: CellArea
    private let isDetailed: Bool
    private var canvas: Canvas
    private var labels: LabelPlacement = LabelPlacement()
    private var boxes: [(frame: Rect, area: CellArea)] = []

    /// The span of x that a drawing covers: the window, and some of what overflows it.
    static func span(of picture: Picture) -> ClosedRange<Double> {
        let width: Double = picture.window.width
        let frames: [Rect] = picture.inkedMarks.compactMap(\.visibleFrame)
        let margin: Double = max(100, width / 4)
        let left: Double = max(-margin, min(0, frames.map(\.minX).min() ?? 0))
        return left...min(width + margin, max(width, frames.map(\.maxX).max() ?? 0))
    }

    init(_ picture: Picture, viewport: Viewport, span: ClosedRange<Double>, isDetailed: Bool) {
        self.isDetailed = isDetailed
        self.picture = picture
        self.viewport = viewport
        let left: Int = 1 - viewport.column(at: span.lowerBound)
        let rows: Int = max(1, viewport.row(at: min(viewport.bottom, picture.window.height)))
        inside = CellArea(left..<left + max(1, viewport.column(at: picture.window.width)), 1..<1 + rows)
        canvas = Canvas(columns: left + max(1, viewport.column(at: span.upperBound)) + 1, rows: rows + 2)
        drawUnsafeAreas()
        drawSides()
        for mark in picture.inkedMarks where mark.opacity > 0.3 { draw(mark) }
        labels.write(on: &canvas)
        drawEnds()
    }

    var lines: [Markup] { canvas.lines }
    var width: Int { canvas.columns }

    /// Rows come from the height and not from the two edges, so that views of one height look alike.
    private func area(of frame: Rect) -> CellArea {
        let left: Int = inside.columns.lowerBound + viewport.column(at: frame.minX)
        let right: Int = inside.columns.lowerBound + viewport.column(at: frame.maxX)
        let height: Int = viewport.rowCount(for: frame.height)
        let top: Int = 1 + viewport.row(at: frame.midY - Double(height) * viewport.pointsPerRow / 2)
        return CellArea(left..<max(left + 1, right), top..<top + height)
    }

    /// The innermost box that was drawn around the frame.
    private func box(around frame: Rect) -> (frame: Rect, area: CellArea)? {
        boxes.last { box in
            box.frame.intersection(frame).map { $0.width >= frame.width - 1 && $0.height >= frame.height - 1 } ?? false
        }
    }

    private mutating func drawUnsafeAreas() {
        let safe: Rect = picture.window.inset(by: picture.environment.safeArea)
        canvas.fill(inside, with: "·", .faint)
        // A row that is partly safe counts as safe, so that content is never drawn on the dots by rounding.
        let margin: Double = viewport.pointsPerRow / 3
        let top: Int = 1 + viewport.row(at: safe.minY - margin)
        let rows: Range<Int> = top..<max(top, 1 + viewport.row(at: safe.maxY + margin))
        canvas.fill(CellArea(area(of: safe).columns, rows), with: " ", .plain)
        let keyboard: Double = picture.environment.window.keyboardHeight
        guard keyboard > 0 else { return }
        let keys = Rect(x: 0, y: picture.window.height - keyboard, width: picture.window.width, height: keyboard)
        canvas.fill(area(of: keys), with: "░", .faint)
    }

    private mutating func drawSides() {
        for column in [inside.columns.lowerBound - 1, inside.columns.upperBound] {
            canvas.fill(CellArea(column..<column + 1, inside.rows), with: "║", .faint)
        }
    }

    /// The top and bottom edges, or dashes and the height that was left out.
    private mutating func drawEnds() {
        let below: Double = picture.window.height - viewport.bottom
        drawEnd(row: 0, corners: "╔╗", hidden: viewport.top, arrow: "↑")
        drawEnd(row: inside.rows.upperBound, corners: "╚╝", hidden: below, arrow: "↓")
    }

    private mutating func drawEnd(row: Int, corners: String, hidden: Double, arrow: String) {
        let isCut: Bool = hidden >= 1
        canvas.fill(CellArea(0..<canvas.columns, row..<row + 1), with: " ", .plain)
        canvas.fill(CellArea(inside.columns, row..<row + 1), with: isCut ? "╌" : "═", .faint)
        for (column, corner) in zip([inside.columns.lowerBound - 1, inside.columns.upperBound], isCut ? "╎╎" : corners)
        {
            canvas.put(corner, column: column, row: row, .faint)
        }
        let note: String = " \(arrow) \(hidden.wording(decimals: 0)) "
        if isCut && note.count < inside.columns.count {
            canvas.write(note, column: inside.columns.upperBound - note.count - 1, row: row, .faint)
        }
    }

    private mutating func draw(_ mark: Mark) {
        guard let frame = mark.visibleFrame, frame.maxY > viewport.top, frame.minY < viewport.bottom else { return }
        let own = isDetailed ? mark.content.paint.flatMap(Style.init) : nil
        let style: Style = mark.opacity < 0.8 ? .faint : own ?? (mark.isHighlighted ? .accent : .plain)
        switch mark.content {
        case .shape(let appearance):
            if isDetailed, case .ornament(let ornament) = appearance.detail,
                let glyphs = ornament.glyphs(columns: area(of: frame).columns.count)
            {
                return label(glyphs, in: frame, style, isWholeText: false)
            }
            guard frame.height > 2 else { return canvas.fill(area(of: frame), with: "─", .faint) }
            if appearance.strokeWidth == nil && appearance.paint.opacity * mark.opacity > 0.9 { cover(frame) }
            box(frame, pen: mark.isHighlighted ? .heavy : (appearance.shapeOutline.isRounded ? .round : .thin), style)
        case .bounds:
            let cells: CellArea = area(of: frame)
            if cells.rows.count > 2 && cells.columns.count > 8 { box(frame, pen: .heavy, style) }
        case .placeholder(let name):
            box(frame, pen: .dashed, .caution)
            label("?" + name, in: frame, .caution)
        case .image(let name, _):
            let cells: CellArea = area(of: frame)
            guard cells.rows.count > 2 && cells.columns.count > 5 else { return label("◆", in: frame, style) }
            box(frame, pen: mark.isHighlighted ? .heavy : .thin, style)
            label(name, in: frame, .faint)
        case .text(let lines, _, _, let isTruncated):
            let height: Double = mark.frame.height / Double(max(1, lines.count))
            for (index, line) in lines.enumerated() {
                let slot = Rect(
                    x: frame.x, y: mark.frame.y + height * Double(index), width: frame.width, height: height)
                guard (frame.minY...frame.maxY).contains(slot.midY) else { continue }
                label(line, in: slot, isTruncated ? .caution : style, isWholeText: lines.count == 1)
            }
        }
    }

    /// Hides what an opaque shape, such as a sheet, lies over.
    private mutating func cover(_ frame: Rect) {
        let cells: CellArea = area(of: frame)
        var covered = CellArea(cells.columns.clamped(to: inside.columns), cells.rows)
        // The edge of the box around it stays closed.
        if isDetailed, let outer = box(around: frame), outer.area.rows.count > 2 {
            let room = outer.area.interior
            covered = CellArea(covered.columns.clamped(to: room.columns), covered.rows.clamped(to: room.rows))
        }
        canvas.fill(covered, with: " ", .plain)
        labels.removeAll { (frame.minX...frame.maxX).contains($0.midX) && (frame.minY...frame.maxY).contains($0.midY) }
    }

    private mutating func box(_ frame: Rect, pen: Canvas.Pen, _ style: Style) {
        var cells: CellArea = area(of: frame)
        // Padding of less than a cell would put a box on the line of the one around it.
        if let outer = box(around: frame), outer.frame.width > frame.width + 2, outer.frame.height > frame.height + 2 {
            cells = cells.tucked(into: outer.area.interior)
        }
        // Rounding would put the edge of a box that is all on show on the window's own, which is drawn over it.
        if isDetailed, frame.minY >= viewport.top - 1, frame.maxY <= viewport.bottom + 1 {
            cells = CellArea(cells.columns, cells.tucked(into: inside).rows)
        }
        canvas.outline(cells, with: pen, style)
        boxes.append((frame, cells))
    }

    private mutating func label(_ text: String, in frame: Rect, _ style: Style, isWholeText: Bool = true) {
        let columns: Range<Int> = area(of: frame).columns
        var row: Int = 1 + viewport.row(at: frame.midY - viewport.pointsPerRow / 2)
        var room = CellArea(columns.joined(with: inside.columns), inside.rows)
        var middle: Double = picture.window.midX
        if let outer = box(around: frame), outer.frame.height > 0 {
            // Placed within a small box, a label sits alike in every box of that size.
            let share: Double = min(max((frame.midY - outer.frame.minY) / outer.frame.height - 0.01, 0), 0.99)
            if outer.area.rows.count <= 7 {
                row = outer.area.rows.lowerBound + Int(share * Double(outer.area.rows.count))
            }
            (room, middle) = (outer.area.interior, outer.frame.midX)
        }
        guard inside.rows.contains(row) else { return }
        let isCentered: Bool = isWholeText && abs(frame.midX - middle) < 1
        labels.add(
            LabelPlacement.Label(
                text: text.printable.trimmed, frame: frame, columns: columns, row: row, room: room,
                isCentered: isCentered, style: style))
    }
}

extension ShapeOutline {
    fileprivate var isRounded: Bool {
        switch self {
        case .rectangle(let radius): radius > 0
        case .corners(let radii): radii[0] > 0
        case .capsule, .ellipse, .circle: true
        case .path, .deferred, .container: false
        case .altered(let base, _): base.isRounded
        }
    }
}

extension Range<Int> {
    fileprivate func joined(with other: Self) -> Self {
        Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
    }
}
