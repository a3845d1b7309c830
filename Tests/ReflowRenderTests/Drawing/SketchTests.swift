import Foundation
import ReflowRender
import ReflowSession
import Testing

@testable import TestSupport

struct SketchTests {
    private func drawing(of source: String, after commands: String = "") throws -> [String] {
        var session = try Session(source: source)
        try session.play(commands)
        let picture = Picture(try #require(session.shown), in: session.environment)
        return Sketch(columns: 80, rows: 22).lines(of: picture).map(TextRenderer().render)
    }

    @Test func boxesAreToScale() throws {
        let source: String =
            "HStack(spacing: 0) { Color.red.frame(width: 80); Color.blue.frame(width: 160) }.frame(height: 48)"
        let lines: [String] = try drawing(of: source, after: "device none; width 240; height 80")
        #expect(
            lines[3].map { "┏┌".contains($0) ? "<" : ("┓┐".contains($0) ? ">" : " ") }.joined()
                == " <        ><                  > ")
    }

    @Test func wideCharactersKeepTheEdgeStraight() throws {
        let lines: [String] = try drawing(of: "Text(\"日本語 🙂 e\\u{301}\").padding(30).border(.red)")
        #expect(lines.contains { $0.contains("日本語 🙂") })
        #expect(Set(lines.dropFirst().map(\.terminalWidth)).count == 1)
    }

    @Test func anOpaqueShapeHidesWhatIsBehindIt() throws {
        let cover: String = "ZStack { Text(\"Under\"); Color.white.opacity(OPACITY).frame(width: 200, height: 99) }"
        #expect(try !drawing(of: cover.replacing("OPACITY", with: "1")).joined().contains("Under"))
        #expect(try drawing(of: cover.replacing("OPACITY", with: "0.3")).joined().contains("Under"))
    }

    @Test func aDetailedDrawingHasColoursAndTheStateOfControls() throws {
        let session = try Session(
            source: "VStack { Toggle(\"A\", isOn: .constant(true)); Color.red.frame(height: 80) }")
        var sketch = Sketch(columns: 80, rows: 22)
        sketch.isDetailed = true
        let lines = sketch.lines(of: Picture(try #require(session.shown), in: session.environment))
        let text = lines.map(TextRenderer(usesColor: true).render).joined()
        #expect(text.contains("(on●)") && text.contains("\u{1B}[38;5;203m┌"))
    }

    @Test func overflowShowsBeyondTheWindowsEdge() throws {
        let lines: [String] = try drawing(of: "Color.red.frame(width: 500, height: 100)")
        #expect(lines.contains { $0.hasPrefix(" ┌") && $0.hasSuffix("┐") })
        #expect(lines.contains { $0.contains(/│ +║ +║ +│/) })
    }
}
