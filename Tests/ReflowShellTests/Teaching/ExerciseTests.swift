import Foundation
import Testing

@testable import TestSupport

struct ExerciseTests {
    private static let ownLesson: String = """
        # Mine
        exercise
        # Make it 50 wide.
        swift
        Color.red.frame(width: 10).id("box")
        end
        check "It is 50 wide"
        across height 300...320
        expect width box 50
        hint "Change the `10`."
        solution
        swift
        Color.red.frame(width: 50).id("box")
        end
        """

    @Test func anExerciseThatNeedsNoFixingIsRefused() throws {
        let workspace = try Workspace(["a.reflow": Self.ownLesson.replacing("width: 10", with: "width: 50")])
        #expect(try workspace.reflow("run", "a.reflow").errors.contains("no expectation fails"))
    }

    @Test(arguments: [
        ("expect width box 50", "expct width box 50", 9), ("expect width box 50", "expect width bax 50", 9),
        ("300...320", "tall", 8), ("width: 50).id", "width: 50.id", 13), ("width: 10).id", "width: 10.id", 5),
        ("expect width box 50", "match everything", 9),
    ])
    func aMistakeIsReportedAtItsOwnLine(right: String, wrong: String, line: Int) throws {
        let workspace = try Workspace(["a.reflow": Self.ownLesson.replacing(right, with: wrong)])
        #expect(try workspace.reflow("run", "a.reflow").errors.contains("a.reflow:\(line):"))
    }

    @Test(arguments: [
        ("pass \"Narrow\"\nreplace 50 49", "must pass, but after height 300"),
        ("fail \"Blue\"\nreplace red blue", "must fail"),
        ("pass \"Guessed\"\nreplace .id .sparkle().id", "unknown modifier"),
    ])
    func aListedAnswerThatIsJudgedWronglyFailsTheLesson(example: String, message: String) throws {
        let outcome = try Workspace(["a.reflow": Self.ownLesson + "\n" + example]).reflow("run", "a.reflow")
        let errors = outcome.errors.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        #expect(outcome.status == 1 && errors.contains("a.reflow:15:") && errors.contains(message))
    }

    @Test func aFailureShowsTheGoalBesideTheAnswer() throws {
        let workspace = try Workspace(["mine.reflow": Self.ownLesson.replacing("expect width box 50", with: "match")])
        let errors = try workspace.reflow("learn", "mine.reflow", input: "check\n").errors
        #expect(errors.contains(/goal +yours/) && errors.contains("is 10×204"))
    }

    @Test func aLearnerFixesTheirOwnCopyAndKeepsIt() throws {
        let workspace = try Workspace(["mine.reflow": Self.ownLesson])
        let first: Workspace.Outcome = try workspace.reflow("learn", "mine.reflow", input: "check\nhint\n")
        #expect(first.status == 1)
        #expect(first.errors.contains("After `height 300`") && first.output.contains("Change the `10`."))
        try workspace.write("Color.blue.frame(width: 25 * 2).id(\"box\")", to: "reflow-exercises/mine.swift")
        let second: Workspace.Outcome = try workspace.reflow("learn", "mine.reflow", input: "check\n")
        #expect(second.status == 0)
        #expect(second.output.contains("(3 environments)"))
        #expect(try workspace.read(".local/state/reflow/lessons") == "mine\n")
    }
}
