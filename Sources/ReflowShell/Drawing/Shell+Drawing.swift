import ReflowRender
import ReflowSession

extension Shell {
    /// Fewer rows than this show too little, so a long report scrolls instead.
    private static let leastRows: Int = 10

    /// The layout on show, with what just changed picked out.
    func picture() throws(CommandError) -> Picture {
        guard let shown = session.shown else { throw .nothingShown }
        let change: Change? = session.lastChange
        return Picture(
            shown, in: session.environment, highlighting: change?.before == nil ? [] : change?.highlights ?? [])
    }

    /// Fits the terminal under `rows` of text and between two prompts. In a script it is the same on every terminal.
    func sketch(leaving rows: Int) -> Sketch {
        let size: ScreenSize = runningScripts.isEmpty ? surroundings.output.size : .standard
        var sketch: Sketch = Sketch(columns: size.columns, rows: max(Self.leastRows, min(size.rows - 2 - rows, 48)))
        sketch.isASCII = drawing.isASCII
        return sketch
    }

    func automaticDrawing(of change: Change, leaving rows: Int) -> [Markup] {
        guard let after = try? picture(), !change.after.views.isEmpty else { return [] }
        guard let before = change.pictureBefore else { return sketch(leaving: rows).lines(of: after) }
        return change.isEmpty ? [] : sketch(leaving: rows).lines(from: before, to: after)
    }
}

extension Change {
    var pictureBefore: Picture? { before.map { Picture($0, in: $0.environment) } }
}
