import Foundation
import Testing

@testable import TestSupport

struct EditorTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    private func install(_ name: String, doing script: String) throws {
        try workspace.write("#!/bin/sh\n\(script)\n", to: name)
        chmod(workspace.path + "/" + name, 0o700)
    }

    @Test(arguments: [
        ("nano", "./nano", "+1 Boxes.swift"), ("My Apps/code", "'My Apps/code' -w", "-w --goto Boxes.swift:1"),
        ("My Apps/zed", "env A=b My\\ Apps/zed", "Boxes.swift:1"), ("kate", "./kate", "--line 1 Boxes.swift"),
        ("open", "./open -a emacs", "-a emacs Boxes.swift"), ("notepad", "./notepad", "Boxes.swift"),
    ])
    func anEditorGetsALineOnlyInTheFormThatItTakes(name: String, command: String, arguments: String) throws {
        try install(name, doing: "echo \"$@\" | sed 's|/.*/||' > arguments")
        workspace.variables["EDITOR"] = command
        #expect(try workspace.reflow("Boxes.swift", "-c", "edit").status == 0)
        #expect(try workspace.read("arguments") == arguments + "\n")
    }

    @Test func editCopiesASceneOutAndReloadsIt() throws {
        try install("vim", doing: "echo \"$1\" > line; sed s/Sunny/Rainy/ \"$2\" > new; mv new \"$2\"")
        workspace.variables["EDITOR"] = "./vim"
        #expect(try workspace.reflow(input: "edit Sunny\nexpect text Rainy\n").status == 0)
        let lines: [String] = try workspace.read("welcome.swift").components(separatedBy: "\n")
        #expect(try workspace.read("line") == "+\((lines.firstIndex { $0.contains("Rainy") } ?? -1) + 1)\n")
    }
}
