import Foundation
import Testing

@testable import TestSupport

struct WritingTests {
    private static let checks: String = "# Mine.\nload Boxes.swift\nexpect axis row\n"

    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(["checks.reflow": Self.checks, "logo.svg": "<svg>Mine</svg>"])
        workspace.variables["NO_COLOR"] = "1"
    }

    private var leftovers: [String] {
        get throws {
            try FileManager.default.contentsOfDirectory(atPath: workspace.path)
                .filter { $0.hasSuffix("~") || $0.hasPrefix(".reflow-") }
        }
    }

    @Test func withNobodyToAskACopyIsKeptAndNamed() throws {
        let outcome = try workspace.reflow("-c", "run checks.reflow; width 300; save checks.reflow")
        #expect(outcome.status == 0 && outcome.output.contains("kept as checks.reflow~"))
        #expect(try workspace.read("checks.reflow~") == Self.checks)
        let json = try workspace.reflow("--view", "Color.red", "--json", "-c", "export logo.svg")
        #expect(try json.objects.first?["backup"] as? String == "logo.svg~")
        #expect(try workspace.read("logo.svg~") == "<svg>Mine</svg>")
    }

    @Test func untouchedOutputIsSimplyReplaced() throws {
        for width in [200, 300] {
            let commands = "width \(width); save a.reflow; export a.svg"
            #expect(try workspace.reflow("--view", "Color.red", "-c", commands).status == 0)
        }
        #expect(try workspace.read("a.reflow").contains("width 300"))
        #expect(try leftovers == [])
    }

    @Test func aPersonIsAskedFirst() throws {
        let terminal = try PseudoTerminal("Boxes.swift", in: workspace)
        for answer in ["\r", "n\r", "\u{03}"] {
            try terminal.type("save checks.reflow\r", expecting: "Replace it? [y/N] ")
            try terminal.type(answer, expecting: "left as it is", "› ")
        }
        #expect(try workspace.read("checks.reflow") == Self.checks)
        try terminal.type("save checks.reflow\r", expecting: "[y/N] ")
        try terminal.type("yes\r", expecting: "Saved", "› ")
        #expect(!(try terminal.type("width 250; save checks.reflow\r", expecting: "Saved")).contains("[y/N]"))
        #expect(try leftovers == [])
    }

    @Test func aScriptAtATerminalAsksNothing() throws {
        try workspace.write("save checks.reflow\n", to: "saves.reflow")
        try PseudoTerminal("Boxes.swift", in: workspace).type(
            "run saves.reflow\r", expecting: "checks.reflow~", "ran 1")
    }

    @Test(arguments: ["Boxes.swift", "link.reflow"])
    func updateRefusesSwift(name: String) throws {
        let outcome = try workspace.bash("ln -s Boxes.swift link.reflow; \"$0\" run \(name) --update")
        #expect(outcome.status == 2 && outcome.errors.contains("is Swift"))
        #expect(try workspace.read("Boxes.swift") == Workspace.boxes)
    }

    @Test func updateKeepsWhatWasSavedWhileItRan() throws {
        try workspace.write("print 1\nsave a.reflow\n", to: "a.reflow")
        let outcome = try workspace.reflow("run", "a.reflow", "--update")
        #expect(outcome.status == 2 && outcome.errors.contains("changed meanwhile"))
        #expect(try workspace.read("a.reflow").hasPrefix("reset"))
    }

    @Test func aLimitOnFileSizeIsAnErrorThatLeavesNothing() throws {
        let outcome = try workspace.bash("ulimit -f 1; \"$0\" -c 'export logo.svg'")
        #expect(outcome.status == 2 && outcome.errors.contains("logo.svg: file too large"))
        #expect(try workspace.read("logo.svg") == "<svg>Mine</svg>")
        #expect(try leftovers == [])
    }

    @Test func aLineEndInSwiftSurvivesSaving() throws {
        let source = "let s = \"\"\"\nend\n END\n\"\"\"\nfunc f(End: Int) -> Int {\nEnd\n}\n"
        #expect(try workspace.reflow(input: source + "save a.reflow\n").status == 0)
        let replayed = try workspace.reflow("--json", "-c", "run a.reflow; print s; print f(End: 3)")
        #expect(try replayed.objects.compactMap { $0["value"] as? String } == ["end\n END", "3"])
    }

    @Test func aDamagedHistoryKeepsItsLinesAndGrows() throws {
        try workspace.write("width 211\n\0\0\0width 222\n", to: ".local/state/reflow/history")
        let terminal = try PseudoTerminal("Boxes.swift", in: workspace)
        try terminal.type("\u{1B}[A\u{1B}[A\r", expecting: "211×874 large › ")
        #expect(try workspace.read(".local/state/reflow/history") == "width 211\nwidth 222\nwidth 211\n")
    }
}
