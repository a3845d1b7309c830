import ReflowSession

/// Fits reports to a terminal.
package struct TextRenderer: Sendable {
    package let width: Int
    package let usesColor: Bool

    package init(width: Int = 80, usesColor: Bool = false) {
        self.width = max(20, width)
        self.usesColor = usesColor
    }

    package func lines(of report: Report) -> [String] {
        lines(of: ReportLayout(report: report, width: width).blocks)
    }

    package func lines(of blocks: [Block]) -> [String] {
        blocks.flatMap(fit).map(render)
    }

    /// One line, with nothing in it that a terminal would obey but its own colours.
    package func render(_ markup: Markup) -> String {
        var line: String = ""
        line.reserveCapacity(width + 16)
        for span in markup.spans {
            let isStyled: Bool = usesColor && span.style != .plain
            line += isStyled ? span.style.escape + span.text.printable + Style.resetEscape : span.text.printable
        }
        guard line.utf8.last == UInt8(ascii: " ") else { return line }
        let end: String.Index? = line.utf8.lastIndex { $0 != UInt8(ascii: " ") }.map(line.utf8.index(after:))
        return String(Substring(line.utf8[..<(end ?? line.startIndex)]))
    }

    private func fit(_ block: Block) -> [Markup] {
        switch block {
        case .paragraph(let text, let indent): text.wrapped(to: width, after: .spaces(indent))
        case .item(let label, let text, let indent): text.wrapped(to: width, after: "\(Markup.spaces(indent))\(label) ")
        case .verbatim(let line): [line]
        case .table(let rows, let indent): fit(rows, indent: indent)
        case .blank: [Markup()]
        }
    }

    private func fit(_ rows: [[Markup]], indent: Int) -> [Markup] {
        var widths: [Int] = []
        for row in rows {
            for (column, cell) in row.dropLast().enumerated() {
                if column == widths.count { widths.append(0) }
                // One very long cell pushes only its own row.
                let cellWidth: Int = cell.terminalWidth
                if cellWidth <= width * 5 / 8 { widths[column] = max(widths[column], cellWidth) }
            }
        }
        return rows.flatMap { row -> [Markup] in
            var lead: Markup = .spaces(indent)
            for (cell, room) in zip(row.dropLast(), widths) where room > 0 || !cell.isEmpty {
                lead += cell
                lead.append(spaces: max(0, room - cell.terminalWidth) + 2)
            }
            return (row.last ?? Markup()).wrapped(to: width, after: lead)
        }
    }
}
