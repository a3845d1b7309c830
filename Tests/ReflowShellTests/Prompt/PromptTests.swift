import Foundation
import Testing

@testable import TestSupport

struct PromptTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
        workspace.variables["NO_COLOR"] = "1"
    }

    private func shell() throws -> PseudoTerminal { try PseudoTerminal("Boxes.swift", in: workspace) }

    @Test func theFirstScreenDrawsAndGreetsWithinTwentyFourRows() throws {
        let terminal = try PseudoTerminal(in: workspace)
        let lines: [String] = terminal.transcript.components(separatedBy: "\r\n")
        #expect(lines.count <= 24)
        #expect(lines.allSatisfy { $0.count <= 80 })
        #expect(terminal.transcript.contains("Sunny"))
        #expect(lines[lines.count - 4].contains("width 200"))
    }

    @Test func eachChangeDrawsItselfUntilDrawingIsOff() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("width 200\r", expecting: "row → column", "before", "║", "200×874 large › ")
        try terminal.type("draw off\r", expecting: "Only `show`", "› ")
        #expect(!(try terminal.type("width 400\r", expecting: "400×874 large › ")).contains("║"))
    }

    @Test func linesCanBeEdited() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("idth 9 junk\u{17}\u{7F}\u{1B}[1;5D25\u{01}w\r", expecting: "259×874 large › ")
        try terminal.type("print \"größe 日本\".count * 111\r", expecting: "888")
    }

    @Test func tabCompletesCommandsValuesViewsAndPaths() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("wid\t250\r", expecting: "250×874 large › ")
        try terminal.type("type ax\t", expecting: "ax1", "ax5", "› type ax")
        try terminal.type("2\r", expecting: "250×874 ax2 › ")
        try terminal.type("measure Le\t", expecting: "ft ")
        try terminal.type("\u{15}load Bo\t", expecting: "xes.swift")
    }

    @Test func historyIsKeptAcrossRunsAndSharedByTwoShells() throws {
        let (first, second): (PseudoTerminal, PseudoTerminal) = (try shell(), try shell())
        try first.type("width 211\r", expecting: "211×874 large › ")
        try second.type("width 222\r", expecting: "222×874 large › ")
        try first.type("width 233\r", expecting: "233×874 large › ")
        #expect(try workspace.read(".local/state/reflow/history") == "width 211\nwidth 222\nwidth 233\n")
        let third: PseudoTerminal = try shell()
        try third.type("\u{1B}[A\u{1B}[A\r", expecting: "222×874 large › ")
        try third.type("\u{12}211\r", expecting: "211×874 large › ")
    }

    @Test func aHomeThatCannotBeWrittenCostsOnlyTheHistory() throws {
        workspace.variables["XDG_STATE_HOME"] = workspace.path + "/Boxes.swift"
        try shell().type("width 250\r", expecting: "History is not being saved", "250×874 large › ")
    }

    @Test func editrcOverridesTheBindings() throws {
        try workspace.write("bind -s ^W \"width 277\"\n", to: ".editrc")
        try shell().type("\u{17}\r", expecting: "277×874 large › ")
    }

    @Test func swiftCanBeTypedOverSeveralLines() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("VStack {\r", expecting: "… ")
        try terminal.type("\tText(\"Typed\")\r}\r.frame(width: 123, height: 45)\r", expecting: "║", "› ")
        try terminal.type("expect frame VStack 123x45\r", expecting: "ok ")
        let later: PseudoTerminal = try shell()
        try later.type("\u{1B}[A\u{1B}[A\r", expecting: "║", "› ")
        try later.type("expect frame VStack 123x45\r", expecting: "ok ")
    }

    @Test func controlCDropsTheLineAndUnfinishedSwift() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("VStack {\r", expecting: "… ")
        try terminal.type("junk", expecting: "junk")
        try terminal.type("\u{03}", expecting: "^C", "› ")
        try terminal.type("width 250\r", expecting: "250×874 large › ")
    }

    @Test func controlCStopsARunningCommand() throws {
        try workspace.write(String(repeating: "sweep width 100 1400\n", count: 50_000), to: "long.reflow")
        let terminal: PseudoTerminal = try shell()
        try terminal.type("width 250\r", expecting: "250×874 large › ")
        try terminal.type("run long.reflow\r", expecting: "sweep width")
        try terminal.type("\u{03}", expecting: "interrupted")
        try terminal.type("print 6 * 7\r", expecting: "42", "250×874 large › ")
    }

    @Test func controlCDropsAPasteWhole() throws {
        let terminal: PseudoTerminal = try shell()
        // More lines than the terminal holds the echo of, so the paste is still being read.
        try terminal.type("let a = 1\r" + String(repeating: "\r", count: 4000), expecting: "… ")
        try terminal.type("\u{03}", expecting: "^C", "› ")
        try terminal.type("undo\r", expecting: "nothing to undo")
    }

    @Test func controlCStopsAParse() throws {
        try workspace.write(String(repeating: "func f() { g { h(1) } }\n", count: 70_000), to: "Long.swift")
        let terminal: PseudoTerminal = try shell()
        try terminal.type("print 6 * 7; load Long.swift\r", expecting: "42")
        try terminal.type("\u{03}", expecting: "interrupted", "› ")
        try terminal.type("expect text Left\r", expecting: "ok ")
    }

    @Test func aResizeKeepsTheLine() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("width 2", expecting: "width 2")
        terminal.resize(columns: 50, rows: 20)
        try terminal.wait(for: "› width 2")
        let drawn: String = try terminal.type("50\r", expecting: "250×874 large › ")
        #expect(drawn.components(separatedBy: "\r\n").filter { $0.contains("║") }.allSatisfy { $0.count <= 50 })
    }

    @Test func controlDLeavesWithTheTerminalRestored() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("colums 3\r", expecting: "Did you mean", "› ")
        #expect(!terminal.isRestored)
        terminal.type("\u{04}")
        #expect(try terminal.exitCode() == 0)
        #expect(terminal.isRestored)
    }

    @Test(arguments: [SIGTERM, SIGHUP])
    func aSignalRestoresTheTerminalEvenInDrag(signal: Int32) throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("drag\r", expecting: "Enter keeps")
        terminal.send(signal: signal)
        #expect(try terminal.exitCode() == 128 + signal)
        #expect(terminal.isRestored)
        try terminal.wait(for: "\u{1B}[?25h\u{1B}[?1049l")
    }

    @Test func colourObeysNoColor() throws {
        #expect(!(try shell().transcript.contains("\u{1B}[0m")))
        workspace.variables = [:]
        #expect(try PseudoTerminal("Boxes.swift", in: workspace, waitingFor: "›").transcript.contains("\u{1B}[0m"))
    }

    @Test func dragResizesLiveAndEscapeGoesBack() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("drag\r", expecting: "Enter keeps")
        try terminal.type(
            String(repeating: "\u{1B}[D", count: 11) + "\u{1B}[A", expecting: "row → column", "292×874 xl")
        try terminal.type("\r", expecting: "292×874 xl › ")
        try terminal.type("drag\r", expecting: "Enter keeps")
        try terminal.type("\u{1B}[1;2C", expecting: "293×874")
        try terminal.type("\u{1B}", expecting: "Nothing changed", "292×874 xl › ")
    }

    @Test func animatePlaysBeforeItReports() throws {
        let played: String = try shell().type("animate width 200\r", expecting: "row → column")
        #expect(played.contains("║") && played.contains("\u{1B}[J"))
    }

    @Test func watchReloadsAroundTheLineBeingTyped() throws {
        let terminal: PseudoTerminal = try shell()
        try terminal.type("tap \"Count 0\"; watch\r", expecting: "Watching", "› ")
        try terminal.type("expect text \"Cou", expecting: "Cou")
        try workspace.write("struct {", to: "Boxes.swift")
        try terminal.type(
            "", expecting: "saved Boxes.swift", "Boxes.swift:1", "last good layout", "› expect text \"Cou")
        try workspace.write(Workspace.boxes.replacing("height: 70", with: "height: 95"), to: "Boxes.swift")
        try terminal.type("", expecting: "120×95", "› expect text \"Cou")
        try terminal.type("nt 1\"\r", expecting: "ok ")
    }

    @Test func aTeacherCanHoldBackStepBackAndBreakOut() throws {
        let script: String = "load Boxes.swift\n# Now narrower.\nask \"Row or column?\"\nwidth 200\nheight 500\n"
        try workspace.write(script, to: "talk.reflow")
        let terminal = try PseudoTerminal(
            "run", "--step", "talk.reflow", in: workspace, waitingFor: "q quit")
        let held: String = try terminal.type("\r", expecting: "Now narrower.", "Row or column?", "Your prediction")
        #expect(!held.contains("row → column"))
        try terminal.type(" ", expecting: "row → column", "q quit")
        try terminal.type("b", expecting: "1 of 3", "q quit")
        try terminal.type("\r\rp", expecting: "row → column", "continue", "200×874 large › ")
        try terminal.type("width 777\r", expecting: "777×874 large › ")
        try terminal.type("continue\r", expecting: "200×874 large › height 500")
    }
}
