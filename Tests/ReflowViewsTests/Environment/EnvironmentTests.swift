import ReflowLayout
import ReflowViews
import Testing

struct EnvironmentTests {
    @Test(arguments: [
        "extension EnvironmentValues { @Entry var side: CGFloat = 10 }",
        """
        struct SideKey: EnvironmentKey { static let defaultValue: CGFloat = 10 }
        extension EnvironmentValues {
            var side: CGFloat { get { self[SideKey.self] } set { self[SideKey.self] = newValue } }
        }
        """,
    ])
    func customKeysHaveDefaultsAndCanBeSet(key: String) throws {
        let fixture = try Fixture(
            view: "Tile().id(\"a\"); Tile().environment(\\.side, 25).id(\"b\")",
            declaring: key + """

                struct Tile: View {
                    @Environment(\\.side) var side
                    var body: some View { Color.red.frame(width: side, height: side / 2) }
                }
                """)
        #expect(try fixture.size("a") == [10, 5])
        #expect(try fixture.size("b") == [25, 12.5])
    }

    @Test(arguments: [
        ("@ScaledMetric var side: CGFloat = 22", "side", 48.0),
        ("", "UIFontMetrics.default.scaledValue(for: 22)", 48),
        ("", "UIFont.preferredFont(forTextStyle: .body).pointSize", 40),
        ("@Environment(\\.sizeCategory) var size", "size.isAccessibilityCategory ? 7 : 1", 7),
        ("@Environment(\\.dynamicTypeSize) var size", "size >= .accessibility2 ? 7 : 1", 7),
    ])
    func sizesFollowTheTypeSize(property: String, side: String, expected: Double) throws {
        var fixture = try Fixture(
            "struct Tile: View {\n\(property)\nvar body: some View { Color.red.frame(width: \(side), height: 1).id(\"t\") } }"
        )
        try fixture.change { $0.window.traits.typeSize = .accessibility3 }
        #expect(try fixture.size("t") == [expected, 1])
    }

    @Test func theScreenFollowsTheWindow() throws {
        var fixture = try Fixture(
            view: "Color.red.frame(width: UIScreen.main.bounds.width / 2, height: 1).id(\"t\")")
        try fixture.resize(width: 120)
        #expect(try fixture.size("t") == [60, 1])
    }

    @Test func aRangeLimitsTheTypeSize() throws {
        var fixture = try Fixture(
            view:
                "Text(\"Hi\").id(\"a\").dynamicTypeSize(...DynamicTypeSize.xLarge); Text(\"Hi\").id(\"b\").dynamicTypeSize(.xLarge)"
        )
        try fixture.change { $0.window.traits.typeSize = .accessibility5 }
        #expect(try fixture.size("a") == fixture.size("b"))
    }

    @Test func onlySourceThatReadsASizeClassIsSaidTo() throws {
        let reader = try Fixture(
            "struct A: View { @Environment(\\.horizontalSizeClass) var size\nvar body: some View { Text(size == .compact ? \"c\" : \"r\") } }"
        )
        #expect(reader.texts == ["c"])
        #expect(reader.snapshot.outline.readsHorizontalSizeClass)
        #expect(try Fixture(view: "Text(\"a\")").snapshot.outline.readsHorizontalSizeClass == false)
    }
}
