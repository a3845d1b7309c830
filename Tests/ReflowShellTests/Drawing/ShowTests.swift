import Foundation
import ReflowRender
import Testing

@testable import TestSupport

struct ShowTests {
    private func drawing(of source: String, _ commands: String = "show") throws -> [String] {
        let outcome: Workspace.Outcome = try Workspace(["A.swift": source]).reflow("A.swift", "--json", "-c", commands)
        return try #require(try outcome.objects.last?["drawing"] as? [String], "\(outcome.output)")
    }

    @Test(arguments: ["show", "show all", "width 200; show change", "width 5000; show", "width 0; height 0; show"])
    func aDrawingFitsTheTerminal(commands: String) throws {
        let lines: [String] = try drawing(of: Workspace.boxes, commands)
        #expect((4...22).contains(lines.count))
        #expect(lines.allSatisfy { $0.terminalWidth <= 80 })
    }

    @Test func theASCIIFormIsOnlyASCII() throws {
        let lines: [String] = try drawing(of: Workspace.boxes, "width 200; show change --ascii")
        #expect(lines.joined().allSatisfy { $0.isASCII })
        #expect(lines.contains { $0.contains("Left") })
    }

    @Test func whatChangedIsPickedOut() throws {
        #expect(!(try drawing(of: Workspace.boxes).joined().contains("┏")))
        #expect(try drawing(of: Workspace.boxes, "width 200; show").joined().contains("┏"))
    }
}
