import Foundation
import Testing

@testable import TestSupport

struct TalkTests {
    private static let talk = """
        # A bar.
        swift
        Color.red.frame(maxWidth: 300, maxHeight: 70).id("bar")
        end
        note "Secret advice."
        ask "At width 200, is it narrower?"
        # It gives way.
        answer yes not "no|perhaps"
        width 200
        expect width bar 200
        # The third.
        height 300
        # The end.
        """

    @Test func aPipedPredictionIsJudged() throws {
        let workspace = try Workspace(["a.reflow": Self.talk])
        let wrong = try workspace.reflow("run", "a.reflow", "--step", input: "\nwhat\nperhaps\n").output
        #expect(wrong.contains("Answer with no / yes") && wrong.contains("You said perhaps. The answer: yes."))
        #expect(wrong.contains("2 of 4") && !wrong.contains("Secret") && !wrong.contains("expect"))
        #expect(try workspace.reflow("run", "a.reflow", "--step", input: "\ny\n").output.contains("Right: yes."))
    }

    @Test func lettersAreAPredictionAndTheCodeStaysWithTheQuestion() throws {
        let workspace = try Workspace(["a.reflow": Self.talk])
        let terminal = try PseudoTerminal("run", "a.reflow", "--step", in: workspace, waitingFor: "q quit")
        let question = try terminal.type("\r", expecting: "2 of 4", "no / yes")
        #expect(question.contains("Color.red.frame") && !question.contains("gives way") && !question.contains("Secret"))
        try terminal.type("perhaps\r", expecting: "Not so.", "It gives way.", "q quit")
        try terminal.type("t", expecting: "Secret advice.")
    }

    @Test func aPresenterJumpsBothWays() throws {
        let workspace = try Workspace(["a.reflow": Self.talk])
        let terminal = try PseudoTerminal("run", "a.reflow", "--step", in: workspace, waitingFor: "q quit")
        try terminal.type("3\r", expecting: "3 of 4", "200×874", "q quit")
        try terminal.type("p", expecting: "continue", "200×300 large", "›")
        try terminal.type("continue 2\n", expecting: "2 of 4", "402×874", "no / yes")
    }

    @Test func aMisplacedAnswerIsReportedAtItsLine() throws {
        let outcome = try Workspace(["a.reflow": "width 200\n\nanswer 3\n"]).reflow("run", "a.reflow")
        #expect(outcome.status == 2 && outcome.errors.contains("a.reflow:3: an answer has to follow"))
    }
}
