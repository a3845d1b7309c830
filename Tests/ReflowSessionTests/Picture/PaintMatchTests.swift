import Testing

@testable import ReflowSession
@testable import TestSupport

struct PaintMatchTests {
    private static let goal = "HStack { Text(\"One\"); Color.red.frame(width: 50, height: 40) }"

    @Test(arguments: [
        (
            "HStack { Text(\"One\"); Spacer().frame(width: 0); Rectangle().fill(.red).frame(width: 50, height: 40).padding(.leading, 8) }",
            4
        ),
        (goal + ".offset(y: 30)", 3), (goal + ".padding(.top, 9)", 3), (goal + ".scaleEffect(2)", 0),
        ("HStack { Text(\"One\"); Color.red.frame(width: 70, height: 40) }", 2),
        ("VStack { Text(\"One\"); Color.red.frame(width: 50, height: 40) }", 1),
        (goal + ".font(.title)", 0), (goal + ".foregroundStyle(.clear)", 0), (goal + ".border(.blue)", 0),
    ])
    func eachAspectAsksForMoreThanTheOneBefore(source: String, matching: Int) throws {
        let (answer, goal) = (try Session(source: source), try Session(source: Self.goal))
        let matches = PaintMatch.Aspect.allCases.map {
            PaintMatch($0, within: 1).difference(of: answer.shown, from: goal.shown) == nil
        }
        #expect(matches == (0..<4).map { $0 < matching })
    }

    @Test func expectSeesWhatIsPaintedAndNotTheFrame() throws {
        var session = try Session(
            source: "Text(\"Hi\").frame(width: 80, height: 30).background(.yellow).padding(20).id(\"tag\")")
        try session.play(
            "expect frame tag 120x70; expect painted tag 80x30 at 161,436; expect painted yellow width >= 80")
        #expect(
            session.run("expect painted yellow 120x70").failure?.message
                == "not so: the yellow area is 80×30 at 161,436.")
        #expect(session.run("expect painted green height 3").failure?.kind == .expectation)
    }
}
