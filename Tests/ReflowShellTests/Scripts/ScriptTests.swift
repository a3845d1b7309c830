import Foundation
import Testing

@testable import TestSupport

struct ScriptTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    private func run(_ script: String, _ options: String...) throws -> Workspace.Outcome {
        try workspace.write(script, to: "checks/a.reflow")
        return try workspace.run([Workspace.binary, "run", "checks/a.reflow"] + options)
    }

    @Test(arguments: ["tour", "receipt", "class"])
    func examplesReplayTheSameEveryTime(name: String) throws {
        let path: String = Workspace.repository + "/Scripts/Examples/\(name).reflow"
        let outcome: Workspace.Outcome = try workspace.reflow("run", path)
        #expect(outcome.errors == "")
        #expect(outcome.status == 0)
        #expect(try workspace.reflow("run", path).output == outcome.output)
    }

    @Test func aFailureStopsTheScriptAndNamesItsLine() throws {
        let outcome: Workspace.Outcome = try run("load ../Boxes.swift\n\nexpect axis column\nwidth 200\n")
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("checks/a.reflow:3"))
        #expect(!outcome.output.contains("width 200"))
    }

    @Test func recordedOutputIsComparedAndUpdated() throws {
        let stale: String = "# Sums.\r\nprint 1 + 1 # two\r\n| 3\r\nprint 5\r\n"
        let outcome: Workspace.Outcome = try run(stale)
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("- 3\n+ 2") && outcome.errors.contains("a.reflow:2"))
        #expect(try run(stale, "--update").status == 0)
        #expect(try workspace.read("checks/a.reflow") == stale.replacing("| 3", with: "| 2"))
    }

    @Test func updateRecordsEverythingInAScriptThatHasNothing() throws {
        #expect(try run("print 1\nprint 2", "--update").status == 0)
        #expect(try workspace.read("checks/a.reflow") == "print 1\n| 1\nprint 2\n| 2\n")
    }

    @Test func updateLeavesAScriptThatFailsAlone() throws {
        let script: String = "print 1\n| 2\nwidth nan\n"
        #expect(try run(script, "--update").status == 2)
        #expect(try workspace.read("checks/a.reflow") == script)
    }

    @Test func aSavedScriptRestoresTheFramesOfPastedSource() throws {
        let typed: String =
            "swift\n\(Workspace.boxes)end\ntap \"Count 0\"\nwidth 250\ntype xl\nsave out/../saved.reflow\nframes\n"
        try workspace.write("", to: "out/keep")
        let live: Workspace.Outcome = try workspace.reflow("--json", input: typed)
        let replayed: Workspace.Outcome = try workspace.reflow("--json", "-c", "run saved.reflow; frames")
        #expect(live.output.contains("Count 1"))
        #expect(live.output.split(separator: "\n").last == replayed.output.split(separator: "\n").last)
    }

    @Test func aScriptThatFailsLeavesTheSessionAsItWas() throws {
        try workspace.write("width 111\ncolums 3\n", to: "bad.reflow")
        #expect(try workspace.reflow(input: "run bad.reflow\nenv\n").output.contains("402×874 large › env"))
    }

    @Test(arguments: [
        ("run a.reflow", "cannot run itself"), ("| 1", "a.reflow:1: recorded output"),
        ("width 1\nswift\nText(\"a\")", "a.reflow:2: this Swift is never closed"), ("\0\0\0", "binary"),
        ("\nswift\nText(\"a\")\nlet = )\nend", "a.reflow:4:"), ("\nwidth nan", "a.reflow:2"),
        ("swift\nlet a = \"\"\"\nend\nwidth 1", "\"\"\""), ("\nText([[[[[[[[[1]]]]]]]]])", "a.reflow:2:"),
        ("print [[[[[[[[[1]]]]]]]]]", "more than 8 ["), ("view Text([[[[[[[[[1]]]]]]]]])", "more than 8 ["),
    ])
    func aScriptThatCannotRunSaysWhy(script: String, cause: String) throws {
        let outcome: Workspace.Outcome = try run(script)
        #expect(outcome.status == 2)
        #expect(outcome.errors.contains(cause))
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func scriptsReadTheSameHoweverTheyWereSaved(encoding: String.Encoding) throws {
        let messy: String =
            "swift \r\n\tText(“Hi”)\u{A0}\r\nend\t\r\n402×874 large › WIDTH\u{A0}200 \r\nexpect text “Hi”"
        try workspace.write(messy, to: "messy.reflow", encoding: encoding)
        for line in ["\"$0\" run messy.reflow --json", "\"$0\" --json <messy.reflow"] {
            let outcome: Workspace.Outcome = try workspace.bash(line)
            #expect(try outcome.commands == ["swift", "WIDTH 200", "expect text \"Hi\""])
            #expect(outcome.status == 0)
        }
    }
}
