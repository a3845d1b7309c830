import Testing

@testable import ReflowSession
@testable import TestSupport

struct AliasTests {
    private static let counter = """
        struct Counter: View {
            @State private var count = 0
            @State private var text = "a"
            var body: some View { VStack { Text("\\(text) \\(count)"); Button("Add") { count += 1 }; Button("=") { count = 9 } } }
        }
        """

    @Test(arguments: [
        ("landscape; landscape", "rotate"), ("landscape; portrait", "env"), ("ipad", "device ipad"),
        ("RTL", "direction rtl"),
        ("ipad mini", "device iPad mini"), ("width = 200", "width 200"), ("click Add", "tap Add"),
        ("count = 5", "set count 5"),
        ("count=5", "set count 5"), ("text = \"b\"", "set text \"b\""), ("tap =", "set count 9"),
        ("animate landscape", "rotate"),
    ])
    func plainWordsDoWhatTheirCommandsDo(words: String, command: String) throws {
        var (plain, spelled) = (try Session(source: Self.counter), try Session(source: Self.counter))
        try plain.play(words)
        try spelled.play(command)
        #expect(plain.environment == spelled.environment)
        #expect(plain.shown?.texts == spelled.shown?.texts)
    }

    @Test func aCaretPointsAtWhatWasTyped() throws {
        var session = try Session(source: Self.counter)
        #expect(session.run("click Nothing").failure?.range == 6..<13)
        #expect(session.run("landscap").failure?.message.includes("`landscape`") == true)
    }

    @Test func redoBringsBackStepsUntilANewOneIsTaken() throws {
        var session = try Session(source: Self.counter)
        try session.play("click Add; width 200; undo; undo; redo; expect text \"a 1\"; redo")
        #expect(session.environment.size.width == 200)
        #expect(session.script(relativeTo: ".").suffix(2) == ["tap Add", "width 200"])
        #expect(try session.play("undo; height 300; redo").text.includes("nothing to redo"))
    }
}
