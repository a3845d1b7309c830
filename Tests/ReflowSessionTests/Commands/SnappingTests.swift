import Testing

@testable import ReflowSession
@testable import TestSupport

struct SnappingTests {
    @Test(arguments: [
        (".viewAligned", 130.0, 110.0), (".viewAligned", 170, 220), (".viewAligned(limitBehavior: .always)", 40, 0),
        (".viewAligned", 690, 688), (".paging", 190, 0), (".paging", 210, 402), (".paging", 620, 688),
        ("PagingScrollTargetBehavior()", 210, 402),
    ])
    func aScrollComesToRestOnATarget(behavior: String, released: Double, resting: Double) throws {
        for (direction, start) in [("ltr", 0.0), ("rtl", 302)] {
            var session = try Session(
                source: """
                    ScrollView(.horizontal) {
                        HStack(spacing: 10) { ForEach(0..<10) { Color.red.frame(width: 100).id("card\\($0)") } }
                            .scrollTargetLayout()
                    }.scrollTargetBehavior(\(behavior))
                    """)
            try session.play("\(direction); scroll \(released)")
            #expect(try abs(session.frame("card0").x - start) == resting)
        }
    }

    @Test func aBehaviourOfTheAppsOwnWarnsOnceItIsScrolled() throws {
        var session = try Session(
            source: """
                struct Own: ScrollTargetBehavior { func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {} }
                ScrollView { Color.red.frame(height: 2000) }.scrollTargetBehavior(Own())
                """)
        #expect(session.shown?.snapshot.warnings == [])
        #expect(try session.play("scroll 100").warnings.map(\.location.line) == [2])
    }
}
