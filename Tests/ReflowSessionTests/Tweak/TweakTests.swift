import Testing

@testable import ReflowSession
@testable import TestSupport

struct TweakTests {
    private static let title = "Text(\"Hi there\").padding(2).border(.red).padding()"

    private func source(of session: Session) -> String { session.project.text(ofFile: "<paste 1>")?.trimmed ?? "" }

    @Test(arguments: [
        ("Hi there .padding(8)", ".padding(2).border(.red).padding(8)"),
        ("Hi there.padding(8)", ".padding(2).border(.red).padding(8)"),
        (".padding 8", ".padding(2).border(.red).padding(8)"),
        ("Text .border(.blue).offset(x: 3)", ".padding(2).border(.blue).padding().offset(x: 3)"),
        ("Text add .padding(1)", ".padding(2).border(.red).padding().padding(1)"),
        ("Text .font(.title) before .padding[1]", ".font(.title).padding(2).border(.red).padding()"),
        ("Text remove .padding[1]", ".border(.red).padding()"), ("Text remove .padding", ".padding(2).border(.red)"),
        ("Text move .border after .padding", ".padding(2).padding().border(.red)"),
        ("Text .border width: 3", ".padding(2).border(.red, width: 3).padding()"),
        ("Text .padding[1] 1: 5", ".padding(5).border(.red).padding()"),
    ])
    func editsTheChain(tweak: String, chain: String) throws {
        var session = try Session(source: Self.title)
        try session.play("tweak " + tweak)
        #expect(source(of: session) == "Text(\"Hi there\")" + chain)
        try session.play("undo")
        #expect(source(of: session) == Self.title)
    }

    @Test(arguments: [
        ("Text .paddin(8)", "`.padding`"), ("Text .padding(", ""),
        ("Text remove .frame", "It has .padding[1], .border and .padding[2]"),
        ("Text move .border", "say where to"), ("Text padding 8", "starts with a dot"),
        ("Nobody .padding()", "no such view"),
        ("Text .padding() + 1", "not a modifier"),
        ("Text .frame(maxWidth: 5, height: 5)", ""),
    ])
    func aBadTweakChangesNothing(tweak: String, message: String) throws {
        var session = try Session(source: Self.title)
        #expect(session.run("tweak " + tweak).failure?.message.includes(message) == true)
        #expect(source(of: session) == Self.title && session.tweaks.isEmpty)
    }

    @Test func aColourIsFoundWhereverItIsWritten() throws {
        var session = try Session(source: "Color.red.id(\"a\").background(Color.blue.id(\"b\"))")
        try session.play("tweak a .padding(1); tweak b .padding(2)")
        #expect(
            source(of: session)
                == "Color.red.id(\"a\").background(Color.blue.id(\"b\").padding(2)).padding(1)"
        )
    }

    @Test func argumentsGoInSwiftUIsOrder() throws {
        var session = try Session(source: "HStack { Text(\"a\") }.frame(height: 9)")
        try session.play(
            "tweak HStack spacing: 4; tweak HStack alignment: .top; tweak HStack .frame width: 7; tweak HStack height: 30"
        )
        #expect(
            source(of: session) == "HStack(alignment: .top, spacing: 4) { Text(\"a\") }.frame(width: 7, height: 30)")
    }

    @Test func itTellsHowTheBreakpointsMovedAndKeepsTheState() throws {
        var session = try Session(
            source: """
                @State var count = 0
                let pair = Group { Button("N \\(count)") { count += 1 }; Color.red }.frame(width: 100, height: 50)
                ViewThatFits { HStack(spacing: 0) { pair }; VStack { pair } }
                """)
        let report = try session.play("tap N; width 210; tweak ViewThatFits .padding(20)")
        #expect(report.events.contains(where: \.isSwitch) && report.text.includes("breakpoint 200 → 240"))
        try session.play("expect text N 1")
    }

    @Test func modifiersOnTheirOwnGoOnWithTheLastView() throws {
        var session = try Session(source: "Text(\"a\")\nText(\"b\").padding(1)")
        #expect(session.paste(".padding()\n").failure == nil)
        #expect(source(of: session) == "Text(\"a\")\nText(\"b\").padding(1).padding()")
    }

    @Test func numbersCanBeDragged() throws {
        var session = try Session(source: "Color.red.opacity(0.5).frame(width: 40).padding(.top)")
        let numbers = try session.tweakableNumbers(of: 0)
        #expect(numbers.map(\.address) == [".opacity 1:", ".frame width:", ".padding 2:"])
        #expect(numbers.map(\.step) == [0.05, 1, 1])
        try session.play(numbers[2].command(setting: 17))
        #expect(source(of: session).hasSuffix(".padding(.top, 17)"))
    }
}
