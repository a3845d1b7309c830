import ReflowFiles
import ReflowInterpreter
import Testing

@testable import ReflowShell
@testable import TestSupport

struct ScriptFuzzTests {
    private static let pieces: [String] = [
        "\n", "\n", "\n", "\n", " ", ";", "#", "|", "| ", "\"", "“", "'", "\\", "{", "}", "(", ")", "\t", "\u{301}",
        "🙂",
        "\u{FEFF}", "›", "swift\n", "end\n", "width 200", "type ax3", "-1e999", "Text(\"a\")", ".padding()", "struct A",
        "/*",
        "#Preview", "show", "show all", "ask ", "exercise\n", "check a\n", "across width ", "1...30", "solution\n",
        "hint ", "undo",
    ]

    private func text(seed: UInt64) -> String {
        var generator = SeededGenerator(state: seed)
        return (0..<Int.random(in: 1...30, using: &generator)).compactMap { _ in
            Self.pieces.randomElement(using: &generator)
        }.joined()
    }

    @Test func recordingOutputChangesNothingElseInAnyScript() throws {
        try LargeStack.run {
            var parsed: Int = 0
            for seed in 0..<UInt64(1500) {
                guard let script = try? Script(TextFile(path: "a", text: text(seed: seed))) else { continue }
                _ = try? Exercise(in: script)
                let steps: [Int] = script.steps.indices.filter { script.steps[$0].command != nil }
                let outputs: [Int: [String]] = Dictionary(
                    uniqueKeysWithValues: steps.map { ($0, ["end", "", "\u{301}# \($0)"]) })
                let again = try Script(TextFile(path: "a", text: script.text(recording: outputs)))
                #expect(again.steps.map(\.actions) == script.steps.map(\.actions), "seed \(seed)")
                #expect(steps.allSatisfy { again.steps[$0].recorded == outputs[$0] }, "seed \(seed)")
                parsed += 1
            }
            #expect(parsed > 750)
        }
    }

    @Test func theShellSurvivesAnyInputAndWritesNoEscapes() {
        LargeStack.run {
            for seed in 0..<UInt64(200) {
                var written: String = ""
                let output: TextOutput = TextOutput { written += $0 }
                let input = TextLines("Text(\"\\u{1B}[2J\")\n" + text(seed: seed))
                let shell = Shell(
                    surroundings: Surroundings(output: output, errors: output, input: input) { _ in nil })
                _ = shell.interact()
                _ = shell.perform("print 6 * 7")
                #expect(written.hasSuffix("42\n") && !written.unicodeScalars.contains("\u{1B}"), "seed \(seed)")
            }
        }
    }
}
