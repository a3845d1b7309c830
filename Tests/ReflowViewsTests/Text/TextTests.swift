import ReflowLayout
import ReflowViews
import Testing

struct TextTests {
    @Test(arguments: [
        ("Text(\"**Bold** and `code`, [a link](https://example.com)\")", "Bold and code, a link"),
        ("Text(verbatim: \"**as is**\")", "**as is**"),
        ("Text(\"snake_case_name 2 * 3 * 4\")", "snake_case_name 2 * 3 * 4"),
        ("Text(\"a\").bold() + Text(\"b\").font(.title).foregroundColor(.red)", "ab"),
        ("Text(\"loud\").textCase(.uppercase)", "LOUD"),
        ("Text(\"\\(1.5, specifier: \"%.2f\")\")", "1.50"),
        ("Text(\"^[\\(3) cup](inflect: true), ^[1 cup](inflect: true)\")", "3 cups, 1 cup"),
        (
            "Text(\"\\(Int((\"Hello\" as NSString).size(withAttributes: [.font: UIFont.systemFont(ofSize: 20)]).width.rounded(.up)))\")",
            "45"
        ),
        ("let absent: Text? = nil\nabsent.padding()\nText(\"only\")", "only"),
        ("KeyframeAnimator(initialValue: 2) { Text(\"\\($0)\") } keyframes: { _ in }", "2"),
        ("Text(0.5, format: .percent)", "50%"),
        ("Text(AttributedString(\"rich\"))", "rich"),
    ])
    func textShowsWhatSwiftUIWould(view: String, expected: String) throws {
        let fixture = try Fixture(view: view)
        #expect(fixture.texts == [expected])
        #expect(fixture.warnings.isEmpty)
    }

    @Test func joinedTextsKeepTheirOwnFonts() throws {
        let fixture = try Fixture(view: "(Text(\"a\") + Text(\"b\").font(.title)).font(.caption).id(\"t\")")
        #expect(fixture.snapshot.content(ofText: try fixture.index("t"))?.runs.map(\.font.size) == [12, 28])
    }

    @Test func aSwapReplacesWholeWordsOnly() throws {
        var fixture = try Fixture(view: "Text(\"Ada\"); Text(\"Hi, Ada!\"); Text(\"Adam\")")
        try fixture.change { $0.overrides.textSwaps["Ada"] = "Augusta" }
        #expect(fixture.texts == ["Augusta", "Hi, Augusta!", "Adam"])
    }

    @Test func thePseudoLocaleLengthensWordsButNotNumbers() throws {
        var fixture = try Fixture(view: "Text(\"Save your changes\"); Text(\"42\")")
        try fixture.change { $0.window.traits.locale = Traits.pseudoLocale }
        #expect(fixture.texts == ["Save your changes save y", "42"])
    }

    @Test func shownLinesEndInAnEllipsisWhenTruncated() throws {
        let fixture = try Fixture(view: "Text(\"one two three four five\").lineLimit(1).id(\"t\")", width: 80)
        #expect(try fixture.placement("t").textFit?.isTruncated == true)
        #expect(fixture.snapshot.shownText(ofView: try fixture.index("t"))?.lines.first?.hasSuffix("…") == true)
    }

    @Test(arguments: [(".exact(points: 30)", 60.0), (".multiple(factor: 2)", 68), (".leading(increase: 3)", 40)])
    func aLineHeightSetsEveryLineAndIsAnEstimate(lineHeight: String, height: Double) throws {
        let fixture = try Fixture(view: "Text(\"A\\nB\").lineHeight(\(lineHeight)).id(\"a\")")
        #expect(try fixture.size("a")[1] == height)
        #expect(try fixture.placement("a").isEstimated && fixture.warnings == [])
    }

    @Test func theSecondaryScaleIsSmallerAndAnEstimate() throws {
        let fixture = try Fixture(view: #"Text("Word").id("a"); Text("Word").textScale(.secondary).id("b")"#)
        #expect(try fixture.size("b")[0] < fixture.size("a")[0] * 0.9)
        #expect(try fixture.placement("b").isEstimated && fixture.warnings == [])
    }
}
