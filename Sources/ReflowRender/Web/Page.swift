import ReflowLayout
import ReflowSession
import ReflowViews

/// A self-contained HTML page: the steps of a script, the source, and layouts to move between.
package struct Page {
    /// What the slider moves through: layouts of one state of the app, over widths and type sizes.
    package struct Slider {
        package struct Row {
            package var frames: [(width: Double, frame: Int)] = []
            package var breakpoints: [Breakpoint] = []

            package init() {}
        }

        /// One for each type size, smallest first.
        package var rows: [Row] = []

        package init() {}
    }

    package struct Step {
        let command: String
        let output: [String]
        let frame: Int
        /// An index into `sliders`; nil where the slider is off.
        let slider: Int?

        package init(command: String, output: [String], frame: Int, slider: Int?) {
            self.command = command
            self.output = output
            self.frame = frame
            self.slider = slider
        }
    }

    package var title: String
    package var steps: [Step] = []
    package var sliders: [Slider] = []
    package var sources: [(path: String, text: String)] = []
    private var frames: PageFrames

    package init(title: String, artwork: Artwork) {
        frames = PageFrames(artwork: artwork)
        self.title = title
    }

    /// The files that the frames' views are written in.
    package var paths: [String] { frames.paths }

    /// Stores a layout, and returns the number by which steps and sliders name it.
    package mutating func add(_ picture: Picture) -> Int { frames.add(picture) }

    package var document: String { PageAssets.document(titled: title, recording: data) }

    private var data: String {
        var writer = JSONWriter()
        writer.object { page in
            page.array("types", TypeSize.allCases) { $0.value(nil, .text($1.shortName)) }
            page.array("sources", sources) { $0.value(nil, .record(["path": .text($1.path), "text": .text($1.text)])) }
            page.array("steps", steps) { list, step in
                list.object {
                    $0.text("command", step.command)
                    $0.text("output", step.output.joined(separator: "\n"))
                    $0.value("frame", .count(step.frame))
                    $0.value("slider", step.slider.map(Datum.count) ?? .null)
                }
            }
            page.array("sliders", sliders) { $0.array(nil, $1.rows) { $0.value(nil, Self.datum(of: $1)) } }
            frames.write(to: &page)
        }
        return writer.text
    }

    private static func datum(of row: Slider.Row) -> Datum {
        let frames: [Datum] = row.frames.map { .list([.number($0.width), .count($0.frame)]) }
        return .record(["frames": .list(frames), "breakpoints": .list(row.breakpoints.map(\.marker))])
    }
}
