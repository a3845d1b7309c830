import ReflowFiles
import Testing

struct ParserLimitsTests {
    private func excess(of source: String) -> ParserLimits.Excess? {
        do {
            try ParserLimits.check(Array(source.utf8))
            return nil
        } catch {
            return error
        }
    }

    /// Each is a start, a part that is repeated, and the greatest number of them that passes.
    @Test(arguments: [
        ("", "VStack {", 256, "nested brackets"), ("", "(]", 256, "nested brackets"),
        ("", "\"\\(", 256, "nested brackets"), ("", "#if A\n", 32, "#if"), ("let a: ", "Array<", 64, "< open"),
        ("let a = [", "b < c, ", 64, "< open"), ("let a = ", "[", 8, "[ that"), ("let a = ", "[A<B, ", 8, "[ that"),
        ("let a = ", "[(", 8, "[ that"), ("", "final\n", 32, "modifiers"), ("", "@a unowned(safe) ", 32, "modifiers"),
        ("a ", "<", 256, "symbols"), ("a ", "#", 256, "symbols"), ("", "try\n", 20_000, "one expression"),
    ])
    func aSlowShapeIsRefusedJustPastItsLimit(start: String, part: String, limit: Int, words: String) {
        #expect(excess(of: start + String(repeating: part, count: limit)) == nil)
        #expect(excess(of: start + String(repeating: part, count: limit + 1))?.message.contains(words) == true)
    }

    @Test(arguments: [
        "(\\/),", "<#a, ", "<<<<<<< a\n", "[[[[[[[[1]]]]]]]]\n",
        String(repeating: "{(", count: 100) + String(repeating: ")}", count: 100) + "\n",
    ])
    func shapesUnderTheirLimitsCannotAddUpWithoutEnd(part: String) {
        #expect(excess(of: part) == nil)
        #expect(excess(of: String(repeating: part, count: 3000))?.message.contains("read again") == true)
    }

    @Test(arguments: [
        "if a < b { c() }\n", "let a = b < c\n", "f(a < b)\n", "a < b\n", "a < b && ", "var a: Set<Array<Int>>?\n",
        "case open, final\n", "private static let a = 1\n", "1 / 2, ", "// ((( [[[ <<<\n", "\"((( [[[\"\n",
        "/\\(\\[/, ",
        "#if A\n#else\n#endif\n", "{ f(a }\n", "0..<1, ", "[[1, 2], [3]], ",
    ])
    func ordinaryCodePassesHoweverOftenItIsRepeated(part: String) {
        #expect(excess(of: String(repeating: part, count: 2000)) == nil)
    }

    @Test(arguments: ["Node(children: [", "[\"a\": ", "[1, ", "a[", "[f { "])
    func deepDataIsNotMistakenForTypes(part: String) {
        #expect(excess(of: String(repeating: part, count: 40)) == nil)
    }

    @Test func anOpenRegularExpressionIsRefusedWhereItStarts() {
        #expect(excess(of: "a(#/\n(((")?.offset == 2)
    }
}
