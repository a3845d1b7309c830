import ReflowViews
import Testing

struct TabTests {
    @Test func theKeyboardCoversTheTabBar() throws {
        var fixture = try Fixture(
            view: "TabView { Color.red.id(\"a\").tabItem { Text(\"A\").id(\"tab\") } }", height: 600)
        let before: [Double] = try fixture.frame("tab")
        try fixture.change { $0.window.keyboardHeight = 300 }
        #expect(try fixture.frame("tab") == before)
        #expect(try fixture.size("a") == [300, 300])
    }

    @Test(arguments: [
        "Tab(\"A\", systemImage: \"star\") { Text(\"First\") }; Tab(\"B\", systemImage: \"star\") { Color.red.id(\"b\") }",
        "Text(\"First\").tabItem { Text(\"A\") }; Color.red.id(\"b\").tabItem { Text(\"B\") }",
    ])
    func aTappedTabFillsTheRoomAboveTheBar(tabs: String) throws {
        var fixture = try Fixture(view: "TabView { \(tabs) }")
        try fixture.tap("B")
        #expect(try fixture.frame("b") == [0, 0, 300, 117])
        #expect(!fixture.texts.contains("First"))
    }

    @Test func aPagedViewCanBeTurned() throws {
        var fixture = try Fixture(view: "TabView { Text(\"One\"); Text(\"Two\") }.tabViewStyle(.page)")
        try fixture.change { try $0.turn(toPage: 1) }
        #expect(fixture.texts == ["Two"])
        #expect(throws: StageError.self) { try fixture.stage.turn(toPage: 2) }
    }
}
