import ReflowLayout
import ReflowSession

/// A self-contained HTML page of scripts and lessons, to be read without reflow.
package struct LessonPage {
    /// A view that can be clicked, and what `why` says of it.
    package typealias ClickTarget = (name: String, frame: Rect, why: [String])

    private let title: String
    private let artwork: Artwork = Artwork()
    private var chapters: [Datum] = []
    private var sliders: [Datum] = []
    /// Most lines of a picture or an explanation are the same at the next width, and are stored once.
    private var lines: [String] = []
    private var lineNumbers: [String: Int] = [:]

    package init(title: String) {
        self.title = title
    }

    package mutating func add(chapter: Datum) { chapters.append(chapter) }

    /// Stores the layouts that one slider moves through, and returns the number by which a step names it.
    package mutating func add(slider frames: [Datum]) -> Datum {
        sliders.append(.list(frames))
        return .count(sliders.count - 1)
    }

    package mutating func frame(of picture: Picture, targets: [ClickTarget], isFirst: Bool) -> Datum {
        var renderer = SVGRenderer(picture, artwork: artwork)
        renderer.showsCaption = false
        let areas = targets.map { target -> Datum in
            let frame = [target.frame.x, target.frame.y, target.frame.width, target.frame.height]
            return .list([stored([target.name]), stored(target.why)] + frame.map { .number(($0 * 10).rounded() / 10) })
        }
        return .record([
            "size": .size(picture.environment.size), "type": .text(picture.environment.traits.typeSize.shortName),
            "first": .flag(isFirst), "svg": stored(renderer.document.sourceLines), "targets": .list(areas),
        ])
    }

    package var document: String {
        var writer = JSONWriter()
        writer.object { page in
            page.value("chapters", .list(chapters))
            page.value("sliders", .list(sliders))
            page.value("lines", .list(lines.map(Datum.text)))
        }
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(XML.escaped(title))</title>
            <style>
            \(PageAssets.lessonStyleSheet)
            </style>
            <nav id="contents" aria-label="Contents"></nav>
            <main id="words"></main>
            <aside id="pictures"></aside>
            <script type="application/json" id="data">\(writer.text)</script>
            <script>
            \(PageAssets.lessonScript)
            </script>
            </html>

            """
    }

    private mutating func stored(_ text: [String]) -> Datum {
        var numbers: [Datum] = []
        for line in text {
            if lineNumbers[line] == nil {
                lineNumbers[line] = lines.count
                lines.append(line)
            }
            numbers.append(.count(lineNumbers[line] ?? 0))
        }
        return .list(numbers)
    }
}
