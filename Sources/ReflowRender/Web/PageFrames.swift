import ReflowFiles
import ReflowLayout
import ReflowSession

/// An exported page's layouts. What repeats between them is stored once, which keeps a thousand to a few megabytes.
struct PageFrames {
    private struct Table<Element: Hashable> {
        private(set) var elements: [Element] = []
        private var numbers: [Element: Int] = [:]

        mutating func number(of element: Element) -> Int {
            if let number = numbers[element] { return number }
            numbers[element] = elements.count
            elements.append(element)
            return elements.count - 1
        }
    }

    /// The attributes that differ from one width to the next.
    private static let places: Set<String> = ["x", "y", "width", "height", "d", "transform", "x1", "y1", "x2", "y2"]

    private let artwork: Artwork
    /// Lines of SVG, cut where their places go.
    private var templates: Table<[String]> = Table()
    private var entries: Table<PageFrame.Entry> = Table()
    /// Each is the number of a template or an entry, and then its places, with bars between.
    private var rows: Table<String> = Table()
    private var rowsOfLines: [String: Int] = [:]
    private var definitions: [String: String] = [:]
    private var frames: [(window: Datum, lines: [Int], views: [Int])] = []

    init(artwork: Artwork) { self.artwork = artwork }

    var paths: [String] { entries.elements.map(\.location.file).distinct }

    mutating func add(_ picture: Picture) -> Int {
        let frame = PageFrame(picture, artwork: artwork)
        definitions.merge(frame.definitions) { first, _ in first }
        let lines = frame.lines.map { row(for: $0) }
        let views = frame.views.map { entry, frame in
            let places = [frame.x, frame.y, frame.width, frame.height].map { $0.css(decimals: 1) }
            return rows.number(of: ([String(entries.number(of: entry))] + places).joined(separator: "|"))
        }
        frames.append((frame.window, lines, views))
        return frames.count - 1
    }

    func write(to page: inout JSONWriter) {
        page.text("definitions", definitions.sorted { $0.key < $1.key }.map(\.value).joined())
        page.value("templates", .list(templates.elements.map { .list($0.map(Datum.text)) }))
        page.value("entries", .list(entries.elements.map(\.datum)))
        page.value("rows", .list(rows.elements.map(Datum.text)))
        page.array("frames", frames) { list, frame in
            let (lines, views) = (frame.lines.map(Datum.count), frame.views.map(Datum.count))
            list.value(nil, .record(["window": frame.window, "lines": .list(lines), "views": .list(views)]))
        }
    }

    /// Users' text has its quotation marks escaped, so every second piece between them is an attribute's value.
    private mutating func row(for line: String) -> Int {
        if let known = rowsOfLines[line] { return known }
        var (template, values, isPlace) = ([""], [String](), false)
        for (index, bytes) in line.utf8.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            .enumerated()
        {
            let piece = String(decoding: bytes, as: UTF8.self)
            if index > 0 { template[template.count - 1] += "\"" }
            if isPlace {
                values.append(piece)
                template.append("")
            } else {
                template[template.count - 1] += piece
            }
            let name = bytes.dropLast().reversed().prefix { $0 != UInt8(ascii: " ") }.reversed()
            isPlace = index.isMultiple(of: 2) && Self.places.contains(String(decoding: name, as: UTF8.self))
        }
        let row = rows.number(of: ([String(templates.number(of: template))] + values).joined(separator: "|"))
        rowsOfLines[line] = row
        return row
    }
}
