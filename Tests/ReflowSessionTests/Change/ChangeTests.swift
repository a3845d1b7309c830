import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct ChangeTests {
    @Test func rowBecomesColumnJustBelowTheThreshold() throws {
        var session = try Session(source: Fixtures.switchingRow(threshold: 300))
        #expect(try session.play("width 300").events.isEmpty)
        let events: [Event] = try session.play("width 299").events
        #expect(events.map(\.summary) == ["Row: row → column, identity kept"])
        #expect(events.first?.cause?.wording == "room (299) < threshold (300)")
        #expect(events.first?.cause?.location?.line == 4)
    }

    @Test func branchesLoseIdentityAndState() throws {
        var session = try Session(source: Fixtures.branchingRow)
        let report: Report = try session.play("tap Count; tap Count; width 1024")
        #expect(report.events.map(\.titles.json) == ["axisSwitch", "sizeClassChange", "stateReset"])
        #expect(report.events.map(\.wording).first == "column → row, identity lost")
        #expect(report.events.last?.wording == "lost count 2 → 0")
        #expect(report.text.contains("AnyLayout would keep it"))
        #expect(report.change?.deltas.contains { $0.from == nil } == true)
        #expect(report.change?.deltas.contains { $0.to == nil } == true)
    }

    @Test func unrelatedScreensAreNoSwitch() throws {
        let body: String =
            "if isIn { HStack { Text(\"Home\"); Color.red } } else { VStack { Text(\"Name\"); Text(\"Key\") } }"
        var session = try Session(source: Fixtures.view(body, members: "@State var isIn = false"))
        let report: Report = try session.play("set isIn true")
        #expect(report.events.isEmpty)
        #expect(report.text.contains("new") && report.text.contains("gone"))
    }

    @Test func aSizeClassThatNobodyReadsIsNoEvent() throws {
        var session = try Session(source: Fixtures.switchingRow())
        #expect(try session.play("width 1024").events.isEmpty)
    }

    @Test func aVariantChangeIsToldOnce() throws {
        let tiles: String = "{ Color.red.frame(width: 150, height: 9); Color.blue.frame(width: 150, height: 9) }"
        var session = try Session(source: Fixtures.view("ViewThatFits { HStack \(tiles); VStack \(tiles) }"))
        #expect(try session.play("width 300").events.map(\.kind) == [.variantChange(from: 0, to: 1)])
    }

    @Test func childrenThatOnlyMovedWithTheirParentAreFolded() throws {
        var session = try Session(source: Fixtures.view("VStack { Text(\"One\"); Text(\"Two\") }"))
        let report: Report = try session.play("width 202")
        #expect(report.change?.deltas.count == 4)
        #expect(report.text == "  Demo  moved −100, 0")
    }

    @Test func textThatGrowsInsideAFixedFrameIsTold() throws {
        var session = try Session(
            source: Fixtures.view("Text(\"Total\").fixedSize().frame(width: 60, height: 24)"))
        #expect(try session.play("type ax5").text.contains("overflowing its frame of 60×24"))
    }

    @Test func anotherScreensViewsAreNewAndNotResized() throws {
        let body: String = "NavigationStack { NavigationLink(\"Next\") { Text(\"Next\").padding() } }"
        var session = try Session(source: Fixtures.view(body))
        let change: Change = try #require(try session.play("tap Next").change)
        #expect(Digest(change).rows.allSatisfy { $0.before == nil || $0.after == nil })
    }
}
