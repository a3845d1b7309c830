import Foundation
import Testing

@testable import TestSupport

struct TweakFileTests {
    private static let card =
        "struct Card: View {\r\n    var body: some View {\r\n        Color.red\r\n            .frame(width: 50)\r\n    }\r\n}\r\n"

    @Test func aSavedScriptReplaysTweaksAndLeavesTheFile() throws {
        let workspace = try Workspace(["Card.swift": Self.card])
        try workspace.reflow("Card.swift", input: "tweak Color width: 70\n.padding(5)\nsave a.reflow\n")
        #expect(try workspace.read("Card.swift") == Self.card)
        #expect(try workspace.reflow("-c", "run a.reflow; expect width Card 80").status == 0)
    }

    @Test func writtenTweaksAreNotReplayedAgain() throws {
        let workspace = try Workspace(["Card.swift": Self.card])
        try workspace.reflow("Card.swift", "-c", "tweak Color add .padding(5); tweak --write; save a.reflow")
        #expect(try workspace.read("Card.swift") == Self.card.replacing("50)", with: "50)\r\n            .padding(5)"))
        #expect(try workspace.reflow("-c", "run a.reflow; expect width Card 60").status == 0)
    }

    @Test func undoAndRedoReachTheFile() throws {
        let workspace = try Workspace(["Card.swift": Self.card])
        try workspace.reflow("Card.swift", "-c", "tweak Color width: 70; tweak --write; undo")
        #expect(try workspace.read("Card.swift") == Self.card)
        try workspace.reflow("Card.swift", "-c", "tweak Color width: 70; tweak --write; undo; redo")
        #expect(try workspace.read("Card.swift") == Self.card.replacing("50", with: "70"))
    }

    @Test func reloadingSaysThatItDropsTweaks() throws {
        let outcome = try Workspace(["Card.swift": Self.card]).reflow(
            "Card.swift", "-c", "tweak Color width: 70; reload; expect width Card 50")
        #expect(outcome.status == 0 && outcome.output.contains("are gone"))
    }

    @Test func aNumberIsDraggedWithTheArrowKeys() throws {
        let workspace = try Workspace(["Card.swift": Self.card])
        workspace.variables["NO_COLOR"] = "1"
        let terminal = try PseudoTerminal("Card.swift", in: workspace)
        try terminal.type("drag Color\r", expecting: "[.frame width: 50]")
        try terminal.type("\u{1B}[C\u{1B}[1;2C", expecting: "[.frame width: 61]")
        try terminal.type("\r", expecting: "tweak Color .frame width: 61", "61×778")
    }
}
