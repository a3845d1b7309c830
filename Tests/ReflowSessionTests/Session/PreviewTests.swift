import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct PreviewTests {
    private let provider = """
        struct Chips: PreviewProvider {
            static var previews: some View {
                Text("One").previewDisplayName("Short")
                Group { Text("Two").previewDisplayName("Long title"); Text("Three") }.padding()
                ForEach(["Four", "Five"], id: \\.self) { Text($0).previewDisplayName("Row") }
                Inner()
            }
        }
        struct Inner: View { var body: some View { Text([String]()[0]) } }
        """

    @Test func aPreviewOutOfAForEachBuildsOnlyItsOwnElement() throws {
        var session = try Session(
            source: """
                struct Chips: PreviewProvider {
                    static var previews: some View {
                        Group {
                            Text("First")
                            ForEach(0..<2) { row in ForEach(0..<2) { Text("\\(row) \\($0)"); let _ = print(row, $0) } }
                            Text("Last")
                        }
                    }
                }
                """)
        try session.play("view Chips.4")
        #expect(session.shown?.texts == ["1 0"] && session.shown?.snapshot.output == ["1 0"])
        try session.play("view Chips.6")
        #expect(session.shown?.texts == ["Last"])
    }

    @Test func eachViewOfAProviderIsAPreviewUnderItsDisplayName() throws {
        var session = try Session(source: provider)
        #expect(
            session.project.previews.map(\.name) == [
                "Chips", "Chips.LongTitle", "Chips.3", "Chips.Row", "Chips.Row-2", "Chips.6",
            ])
        for (name, text) in [("Chips", "One"), ("Chips.Short", "One"), ("Chips.3", "Three"), ("Chips.Row-2", "Five")] {
            try session.play("view " + name)
            #expect(session.shown?.texts == [text])
        }
        #expect(session.run("view Chips.6").failure?.location?.line == 9)
    }

    @Test(arguments: [
        "#Preview(as: .systemSmall) { Post() } timeline: { Entry(count: 8); Entry(count: 9) }",
        "#Preview(\"A\", as: .systemSmall, widget: { Post() }, timelineProvider: { Source() })",
        "#Preview { Tile(entry: Entry(count: 8)).previewContext(WidgetPreviewContext(family: .systemSmall)) }",
    ])
    func aWidgetHasItsFamilysSizeLessTheMargins(preview: String) throws {
        let session = try Session(
            source: """
                struct Entry { let count: Int }
                struct Source { func placeholder(in context: Context) -> Entry { Entry(count: 8) } }
                struct Tile: View {
                    let entry: Entry
                    @Environment(\\.widgetFamily) var family
                    var body: some View { Color.red.id("area").overlay { Text("\\(entry.count) \\(family == .systemSmall)") } }
                }
                struct Post: Widget {
                    var body: some WidgetConfiguration {
                        StaticConfiguration(kind: "post", provider: Source()) { Tile(entry: $0) }.description("Mail")
                    }
                }
                \(preview)
                """)
        #expect(session.shown?.texts == ["8 true"] && session.shown?.snapshot.warnings == [])
        #expect(try session.frame("area").size == Size(width: 126, height: 126))
    }

    @Test func aPreviewForTheWatchIsListedAsSuchAndNotAudited() throws {
        let scratch = try Scratch([
            "Clock Watch App/A.swift": "#Preview { Text(\"Watch\") }", "Phone/B.swift": "#Preview { Text(\"Phone\") }",
        ])
        var session = Session()
        #expect(session.start(paths: [scratch.path], scene: nil, view: nil).failure == nil)
        #expect(session.root?.name == "B.Preview")
        #expect(session.project.roots.map(\.otherPlatform) == ["watchOS", nil])
        #expect(session.project.previews.map(\.name) == ["B.Preview"])
        #expect(try session.play("view A.Preview").warnings.first?.message.contains("watchOS") == true)
    }

    @Test func aWidgetsFamilyReachesAnAppThatDeclaresItAgain() throws {
        let session = try Session(
            source: """
                extension WidgetFamily: EnvironmentKey { static var defaultValue: WidgetFamily = .systemMedium }
                extension EnvironmentValues {
                    var widgetFamily: WidgetFamily { get { self[WidgetFamily.self] } set { self[WidgetFamily.self] = newValue } }
                }
                struct Tile: View {
                    @Environment(\\.widgetFamily) var family
                    var body: some View { Text(family == .systemSmall ? "small" : "other") }
                }
                struct Tile_Previews: PreviewProvider {
                    static var previews: some View { Tile().previewContext(WidgetPreviewContext(family: .systemSmall)) }
                }
                """)
        #expect(session.shown?.texts == ["small"])
    }
}
