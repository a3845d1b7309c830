import ReflowLayout
import ReflowSession
import ReflowViews

/// One layout as a page shows it: the window's SVG, and the views that can be picked in it.
struct PageFrame {
    /// All about a view but where it is.
    struct Entry: Hashable {
        let name: String
        let kind: String
        let location: Location
        let depth: Int
        let isTappable: Bool
        let isEstimated: Bool

        var datum: Datum {
            .record([
                "name": .text(name), "kind": .text(kind), "file": .text(location.file), "line": .count(location.line),
                "depth": .count(depth), "tappable": .flag(isTappable), "estimated": .flag(isEstimated),
            ])
        }
    }

    private static let viewLimit: Int = 600

    let lines: [String]
    let definitions: [String: String]
    /// In preorder: those that can be seen, and those that hold them.
    let views: [(entry: Entry, frame: Rect)]
    let window: Datum

    init(_ picture: Picture, artwork: Artwork) {
        let renderer = SVGRenderer(picture, artwork: artwork)
        (lines, definitions) = (renderer.windowLines, renderer.definitions)
        let shown = picture.shown
        var seen: Set<Int> = []
        for mark in picture.marks where mark.visibleFrame?.intersection(picture.window) != nil {
            for index in [mark.view] + shown.ancestors(of: mark.view) { if !seen.insert(index).inserted { break } }
        }
        views = seen.sorted().prefix(Self.viewLimit).map { index in
            let entry = Entry(
                name: shown.name(of: index), kind: shown.views[index].kind, location: shown.location(of: index),
                depth: Array(shown.ancestors(of: index)).count, isTappable: shown.views[index].isTappable,
                isEstimated: shown.isEstimated(index))
            return (entry, shown.frame(of: index))
        }
        window = .record([
            "width": .number(picture.window.width), "height": .number(picture.window.height),
            "radius": .number(SystemChrome(picture: picture).cornerRadius),
            "type": .text(picture.environment.traits.typeSize.shortName),
        ])
    }
}

extension Breakpoint {
    /// Its mark on a page's ruler.
    package var marker: Datum {
        let what = events.map(\.summary).joined(separator: "; ")
        return .record(["at": .number(at), "what": .text(what), "estimated": .flag(isEstimated)])
    }
}
