import ReflowViews
import Testing

struct ListTests {
    private let rows: (a: String, b: String) = (
        "Color.red.frame(height: 22).id(\"a\")", "Color.red.frame(height: 22).id(\"b\")"
    )

    @Test func contentMarginsReplaceTheListsOwn() throws {
        let list: String = "List { \(rows.a) }"
        #expect(try Fixture(view: list).frame("a") == [32, 50, 236, 22])
        #expect(try Fixture(view: list + ".contentMargins(8, for: .scrollContent)").frame("a") == [24, 23, 252, 22])
        #expect(try Fixture(view: list + ".contentMargins(.top, 0)").frame("a") == [32, 15, 236, 22])
    }

    @Test func aSectionHasItsOwnMarginsAndSpacing() throws {
        let fixture = try Fixture(
            view: """
                List {
                    Section { \(rows.a) }.listSectionSpacing(10)
                    Section { \(rows.b) }.listSectionMargins(.horizontal, 30)
                }
                """)
        #expect(try fixture.frame("b") == [46, 112, 208, 22])
        #expect(fixture.warnings == [])
    }

    @Test func onlyAPlainListPinsItsHeaders() throws {
        func top(_ style: String) throws -> Double {
            let list: String = "List { Section { Color.red.frame(height: 900) } header: { \(rows.a) } }"
            return try Fixture(view: list + ".listStyle(.\(style)).defaultScrollAnchor(.center)").frame("a")[1]
        }
        #expect(try top("plain") == 10)
        #expect(try top("insetGrouped") < 0)
    }

    @Test func viewsAfterASectionStartANewLineOfALazyGrid() throws {
        let grid: String = "LazyVGrid(columns: [GridItem(), GridItem()]) { Section { \(rows.a) }; \(rows.b) }"
        let fixture = try Fixture(view: grid)
        #expect(try fixture.frame("b")[1] - fixture.frame("a")[1] == 30)
    }

    @Test func aScrollPositionStartsAtItsEdge() throws {
        let view: String = "ScrollView { Color.red.frame(height: 900).id(\"a\") }"
        let atEdge = try Fixture(view: view + ".scrollPosition(.constant(ScrollPosition(edge: .bottom)))")
        #expect(try atEdge.frame("a")[1] == -700)
        #expect(atEdge.warnings == [])
    }

    private let list: String = "List { Color.red.frame(height: 40).id(\"a\"); Color.red.frame(height: 10).id(\"b\") }"

    @Test func listRowsAreInsetAndHaveAMinimumHeight() throws {
        let fixture = try Fixture(view: list)
        #expect(try fixture.frame("a") == [32, 50, 236, 40])
        #expect(try fixture.frame("b") == [32, 126, 236, 10])
        #expect(try Fixture(view: list + ".listStyle(.plain)").frame("a") == [16, 15, 268, 40])
    }

    @Test func aLargeTitleReplacesTheGapAboveAList() throws {
        func top(_ mode: String) throws -> Double {
            let screen: String = list + ".navigationTitle(\"Title\").navigationBarTitleDisplayMode(.\(mode))"
            return try Fixture(view: "NavigationStack { \(screen) }").frame("a")[1]
        }
        #expect(try top("large") == 131)
        #expect(try top("inline") == 114)
    }

    @Test func aListVanishesInsideAScrollView() throws {
        #expect(try Fixture(view: "ScrollView { \(list).id(\"list\") }").size("list") == [300, 0])
    }

    @Test func aHeaderIsAtLeastItsMinimumHeight() throws {
        let list = "List { Section(\"A\") { Color.red.frame(height: 22).id(\"a\") } }"
        #expect(try Fixture(view: list + ".environment(\\.defaultMinListHeaderHeight, 80)").frame("a")[1] == 95)
    }

    @Test func editModeMakesRoomForTheControlsThatARowHas() throws {
        var fixture = try Fixture(
            view: """
                NavigationStack {
                    List {
                        ForEach(0..<1) { _ in \(rows.a) }.onDelete { _ in }.onMove { _, _ in }
                        ForEach(0..<1) { _ in \(rows.b).deleteDisabled(true) }.onDelete { _ in }
                    }.toolbar { EditButton() }
                }
                """, height: 600)
        let resting = try fixture.frame("a")
        try fixture.tap("Edit")
        #expect(try fixture.frame("a") == [72, resting[1], 156, 22])
        #expect(try fixture.size("b") == [236, 22])
        try fixture.tap("Done")
        #expect(try fixture.frame("a") == resting)
        #expect(fixture.warnings == [])
    }

    @Test func inEditModeATapAddsToTheSelectionOrTakesFromIt() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var chosen: Set<String> = ["A"]
                List(["A", "B"], id: \\.self, selection: $chosen) { Text($0) }.environment(\\.editMode, .constant(.active))
                """)
        try fixture.tap("B")
        #expect(try fixture.value(of: "chosen.count") == "2")
        try fixture.tap("A")
        #expect(try fixture.value(of: "chosen.sorted()") == #"["B"]"#)
    }
}
