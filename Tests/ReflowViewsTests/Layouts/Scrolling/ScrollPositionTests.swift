import ReflowViews
import Testing

struct ScrollPositionTests {
    private let rows: String =
        "VStack(spacing: 0) { ForEach(0..<20) { Color.red.frame(height: 50).id(\"row\\($0)\") } }"

    @Test(arguments: [(", anchor: .top", 0.0), (", anchor: .center", 75), (", anchor: .bottom", 150), ("", 150)])
    func scrollToBringsTheAnchorsTogether(anchor: String, top: Double) throws {
        let fixture = try Fixture(
            view: "ScrollViewReader { proxy in ScrollView { \(rows) }.onAppear { proxy.scrollTo(10\(anchor)) } }")
        #expect(try fixture.frame("row10")[1] == top)
        #expect(fixture.warnings == [])
    }

    @Test func aPositionAndItsScrollViewFollowEachOther() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var top: Int? = 4
                ScrollView { \(rows).scrollTargetLayout() }.id("scroller").scrollPosition(id: $top, anchor: .top)
                """)
        #expect(try fixture.frame("row4")[1] == 0)
        let scroller = try fixture.index("scroller")
        try fixture.change { try $0.scroll(view: scroller, to: 350) }
        #expect(try fixture.value(of: "top") == "Optional(7)")
        try fixture.set("top", "1")
        #expect(try fixture.frame("row1")[1] == 0)
    }

    @Test func aPositionCanBeAnEdge() throws {
        let fixture = try Fixture(
            view: """
                @Previewable @State var position = ScrollPosition(edge: .bottom)
                ScrollView { \(rows) }.scrollPosition($position)
                """)
        #expect(try fixture.frame("row19")[1] == 150)
    }

    @Test func aLargeTitleCollapsesAsItsContentScrolls() throws {
        var fixture = try Fixture(
            view: "NavigationStack { ScrollView { \(rows) }.id(\"scroller\").navigationTitle(\"Title\") }", height: 600)
        #expect(try fixture.frame("scroller")[1] == 116)
        let scroller = try fixture.index("scroller")
        try fixture.change { try $0.scroll(view: scroller, to: 100) }
        #expect(try [fixture.frame("scroller")[1], fixture.frame("row0")[1]] == [64, 16])
    }

    @Test func viewsLearnWhenTheyScrollIntoSight() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var visible: [Int] = []
                @Previewable @State var showsEnd = true
                ScrollView { \(rows); Color.red.frame(height: 50).onScrollVisibilityChange { showsEnd = $0 } }
                    .id("scroller").onScrollTargetVisibilityChange(idType: Int.self) { visible = $0 }
                """)
        #expect(try fixture.value(of: "(visible, showsEnd)") == "([0, 1, 2, 3], false)")
        let scroller = try fixture.index("scroller")
        try fixture.change { try $0.scroll(view: scroller, to: 858) }
        #expect(try fixture.value(of: "(visible, showsEnd)") == "([17, 18, 19], true)")
    }
}
