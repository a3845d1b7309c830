import ReflowLayout
import ReflowSession
import ReflowViews

/// A page's layouts. What repeats between them is stored once, which keeps a thousand layouts to about a megabyte.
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

    /// All about a mark but where it is.
    private struct Look: Hashable {
        let key: Int
        let content: Mark.Content
        let name: String
        let location: Location
        let isEstimated: Bool
    }

    private struct Placed: Hashable {
        let look: Int
        let frame: Rect
        let visible: Rect
    }

    private var keys: Table<Mark.Key> = Table()
    private var looks: Table<Look> = Table()
    private var placed: Table<Placed> = Table()
    private var frames: [(environment: Environment, marks: [Int])] = []

    var paths: [String] { looks.elements.map(\.location.file).distinct }

    mutating func add(_ picture: Picture) -> Int {
        var marks: [Int] = []
        for mark in picture.marks {
            guard let visible = mark.visibleFrame, visible.intersection(picture.window) != nil else { continue }
            let look: Look = Look(
                key: keys.number(of: mark.key), content: mark.content, name: picture.name(of: mark),
                location: picture.location(of: mark), isEstimated: picture.placement(of: mark)?.isEstimated ?? false)
            marks.append(placed.number(of: Placed(look: looks.number(of: look), frame: mark.frame, visible: visible)))
        }
        frames.append((picture.environment, marks))
        return frames.count - 1
    }

    func write(to page: inout JSONWriter) {
        page.array("looks", looks.elements) { list, look in
            list.object { object in
                object.value("key", .count(look.key))
                object.text("name", look.name)
                object.text("file", look.location.file)
                object.value("line", .count(look.location.line))
                object.flag("estimated", look.isEstimated)
                Self.write(look.content, to: &object)
            }
        }
        page.array("marks", placed.elements) { list, mark in
            let rectangles: [Rect] = mark.visible == mark.frame ? [mark.frame] : [mark.frame, mark.visible]
            let numbers: [Double] = rectangles.flatMap { [$0.x, $0.y, $0.width, $0.height] }
            list.value(nil, .list([.count(mark.look)] + numbers.map { .number(($0 * 10).rounded() / 10) }))
        }
        page.array("frames", frames) { list, frame in
            let insets: Insets = frame.environment.safeArea
            list.object { object in
                object.value("size", .size(frame.environment.size))
                object.value("type", .count(frame.environment.traits.typeSize.index))
                object.number("radius", frame.environment.cornerRadius)
                object.value(
                    "safe", .list([insets.top, insets.trailing, insets.bottom, insets.leading].map(Datum.number)))
                object.value("marks", .list(frame.marks.map(Datum.count)))
            }
        }
    }

    private static func write(_ content: Mark.Content, to object: inout JSONWriter) {
        switch content {
        case .shape(let appearance):
            object.text("kind", "shape")
            object.text("color", appearance.paint.css)
            object.value("stroke", appearance.strokeWidth.map(Datum.number) ?? .null)
            let radius: Double = appearance.silhouette.cornerRadii(in: Size(width: 2e4, height: 2e4)).width
            object.text("radius", appearance.silhouette == .ellipse ? "50%" : radius.css + "px")
        case .text(let lines, let font, let paint, _):
            object.text("kind", "text")
            object.text("color", paint.css)
            object.text(
                "font", "\(font.isItalic ? "italic " : "")\(font.weight.rawValue) \(font.size.css)px \(font.cssFamily)")
            object.array("lines", lines) {
                $0.value(nil, .list([.text($1.trimmed), .number(font.width(of: $1.trimmed))]))
            }
        case .image(_, let paint):
            object.text("kind", "image")
            object.text("color", paint.css)
        case .placeholder:
            object.text("kind", "placeholder")
        case .bounds:
            object.text("kind", "bounds")
        }
    }
}
