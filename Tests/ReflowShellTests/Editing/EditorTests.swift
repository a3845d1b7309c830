import Foundation
import Testing

@testable import TestSupport

struct EditorTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func editCopiesASceneOutAndReloadsIt() throws {
        try workspace.write("echo \"$1\" > line; sed s/Sunny/Rainy/ \"$2\" > new; mv new \"$2\"\n", to: "editor.sh")
        workspace.variables["EDITOR"] = "sh editor.sh"
        #expect(try workspace.reflow(input: "edit Sunny\nexpect text Rainy\n").status == 0)
        let lines: [String] = try workspace.read("welcome.swift").components(separatedBy: "\n")
        #expect(try workspace.read("line") == "+\((lines.firstIndex { $0.contains("Rainy") } ?? -1) + 1)\n")
    }
}
