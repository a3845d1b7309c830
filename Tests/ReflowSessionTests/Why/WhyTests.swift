import Testing

@testable import ReflowSession
@testable import TestSupport

struct WhyTests {
    @Test func whyFollowsTheChainFromCommandToSwitch() throws {
        var session = try Session(source: Fixtures.switchingRow())
        let lines: [Substring] = try session.play("width 200; why").text.split(separator: "\n")
        let links: [String] = [
            "width 200", "402×874 to 200×874", "wrote room: 402 → 200", "room (200) < threshold (300)", "isNarrow",
            "row → column",
        ]
        #expect(lines.count == links.count)
        for (line, link) in zip(lines, links) { #expect(line.contains(link)) }
    }

    @Test(arguments: [
        ("HStack { Text(\"A\"); Color.gray }.ignoresSafeArea(edges: .leading)", "rotate; why A", ".ignoresSafeArea at"),
        (
            "HStack { Color.gray; Text(\"or sign in with a passkey\").id(\"a\"); Color.gray }", "why a",
            ".layoutPriority(1)"
        ),
        (
            "Color.red.sheet(isPresented: .constant(true)) { List(1...14, id: \\.self) { Text(\"R\\($0)\") }.presentationDetents([.medium]) }",
            "why R14", "below the sheet"
        ),
        ("Circle().id(\"knob\").offset(x: travel)", "set travel 40", "draws knob +40, 0"),
    ])
    func namesTheCauseThatSizesDoNotShow(body: String, commands: String, hint: String) throws {
        var session = try Session(source: Fixtures.view(body, members: "@State var travel = 0.0"))
        #expect(try session.play(commands).text.contains(hint))
    }

    @Test func whyTellsOfAFrameThatIsNeverNarrowerThanItsChild() throws {
        var session = try Session(source: Fixtures.switchingRow(childFrame: "width: 180, height: 40"))
        let text: String = try session.play("width 200; why").text
        #expect(text.contains("room (370) >= threshold (300)"))
        #expect(text.contains("never narrower than its child") && text.contains("minWidth: 0"))
    }

    @Test func whyAViewShowsTheOrderInWhichAStackServes() throws {
        var session = try Session(
            source: Fixtures.view("HStack(spacing: 2) { Color.red.id(\"a\"); Color.blue.frame(width: 100).id(\"b\") }"))
        let rows: [[Substring]] = try session.play("why a").text.split(separator: "\n").map { $0.split(separator: " ") }
        #expect(rows.contains(["1", "b", "100", "400", "÷", "2", "=", "200", "100"]))
        #expect(rows.contains(["▸", "2", "a", "0…∞", "300", "300"]))
    }

    @Test func measureGivesTheThreeSizes() throws {
        var session = try Session(
            source: Fixtures.view("Color.red.frame(minWidth: 5, idealWidth: 50, maxWidth: 90).frame(height: 7)"))
        let text: String = try session.play("measure Demo").text
        #expect(["minimum  5×7", "ideal    50×7", "maximum  90×7"].allSatisfy(text.contains))
    }

    @Test func whyAViewThatFitsTellsByHowMuchEachVariantMisses() throws {
        let body: String = "ViewThatFits(in: .horizontal) { Color.red.frame(width: 500); Color.blue.frame(width: 90) }"
        var session = try Session(source: Fixtures.view(body))
        let text: String = try session.play("why Demo").text
        #expect(text.contains("whose ideal size fits 402 wide") && text.contains("98 too wide"))
    }
}
