import ReflowViews
import Testing

struct NavigationTests {
    @Test func aStackInACollapsedSplitViewSharesItsBar() throws {
        func top(of detail: String) throws -> Double {
            let sidebar: String = "List(selection: .constant(1)) { Text(\"A\").tag(1) }"
            let fixture = try Fixture(
                view: "NavigationSplitView { \(sidebar) } detail: { \(detail) }", height: 600)
            #expect(fixture.snapshot.views.count { $0.text == "Back" } == 1)
            return try fixture.frame("a")[1]
        }
        let page: String = "Color.red.id(\"a\").navigationTitle(\"B\")"
        #expect(try [top(of: page), top(of: "NavigationStack { \(page) }")] == [116, 116])
    }

    @Test func onlyAShortWideWindowLosesItsLargeTitle() throws {
        var fixture = try Fixture(view: "NavigationStack { Color.red.navigationTitle(\"Title\").id(\"a\") }")
        try fixture.change { $0.window.traits.verticalSizeClass = .compact }
        #expect(try fixture.frame("a")[1] == 116)
        try fixture.resize(width: 667)
        #expect(try fixture.frame("a")[1] == 78)
    }

    @Test func linksPushAndBackPopsWithStateKept() throws {
        var fixture = try Fixture(
            """
            struct Demo: View {
                @State var path: [Int] = []
                var body: some View {
                    NavigationStack(path: $path) {
                        VStack { Counter(); NavigationLink("Seven", value: 7) }
                            .navigationDestination(for: Int.self) { NavigationLink("Page \\($0)") { Last() } }
                    }
                }
            }
            struct Counter: View {
                @State var count = 0
                var body: some View { Button("Count \\(count)") { count += 1 } }
            }
            struct Last: View {
                @Environment(\\.dismiss) var dismiss
                var body: some View { Button("Leave") { dismiss() } }
            }
            """, root: "Demo")
        for label in ["Count 0", "Seven", "Page 7", "Leave"] { try fixture.tap(label) }
        #expect(fixture.texts == ["Page 7"])
        try fixture.change { _ = try $0.back() }
        #expect(fixture.texts == ["Count 1", "Seven"])
        #expect(try fixture.value(of: "path") == "[]")
    }

    @Test func aSplitViewCollapsesBySizeClass() throws {
        var fixture = try Fixture(
            """
            struct Demo: View {
                @State var choice: Int?
                var body: some View {
                    NavigationSplitView {
                        List(selection: $choice) { NavigationLink("One", value: 1) }
                    } detail: {
                        Text("Detail")
                    }
                }
            }
            """, width: 900)
        #expect(fixture.texts == ["One"])
        try fixture.tap("One")
        #expect(fixture.texts == ["Detail"])
        try fixture.change { $0.window.traits.horizontalSizeClass = .regular }
        #expect(fixture.texts == ["One", "Detail"])
    }

    @Test func aBarButtonWithWordsHasRoomBesideThem() throws {
        let fixture = try Fixture(view: "NavigationStack { Color.red.toolbar { Button(\"Reset\") {}.id(\"a\") } }")
        let frame = try fixture.frame("a")
        #expect(abs(frame[0] + frame[2] - 268) < 0.02)
    }

    @Test func aLinksLabelStopsShortOfItsChevron() throws {
        let fixture = try Fixture(view: "List { NavigationLink(value: 1) { Color.red.frame(height: 9).id(\"a\") } }")
        #expect(try fixture.size("a")[0] == 214.67)
    }

    @Test func aScreenPushedBeneathAnotherAppearsAfterItAndAgainWhenItIsUncovered() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var path: [Int] = []
                @Previewable @State var log = ""
                NavigationStack(path: $path) {
                    Color.red.onAppear { log += "0" }.navigationDestination(for: Int.self) { n in
                        Color.blue.onAppear { log += "\\(n)" }
                    }
                }
                """)
        try fixture.set("path", "[1, 2]")
        try fixture.resize(width: 280)
        #expect(try fixture.value(of: "log") == "021")
        try fixture.change { _ = try $0.back() }
        #expect(try fixture.value(of: "log") == "0211")
    }

    @Test func aCollapsedSplitViewSaysThatAllItsColumnsShow() throws {
        let fixture = try Fixture(
            view: """
                @Previewable @State var shown = NavigationSplitViewVisibility.automatic
                NavigationSplitView(columnVisibility: $shown) { Text(shown == .all ? "all" : "other") } detail: { }
                """)
        #expect(fixture.texts == ["all"])
    }

    @Test func aProminentDetailKeepsItsWidthUnderTheSidebar() throws {
        var fixture = try Fixture(
            view: """
                NavigationSplitView(columnVisibility: .constant(.all)) { Color.red.id("side") } detail: { Color.blue.id("a") }
                    .navigationSplitViewStyle(.prominentDetail)
                """, width: 1000)
        try fixture.change { $0.window.traits.horizontalSizeClass = .regular }
        #expect(try [fixture.frame("side"), fixture.frame("a")] == [[0, 0, 320, 200], [0, 0, 1000, 200]])
    }
}
