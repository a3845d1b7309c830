import ReflowFiles
import Testing

struct SwiftDraftTests {
    private func draft(_ text: String) -> SwiftDraft {
        var draft = SwiftDraft()
        for line in text.split(separator: "\n") { draft.append(line: String(line)) }
        return draft
    }

    @Test(arguments: [
        "struct A {", "f(1,", "let s = \"\"\"\nabc", "@MainActor", "@available(iOS 17, *)\nprivate", "let a =",
        "let a=",
        "let a = 1 +", "let a = 1,", "func f() ->", "#if DEBUG\nlet a = 1", "/* a /* b */", "let r = #/\na", "f(“)”",
        "let s = #\"\"\"\n\"\"\"", "let a = 1 + // more",
    ])
    func waitsForWhatMoreLinesCouldComplete(text: String) {
        #expect(!draft(text).isComplete)
    }

    @Test(arguments: [
        "struct A {}", "let s = \"{\"", "f(1))", "var a: Int?", "let a = b!", "let r = 1...", "var a: Set<Int>",
        "@MainActor\nfunc f() {}", "@State var a = 1", "let a = open", "infix operator +++", "let r = /\\(/ // {",
        "let s = “““\n{\n”””", "let s = \"\\(f(\"(\"))\"", "let a = f(1, /) + g(2, /)", "let r = #/[{\"]/#",
        "#if DEBUG\n#endif", "Text(\"a\")\u{A0}",
    ])
    func isCompleteOtherwise(text: String) {
        #expect(draft(text).isComplete)
    }

    @Test func knowsWhenALineIsPartOfAString() {
        #expect(draft("f(\"\"\"\na").isInText)
        #expect(!draft("f(\"\"\"\na\n\"\"\",").isInText)
        #expect(!draft("f(\"a").isInText)
    }
}
