import Foundation
import Testing

@testable import TestSupport

struct CommandLineTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(["Bad.swift": "struct A: View {\n  let x = )\n}\n"])
    }

    @Test func jsonHasOneObjectForEachCommandAndNothingElse() throws {
        try workspace.write("width 250\n", to: "inner.reflow")
        let outcome: Workspace.Outcome = try workspace.reflow(
            "--json", input: "width 200; show\n# note\nrun inner.reflow\n")
        #expect(try outcome.commands == ["width 200", "show", "width 250", "run inner.reflow"])
        #expect(outcome.status == 0)
    }

    @Test func afterAFailureStandardInputGoesOnAndCommandsStop() throws {
        let piped: Workspace.Outcome = try workspace.reflow("--json", input: "width -5\nwidth 200\n")
        #expect(try piped.objects.map { $0["ok"] as? Bool } == [false, true])
        let given: Workspace.Outcome = try workspace.reflow("--json", "-c", "width -5; width 200")
        #expect(try given.commands == ["width -5"])
        #expect([piped.status, given.status] == [2, 2])
    }

    @Test func aFailedExpectationExitsWithOne() throws {
        let outcome: Workspace.Outcome = try workspace.reflow("Boxes.swift", "-c", "expect axis column")
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("is a row"))
    }

    @Test(arguments: [
        (["--jsno"], "Did you mean --json?"), (["--view"], "--view needs NAME"), (["run"], "run needs a script"),
        (["--update"], "goes only with reflow run"), (["Missing.swift"], "no such file"),
        (["Bad.swift"], "Bad.swift:2"),
        (["run", "missing.reflow"], "no such file"), (["--scene", "welcom"], "welcome"),
        (["learn", "stack"], "stacks"),
    ])
    func badUsageExitsWithTwoAndNamesTheCause(arguments: [String], cause: String) throws {
        let outcome: Workspace.Outcome = try workspace.run([Workspace.binary] + arguments)
        #expect(outcome.status == 2)
        #expect(outcome.errors.contains(cause))
        #expect(outcome.output.isEmpty)
    }

    @Test func helpLeadsWithExamplesAndFitsTheTerminal() throws {
        let lines: [Substring] = try workspace.reflow("--help").output.split(separator: "\n")
        #expect(lines[1] == "Examples:")
        #expect(lines.allSatisfy { $0.count <= 80 })
        #expect(try workspace.reflow("--version").output.wholeMatch(of: /reflow \d+\.\d+\.\d+\n/) != nil)
    }

    @Test func auditExitsWithOneOnlyForFindings() throws {
        #expect(
            try workspace.reflow("audit", "--scene", "broken", "--device", "iPhone SE", "--type", "large").status == 1)
        #expect(try workspace.reflow("audit", "Boxes.swift", "--device", "iPhone SE", "--type", "large").status == 0)
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: "/dev/full"), "this system has no /dev/full"))
    func outputThatCannotBeWrittenIsAnError() throws {
        #expect(try workspace.bash("\"$0\" -c frames >/dev/full").status == 2)
    }
}
