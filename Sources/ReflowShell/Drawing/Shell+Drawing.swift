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
        guard let image = image(of: tiles, in: sketch, isFrame: false) else { return false }
        surroundings.output.write(image.escapes)
        return true
    }

    /// Redraws a screen of its own: some lines of text, and under them the picture, or else its drawing.
    func redraw(_ header: [String], over picture: Picture, drawing lines: (Sketch) -> [Markup]) {
        var room = sketch(leaving: header.count - 1)
        let tile = Wall.Tile(picture, title: picture.environment.summary)
        let image = image(of: [tile], in: room, isFrame: true)
        room.rows += 1
        let rows = header + (image == nil ? lines(room).map(console.renderer.render) : [""])
        let text = rows.prefix(surroundings.output.size.rows).joined(separator: Escape.clearRestOfLine + "\n")
        surroundings.output.write(Escape.cursorHome + text + Escape.clearRestOfScreen + (image?.escapes ?? ""))
    }

    /// What shows real pictures in the room of a sketch, and how many rows they take.
    func image(of tiles: [Wall.Tile], in sketch: Sketch, isFrame: Bool) -> (escapes: String, rows: Int)? {
        guard let imageProtocol = drawing.imageProtocol, audience != nil, !console.writesJSON, !sketch.isASCII,
            artwork.tools.path(of: "rsvg-convert") != nil
        else { return nil }
        let wall = WallRenderer(Wall(tiles: tiles), artwork: artwork)
        let ratio = wall.bounds.width / wall.bounds.height
        // A cell is a little more than twice as tall as it is wide.
        let rows = max(1, min(sketch.rows, Int(Double(sketch.columns) / ratio / 2.3)))
        // An older kitty fits an image to its rows and leaves its width alone, so it has to be that tall already.
        let height = rows * surroundings.output.size.cellHeight
        let width = max(1, Int(min(Double(height) * ratio, 8000)))
        return artwork.png(of: wall.document(titled: "reflow"), width: width, height: height).map {
            (imageProtocol.escapes(showing: $0, rows: rows, isFrame: isFrame), rows)
        }
    }
}

extension Change {
    var pictureBefore: Picture? { before.map { Picture($0, in: $0.environment) } }
}
