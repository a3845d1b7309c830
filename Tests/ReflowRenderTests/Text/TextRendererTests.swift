import ReflowRender
import ReflowSession
import Testing

@testable import TestSupport

struct TextRendererTests {
    @Test func anErrorHasACaretUnderItsCause() {
        var session = Session()
        #expect(
            session.run("type ax9").text
                == "type ax9\n     ^~~ no such type size. Sizes run from xs to xxxl, then ax1 to ax5.")
    }

    @Test func reportsFitEightyColumns() throws {
        var session = try Session(source: Fixtures.branchingRow)
        for command in [
            "width 1024", "why", "why Label", "help", "help all", "help audit", "devices", "env", "sweep width 660 670",
        ] {
            let lines: [String] = TextRenderer(width: 80).lines(of: try session.play(command))
            #expect(!lines.isEmpty && lines.allSatisfy { $0.terminalWidth <= 80 }, "\(command)")
        }
    }

    @Test func colourIsOnlyAddedOnRequest() {
        let text: Markup = "\("Row", .name) moved"
        #expect(TextRenderer(usesColor: true).render(text) == "\u{1B}[1mRow\u{1B}[0m moved")
        #expect(TextRenderer().render(text) == "Row moved")
    }

    @Test func wideCharactersTakeTwoCells() {
        #expect(["abc", "日本", "👩‍👩‍👧", "e\u{301}", "→"].map(\.terminalWidth) == [3, 4, 2, 1, 1])
    }
}
