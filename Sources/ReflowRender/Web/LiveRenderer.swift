import ReflowFiles
import ReflowLayout
import ReflowSession
import ReflowViews

/// Writes what the live page is sent, as JSON.
package struct LiveRenderer {
    /// Past this many, the definitions of earlier pictures are dropped.
    private static let definitionLimit: Int = 4000

    private let artwork: Artwork = Artwork()
    private var definitions: [String: String] = [:]

    package init() {}

    package static func json(_ datum: Datum) -> String {
        var writer = JSONWriter()
        writer.value(nil, datum)
        return writer.text
    }

    /// The images and icons that pictures have named, which are too large to send with each.
    package func definitions(_ ids: [String]) -> Datum { .text(ids.compactMap { definitions[$0] }.joined()) }

    package mutating func frame(of picture: Picture) -> Datum {
        let frame = PageFrame(picture, artwork: artwork)
        if definitions.count > Self.definitionLimit { definitions = [:] }
        definitions.merge(frame.definitions) { first, _ in first }
        return .record([
            "window": frame.window, "markup": .text(frame.lines.joined()),
            "definitions": .list(frame.definitions.keys.map(Datum.text)),
            "views": .list(frame.views.map { .record(["entry": $0.datum, "frame": .frame($1)]) }),
        ])
    }

    package mutating func tiles(of wall: Wall) -> Datum {
        .list(
            wall.tiles.enumerated().map { number, tile in
                var renderer = SVGRenderer(tile.picture, artwork: artwork, prefix: "t\(number)")
                (renderer.outlines, renderer.showsCaption) = (tile.faults, false)
                definitions.merge(renderer.definitions) { first, _ in first }
                return .record([
                    "title": .text(tile.title), "notes": .list(tile.notes.map(Datum.text)),
                    "faulty": .flag(!tile.faults.isEmpty), "commands": .list(tile.commands.map(Datum.text)),
                    "bounds": .frame(renderer.bounds), "markup": .text(renderer.lines.joined()),
                    "definitions": .list(renderer.definitions.keys.map(Datum.text)),
                ])
            })
    }

    /// The source's own animation of a change, as its progress at even steps; null where the change jumps.
    package static func curve(of change: Change?) -> Datum {
        guard let motion = change.map(Motion.init), motion.duration > 0 else { return .null }
        let samples = motion.sampleTimes(count: 61).map { Datum.number(motion.progress(at: $0)) }
        return .record(["duration": .number(motion.duration), "samples": .list(samples)])
    }
}
