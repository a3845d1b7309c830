import ReflowSession
import Testing

@testable import ReflowShell

struct AnswerTests {
    private func answer(_ line: String) throws -> Answer {
        try Answer(TalkCommands.answer.signature.parse("answer " + line).words)
    }

    @Test(arguments: [
        ("Column", Answer.Correctness.right), ("col", .right), ("a VStack, I think", .right), ("row", .wrong),
        ("row or column", .unclear), ("not a column", .unclear), ("banana", .unclear), ("", .unclear),
    ])
    func aChoiceIsSpelledBegunOrMentioned(prediction: String, verdict: Answer.Correctness) throws {
        #expect(try answer("column|VStack not row").verdict(on: prediction) == verdict)
    }

    @Test(arguments: [
        ("128.7 80", Answer.Correctness.right), ("129, and 80pt", .right), ("80 128.7", .wrong), ("80", .unclear),
    ])
    func numbersCountInTheirOrder(prediction: String, verdict: Answer.Correctness) throws {
        #expect(try answer("128.7 80").verdict(on: prediction) == verdict)
    }

    @Test func theOrderOfTheChoicesGivesNothingAway() throws {
        #expect(try answer("row not column").form == answer("column not row").form)
    }
}
