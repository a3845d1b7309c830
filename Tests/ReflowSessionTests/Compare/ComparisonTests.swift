import Testing

@testable import ReflowSession
@testable import TestSupport

struct ComparisonTests {
    @Test func compareTakesMarksCommandsAndViews() throws {
        var session = try Session(source: Fixtures.branchingRow + "\n" + Fixtures.switchingRow(threshold: 700))
        #expect(
            try session.play("mark start; width 800; compare start").events.map(\.wording) == [
                "column → row, identity kept"
            ])
        #expect(
            try session.play("compare width 900 vs width 200").events.map(\.wording) == ["row → column, identity kept"])
        let both: String = try session.play("compare Row vs Branches with width 400").text
        #expect(both.contains("identity kept") && both.contains("identity lost"))
        #expect(session.environment.size.width == 800)
    }
}
