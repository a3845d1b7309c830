import Testing

@testable import ReflowSession
@testable import TestSupport

struct RelationTests {
    private static let card = """
        VStack(alignment: .leading, spacing: 10) {
            HStack(alignment: .firstTextBaseline) { Text("Big one").font(.largeTitle); Text("Look inside now") }
            Color.red.frame(width: 50, height: 20).id("text")
            Color.blue.frame(width: 50, height: 30).id("blue")
        }
        .padding(5).background(.yellow).padding(7).id("card")
        """

    @Test(arguments: [
        "Big one above blue", "blue below text", "above text blue", "text above blue", "Big one left of Look",
        "Look right of Big", "blue inside card", "text same width as blue", "text aligned left with blue",
        "text aligned with blue", "Big aligned baseline with Look", "text Look inside now", "baseline blue > 400",
    ])
    func holds(claim: String) throws {
        var session = try Session(source: Self.card)
        #expect(session.run("expect " + claim).failure == nil)
    }

    @Test func aMisspelledRelationListsTheRightOnes() throws {
        var session = try Session(source: Self.card)
        #expect(session.run("expect blue abve card").failure?.message.includes("no such relation") == true)
    }

    @Test(arguments: [
        ("blue above text", "would have to move 60"), ("card inside blue", "sticks out of blue"),
        ("text same size as blue", "text is 50×20, and blue is 50×30"),
        ("Big aligned bottom with Look", "has its bottom at"),
        ("blue left of nothing", "no such view"),
    ])
    func failsWithTheMeasurements(claim: String, fact: String) throws {
        var session = try Session(source: Self.card)
        let failure = try #require(session.run("expect " + claim).failure)
        #expect(failure.kind == .expectation && failure.message.includes(fact))
    }
}
