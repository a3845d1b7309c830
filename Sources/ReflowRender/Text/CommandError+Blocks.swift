import ReflowSession

extension CommandError {
    /// The input with a caret under the fault, and the message.
    func blocks(under command: String, width: Int) -> [Block] {
        let text = Markup(quotingCode: message)
        if kind == .expectation {
            return [.item(label: Markup("failed", .bad), "\(command.shortened(to: 200), .code): \(text)")]
        }
        if let range {
            let (line, indent, marks): (Markup, Int, Markup) = Self.excerpt(of: command, marking: range, width: width)
            if indent + marks.terminalWidth < width / 2 {
                return [.verbatim(line), .item(label: marks, text, indent: indent)]
            }
            return [.verbatim(line), .verbatim("\(Markup.spaces(indent))\(marks)"), .paragraph(text)]
        }
        guard let location, location.line > 0, !location.file.isEmpty else {
            return [.item(label: Markup("error", .bad), text)]
        }
        let heading: Block = .item(
            label: Markup("error", .bad), "\("\(location.wording):\(location.column)", .strong) \(text)")
        guard let sourceLine else {
            return [heading] + calls.map { .paragraph("called from \($0.wording, .place)", indent: 6) }
        }
        let offset: Int = max(0, location.column - 1)
        let margin: Int = min(offset, sourceLine.prefix(while: \.isWhitespace).count)
        let (line, indent, marks): (Markup, Int, Markup) = Self.excerpt(
            of: String(sourceLine.dropFirst(margin)), marking: offset - margin..<offset - margin + 1, width: width - 4)
        return [heading, .verbatim("    \(line)"), .verbatim("    \(Markup.spaces(indent))\(marks)")]
    }

    /// As much of a line around the marked characters as fits.
    private static func excerpt(of line: String, marking range: Range<Int>, width: Int) -> (Markup, Int, Markup) {
        let start: Int = line.count < width || range.lowerBound < width * 2 / 3 ? 0 : range.lowerBound - width / 2
        let shown: String = ((start > 0 ? "…" : "") + line.dropFirst(start > 0 ? start + 1 : 0)).shortened(
            to: width - 1
        ).printable
        let offset: Int = range.lowerBound - start
        let indent: Int = String(shown.prefix(offset)).terminalWidth + max(0, offset - shown.count)
        let length: Int = String(shown.dropFirst(offset).prefix(range.count)).terminalWidth
        return (Markup(shown), indent, Markup("^" + String(repeating: "~", count: max(0, length - 1)), .bad))
    }
}
