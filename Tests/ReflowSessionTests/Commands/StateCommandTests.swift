import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct StateCommandTests {
    @Test func gridAndColumnsWorkOnASourceWithoutSuchState() throws {
        var session = try Session(source: Fixtures.adaptiveGrid)
        #expect(try session.play("grid off").events.map(\.wording) == ["3 columns → 1 column"])
        #expect(try session.play("columns 2").text.contains("the grid is off"))
        #expect(try session.play("grid on").events.map(\.wording) == ["1 column → 2 columns"])
        #expect(try session.play("columns auto").events.map(\.wording) == ["2 columns → 3 columns"])
    }

    @Test func scrollStopsAtTheEndAndTextSwapsCanBeTakenBack() throws {
        var session = try Session(source: Fixtures.adaptiveGrid)
        let first: [Rect] = session.frames
        let top: Double = try session.frame("T0").y
        try session.play("scroll 100")
        #expect(try session.frame("T0").y == top - 100)
        #expect(try session.play("scroll 9000").text.contains("ends at 452"))
        try session.play("scroll 0; text T0 Longer; expect text Longer; text Longer T0")
        #expect(session.frames == first)
    }
}
