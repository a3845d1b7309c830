import ReflowLayout
import ReflowViews
import Testing

struct LayoutsTests {
    @Test(
        arguments: [
            ("tile.padding(.horizontal, 7 / 2)", [126.5, 90, 47, 20]),
            ("tile.padding([.top, .leading])", [122, 82, 56, 36]),
            ("tile.padding(EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))", [127, 88, 46, 24]),
            ("tile.frame(maxWidth: .infinity, minHeight: 50)", [0, 75, 300, 50]),
            ("Color.red.aspectRatio(CGSize(width: 3, height: 1), contentMode: .fit)", [0, 50, 300, 100]),
            ("Color.red.containerRelativeFrame(.horizontal, count: 3, spacing: 0)", [100, 0, 100, 200]),
            (
                "Color.red.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }",
                [75, 50, 150, 100]
            ),
            ("Color.red.fixedSize()", [145, 95, 10, 10]),
            ("Circle().stroke(.red)", [50, 0, 200, 200]),
            ("Circle().strokeBorder(.red)", [0, 0, 300, 200]),
            ("tile.hidden()", [130, 90, 40, 20]),
        ] as [(String, [Double])])
    func modifiersReadTheirArguments(view: String, expected: [Double]) throws {
        let fixture = try Fixture(
            view: view + ".id(\"t\")", declaring: "var tile: some View { Color.red.frame(width: 40, height: 20) }")
        #expect(try fixture.frame("t") == expected)
        #expect(fixture.warnings.isEmpty)
    }

    @Test func viewThatFitsShowsOneVariantInOneSlot() throws {
        var fixture = try Fixture(
            view: "ViewThatFits { Color.red.frame(width: 250).id(\"wide\"); Color.red.frame(width: 50).id(\"narrow\") }"
        )
        let wide: ViewRecord = fixture.snapshot.views[try fixture.index("wide")]
        try fixture.resize(width: 100)
        #expect(fixture.snapshot.views[try fixture.index("narrow")].slot == wide.slot)
        #expect(fixture.shown.count == 2)
    }

    @Test func overridesReplaceALazyGridsTracks() throws {
        var fixture = try Fixture(
            view:
                "LazyVGrid(columns: [GridItem(.adaptive(minimum: 60), spacing: 0)]) { ForEach(0..<6) { Color.red.id(\"c\\($0)\") } }"
        )
        #expect(try fixture.size("c0")[0] == 60)
        try fixture.change { $0.overrides.columnCount = 3 }
        #expect(try fixture.size("c0")[0] == 100)
        try fixture.change { $0.overrides.collapsesGrids = true }
        #expect(try fixture.size("c0")[0] == 300)
    }

    @Test(arguments: [
        "LazyVStack(pinnedViews: [.sectionHeaders])", "LazyVGrid(columns: [GridItem()], pinnedViews: .sectionHeaders)",
    ])
    func aPinnedHeaderStaysInSight(container: String) throws {
        let section: String =
            "Section { Color.red.frame(height: 900) } header: { Color.red.frame(height: 20).id(\"h\") }"
        var fixture = try Fixture(view: "ScrollView { \(container) { \(section) } }.id(\"port\")")
        let scroller = try fixture.index("port")
        try fixture.change { try $0.scroll(view: scroller, to: 100) }
        #expect(try fixture.frame("h") == [0, 0, 300, 20])
    }

    @Test(arguments: [("frame", [140.0, 90, 60, 20]), ("position", [120, 90, 100, 20]), ("size", [120, 90, 60, 20])])
    func aViewThatIsNoSourceTakesItsSourcesGeometry(properties: String, frame: [Double]) throws {
        var fixture = try Fixture(
            view: """
                @Previewable @Namespace var space
                @Previewable @State var chosen = 1
                HStack(spacing: 0) {
                    Color.red.frame(width: 20, height: 20).matchedGeometryEffect(id: 0, in: space)
                    Color.red.frame(width: 20, height: 20)
                    Color.red.frame(width: 60, height: 20).matchedGeometryEffect(id: 1, in: space)
                }
                .background(Capsule().id("a").matchedGeometryEffect(id: chosen, in: space, properties: .\(properties), isSource: false))
                """)
        #expect(try fixture.frame("a") == frame && fixture.warnings == [])
        try fixture.set("chosen", "0")
        #expect(try fixture.frame("a") != frame)
    }
}
