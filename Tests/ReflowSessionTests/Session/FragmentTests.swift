import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct FragmentTests {
    @Test func undeclaredViewsAreSmallAndAnUndeclaredCollectionHasThreeElements() throws {
        var session = Session()
        let report = session.paste("HStack { icon; ForEach(tags) { TagView(tag: $0) } }")
        let shown = try #require(session.shown)
        let boxes = shown.shownIndices.filter { shown.views[$0].role == .placeholder }
        #expect(boxes.map { shown.views[$0].text } == ["icon", "TagView", "TagView", "TagView"])
        #expect(boxes.allSatisfy { shown.frame(of: $0).height == 60 && shown.isEstimated($0) })
        #expect(report.warnings.contains { $0.message.includes("three samples") })
    }

    @Test func aMapStillTakesAllTheRoom() throws {
        #expect(try Session(source: "Map()").frames[0].width == 402)
    }

    @Test func aLayoutWithoutContentArrangesSamples() throws {
        var session = try Session(source: "AnyLayout(HStackLayout(spacing: 10))")
        try session.play("expect axis row; expect Placeholder(one) left of Placeholder(three)")
    }

    @Test func propertiesTypedOneByOneBelongToTheViewThatUsesThem() throws {
        var session = try Session(source: "@Environment(\\.dynamicTypeSize) var size")
        for source in [
            "@State var isWide = true", "let isRow = isWide && !size.isAccessibilitySize",
            "var layout: AnyLayout { isRow ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout()) }",
            "layout { Text(\"a\"); Text(\"b\") }",
        ] {
            try #require(session.paste(source).failure == nil)
        }
        try session.play("expect axis row; type ax3; expect axis column; expect identity kept")
        try session.play("type large; expect axis row; isWide = false; expect axis column")
    }

    @Test func aVariableThatIsAViewIsShownUnlessAnotherViewIs() throws {
        var session = try Session(source: "var header: some View { Text(\"a\") }")
        try session.play("expect text a")
        _ = session.paste("var footer: some View { Text(\"b\") }")
        try session.play("expect text a")
    }

    @Test func aBodyNeedsNoStructAroundIt() throws {
        var session = try Session(
            source:
                "@State private var n = 0\nfunc add() { n += 1 }\nvar body: some View { Button(\"N \\(n)\") { add() } }"
        )
        try session.play("tap N; expect text N 1")
    }

    @Test(arguments: [
        "HStack {\n    Text(\"a ...\")\n    ...\n}", "HStack { Text(\"a ...\"); … }\n...",
        "struct A: View {\n    ...\n    var body: some View { Text(\"a ...\").onAppear { ... } }\n}",
        "```swift\nText([\"a ...\"][...].joined()).dynamicTypeSize(\n...DynamicTypeSize.large)\n```",
    ])
    func whatATutorialLeavesOutOrPutsAroundItsCodeIsPassedOver(source: String) throws {
        var session = try Session(source: source)
        try session.play("expect text \"a ...\"")
    }

    @Test func anUndeclaredSizeClassIsTheEnvironments() throws {
        var session = Session()
        let report = session.paste("if sizeClass == .compact { Text(\"narrow\") } else { Text(\"wide\") }")
        #expect(report.warnings.map(\.kind) == [.sampleValue])
        try session.play("expect text narrow; ipad; expect text wide")
    }

    @Test func aViewWithTheWrongArgumentsIsNotCalledUndeclared() {
        var session = Session()
        #expect(session.paste("Text(text: \"a\")").warnings.contains { $0.message.includes("Text has no initializer") })
    }
}
