import ReflowSession

/// A grid of terminal cells. Whatever falls outside it is dropped.
struct Canvas {
    struct Pen {
        static let thin: Pen = Pen(corners: "┌┐└┘", across: "─", down: "│")
        static let round: Pen = Pen(corners: "╭╮╰╯", across: "─", down: "│")
        static let heavy: Pen = Pen(corners: "┏┓┗┛", across: "━", down: "┃")
        static let dashed: Pen = Pen(corners: "┌┐└┘", across: "╌", down: "╎")

        /// From top left to bottom right.
        let corners: String
        let across: Character
        let down: Character
    }

    private struct Cell {
        /// Nil for the second half of a wide character.
        var character: Character? = " "
        var style: Style = .plain
    }

    let columns: Int
    let rows: Int
    private var cells: [Cell]

    init(columns: Int, rows: Int) {
        self.columns = columns
        self.rows = rows
        cells = [Cell](repeating: Cell(), count: columns * rows)
    }

    var lines: [Markup] {
        (0..<rows).map { row in
            var line = Markup()
            for cell in cells[row * columns..<(row + 1) * columns] {
                if let character = cell.character { line.append(String(character), cell.style) }
            }
            return line
        }
    }

    mutating func put(_ character: Character, column: Int, row: Int, _ style: Style) {
        let width: Int = character.terminalWidth
        guard width > 0, column >= 0, column + width <= columns, (0..<rows).contains(row) else { return }
        let start: Int = row * columns + column
        // Half of a wide character cannot be shown.
        if cells[start].character == nil { cells[start - 1] = Cell() }
        if column + width < columns && cells[start + width].character == nil { cells[start + width] = Cell() }
        cells[start] = Cell(character: character, style: style)
        if width == 2 { cells[start + 1] = Cell(character: nil, style: style) }
    }

    mutating func write(_ text: String, column: Int, row: Int, _ style: Style) {
        var next: Int = column
        for character in text {
            put(character, column: next, row: row, style)
            next += character.terminalWidth
        }
    }

    mutating func fill(_ area: CellArea, with character: Character, _ style: Style) {
        for row in area.rows.clamped(to: 0..<rows) {
            for column in area.columns.clamped(to: 0..<columns) { put(character, column: column, row: row, style) }
        }
    }

    /// An area of one row becomes brackets, and one of one column a line.
    mutating func outline(_ area: CellArea, with pen: Pen, _ style: Style) {
        guard let left = area.columns.first, let right = area.columns.last, let top = area.rows.first,
            let bottom = area.rows.last
        else { return }
        if left == right { return fill(area, with: top == bottom ? "□" : pen.down, style) }
        guard top != bottom else {
            put("[", column: left, row: top, style)
            return put("]", column: right, row: top, style)
        }
        for row in [top, bottom] { fill(CellArea(area.columns, row..<row + 1), with: pen.across, style) }
        for column in [left, right] { fill(CellArea(column..<column + 1, area.rows), with: pen.down, style) }
        for (glyph, corner) in zip(pen.corners, [(left, top), (right, top), (left, bottom), (right, bottom)]) {
            put(glyph, column: corner.0, row: corner.1, style)
        }
    }
}
