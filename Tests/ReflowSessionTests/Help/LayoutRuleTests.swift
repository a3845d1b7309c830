import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

struct LayoutRuleTests {
    @Test(arguments: LayoutRule.all.map { $0.names[0] })
    func eachRuleHasThreeLinesAndAnExampleThatRuns(name: String) throws {
        let rule = try #require(LayoutRule.named(name))
        #expect(rule.lines.count == 3 && (rule.lines + [rule.example]).allSatisfy { $0.count <= 78 })
        var session = Session()
        let report = try session.play("help \(name) --run")
        #expect(report.warnings.isEmpty)
        #expect(session.frames.contains { $0.width > 0 && $0.height > 0 })
    }

    @Test func aCapitalOrADotAsksAboutSwift() throws {
        var session = Session()
        #expect(try session.play("help Grid").text.includes("widest cell"))
        #expect(try session.play("help grid").text.includes("set isGrid"))
        #expect(try session.play("? .frame(width:)").text.includes("new view around"))
        #expect(try session.play("help .accessibilityLabel").text.includes("every frame"))
        #expect(session.run("help HStak").failure?.message.includes("`HStack`") == true)
    }

    @Test func tabCompletesSwiftNames() throws {
        let session = try Session(source: "struct Poster: View { var body: some View { Text(\"a\") } }")
        #expect(session.completions(for: "ViewTh").candidates == ["ViewThatFits"])
        #expect(session.completions(for: "tweak a .layoutPr").candidates == ["layoutPriority"])
        #expect(session.completions(for: "help .fra").candidates == [".frame"])
        #expect(session.completions(for: "lands").candidates == ["landscape"])
        #expect(
            session.swiftCompletions(for: "VStack { Post")
                == Completion(start: 9, candidates: ["Poster"], isSwift: true))
        #expect(session.swiftCompletions(for: "@Scaled").candidates == ["ScaledMetric"])
    }
}
