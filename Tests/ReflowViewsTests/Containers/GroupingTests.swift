import ReflowViews
import Testing

struct GroupingTests {
    @Test func aDisclosureGroupOpensOnATap() throws {
        var fixture = try Fixture(view: "DisclosureGroup(\"More\") { Text(\"Inside\") }")
        #expect(fixture.texts == ["More"])
        try fixture.tap("More")
        #expect(fixture.texts == ["More", "Inside"])
    }
}
