import Foundation
import Testing

@testable import TestSupport

/// reflow at commit 082b7da wrote the files in `Released`, from the `Card.swift` there. Never rewrite them.
struct ReleasedFileTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
        workspace.variables["NO_COLOR"] = "1"
        try workspace.bash(
            "cp \"$1\"/Tests/reflowTests/Released/* . && mkdir -p .local/state/reflow && cp history lessons \"$_\"")
    }

    @Test func aSavedLayoutSessionComesBackWhole() throws {
        let outcome = try workspace.reflow("--json", "-c", "run saved.reflow; expect text \"Breite 2\"; print note")
        let last = try #require(try outcome.objects.last)
        let environment = try #require(last["environment"] as? [String: Any])
        #expect(outcome.status == 0)
        #expect(last["value"] as? String == "a; b # c")
        #expect(environment["width"] as? Int == 320)
        #expect(["type", "direction"].map { environment[$0] as? String } == ["xLarge", "rtl"])
    }

    @Test func savingOnFromItNeedsNoCopy() throws {
        let outcome = try workspace.reflow("-c", "run saved.reflow; tap Add; save saved.reflow")
        #expect(outcome.status == 0)
        #expect(!FileManager.default.fileExists(atPath: workspace.path + "/saved.reflow~"))
    }

    @Test func recordedOutputStillHoldsOverWhatItExportedThen() throws {
        try workspace.write("# Mine.\n", to: "again.reflow")
        let outcome = try workspace.reflow("run", "recorded.reflow")
        #expect(outcome.status == 0 && outcome.errors == "")
        #expect(outcome.output.contains("again.reflow~") && outcome.output.contains("ran 7 commands"))
    }

    @Test func aBaselineStillSilencesItsFinding() throws {
        let audit = [Workspace.binary, "audit", "Card.swift", "--device", "iPhone 17", "--type", "large", "--json"]
        #expect(try workspace.run(audit).status == 1)
        let outcome = try workspace.run(audit + ["--baseline", "baseline.json"])
        #expect(outcome.status == 0)
        #expect(try outcome.objects.first?["known"] as? Int == 1)
    }

    @Test func theHistoryIsRecalledAndKept() throws {
        let terminal = try PseudoTerminal("Card.swift", in: workspace)
        try terminal.type("\u{1B}[A\r", expecting: "║", "› ")
        try terminal.type("expect frame VStack 123x45\r", expecting: "ok ", "› ")
        try terminal.type("\u{12}print\r", expecting: "\ngröße 日本")
        #expect(try workspace.read(".local/state/reflow/history").hasPrefix(workspace.read("history")))
    }

    @Test func progressInTheCourseIsKept() throws {
        let done = try workspace.reflow("-c", "learn").output.split(separator: "\n").filter { $0.contains(" done ") }
        #expect(done.count == 1 && done[0].contains("proposals"))
        try workspace.write("print 1\n", to: "other.reflow")
        try workspace.reflow("learn", "other.reflow")
        #expect(try workspace.read(".local/state/reflow/lessons") == "proposals\nmine\nother\n")
    }
}
