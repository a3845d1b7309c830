/// One line of a text as it was set, for drawing.
package struct SetLine: Sendable {
    /// The part of one run that is on the line, in the font that it was set in.
    package struct Piece: Sendable {
        package var run: TextRun
        package var width: Double
    }

    package var pieces: [Piece]
    /// From the top of the text.
    package var baseline: Double

    package var width: Double { pieces.reduce(0) { $0 + $1.width } }
}

extension TextContent {
    /// The lines that show under a proposal, with "…" where text was cut.
    package func lines(in proposal: ProposedSize, platform: Platform, scale: Double) -> (lines: [SetLine], fit: TextFit)
    {
        let measurer = SystemTextMeasurer.standard
        let setting = TextLayout(self, platform: platform, scale: scale, measurer: measurer).set(in: proposal)
        var runs = runs
        for index in runs.indices { runs[index].font = runs[index].font.scaled(by: setting.fit.scaleFactor) }
        let text = ShapedText(runs, platform: platform, measurer: measurer)
        let characters = text.characters
        guard !characters.isEmpty, characters.count == text.glyphs.count else { return ([], setting.fit) }

        func pieces(in range: Range<Int>) -> [SetLine.Piece] {
            let starts = range.filter { $0 == range.lowerBound || text.glyphs[$0].run != text.glyphs[$0 - 1].run }
            return zip(starts, starts.dropFirst() + [range.upperBound]).map { start, end in
                var run = runs[Int(text.glyphs[start].run)]
                if run.attachment == nil { run.string = String(characters[start..<end]) }
                return SetLine.Piece(run: run, width: text.width(of: start..<end))
            }
        }

        var stack = LineStack(spacing: lineSpacing)
        let lines = setting.lines.map { line in
            stack.add(text.metrics(of: line.head))
            var all = pieces(in: text.trimmed(line.head))
            if let tail = line.tail {
                let font = (all.last?.run ?? runs[0]).font
                if all.isEmpty || all.last?.run.attachment != nil {
                    all.append(SetLine.Piece(run: TextRun("", font: font), width: 0))
                }
                all[all.count - 1].run.string += "…"
                all[all.count - 1].width += text.ellipsisWidth(near: line.head.upperBound)
                all += pieces(in: tail)
            }
            // Tightened text is narrower than its characters.
            let squeeze = min(1, setting.fit.size.width / max(1e-9, all.reduce(0) { $0 + $1.width }))
            if allowsTightening { for index in all.indices { all[index].width *= squeeze } }
            return SetLine(pieces: all, baseline: stack.lastBaseline)
        }
        return (lines, setting.fit)
    }
}
