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
        var sketch = Sketch(columns: size.columns, rows: max(Self.leastRows, min(size.rows - 2 - rows, 48)))
        sketch.isASCII = drawing.isASCII
        sketch.isDetailed = runningScripts.isEmpty
        return sketch
    }

    /// Draws what a command did, or both sides of a comparison.
    func drawChange(in report: Report, leaving rows: Int) {
        guard let change = report.change, !change.after.views.isEmpty else { return }
        var after = Picture(change.after, in: change.after.environment, highlighting: change.highlights)
        var titles = ["before", after.environment.summary]
        let before = change.pictureBefore
        if case .comparison(let comparison) = report.detail {
            titles = comparison.sides.map(\.title)
        } else if let before, change.isEmpty {
            // Nothing moved, but a switch may have flipped or a colour changed.
            let earlier = Set(before.marks.map(\.content))
            let repainted = after.marks.filter { !earlier.contains($0.content) }.map(\.view)
            guard !repainted.isEmpty || before.isDark != after.isDark else { return }
            after = Picture(
                change.after, in: after.environment, highlighting: before.isDark == after.isDark ? repainted : [])
        }
        var sketch = sketch(leaving: rows)
        let tiles = (before.map { [Wall.Tile($0, title: titles[0])] } ?? []) + [Wall.Tile(after, title: titles[1])]
        guard !showImage(of: tiles, in: sketch) else { return }
        sketch.subject = change.events.first(where: \.isSwitch)?.index.map(change.after.frame)
        if case .comparison = report.detail { sketch.showsBoth = true }
        let lines = before.map { sketch.lines(from: $0, to: after, titles: titles) } ?? sketch.lines(of: after)
        console.print(lines.map(Block.verbatim))
    }

    /// Shows real pictures in the room of a sketch. False where the terminal cannot, or librsvg is not installed.
    func showImage(of tiles: [Wall.Tile], in sketch: Sketch) -> Bool {
        guard let imageProtocol = drawing.imageProtocol, audience != nil, !console.writesJSON, !sketch.isASCII,
            artwork.tools.path(of: "rsvg-convert") != nil
        else { return false }
        let wall = WallRenderer(Wall(tiles: tiles), artwork: artwork)
        let ratio = wall.bounds.width / wall.bounds.height
        // A cell is a little more than twice as tall as it is wide, and about 36 pixels tall on a sharp screen.
        let rows = max(1, min(sketch.rows, Int(Double(sketch.columns) / ratio / 2.3)))
        let (width, height) = (max(1, Int(min(Double(rows * 36) * ratio, 8000))), rows * 36)
        guard let png = artwork.png(of: wall.document(titled: "reflow"), width: width, height: height) else {
            return false
        }
        surroundings.output.write(imageProtocol.escapes(showing: png, rows: rows))
        return true
    }
}

extension Change {
    var pictureBefore: Picture? { before.map { Picture($0, in: $0.environment) } }
}
