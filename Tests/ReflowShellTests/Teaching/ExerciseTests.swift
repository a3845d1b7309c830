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
        let workspace: Workspace = try Workspace(["a.reflow": Self.ownLesson.replacing("width: 10", with: "width: 50")])
        #expect(try workspace.reflow("run", "a.reflow").errors.contains("no expectation fails"))
    }

    @Test func aLearnerFixesTheirOwnCopyAndKeepsIt() throws {
        let workspace: Workspace = try Workspace(["mine.reflow": Self.ownLesson])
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
