import Testing

@testable import ReflowSession
@testable import TestSupport

struct StandInTests {
    private let app = [
        "App/Card.swift": """
        struct Badge: View { var body: some View { Text("Real") } }
        struct Account { var name: String { "Nobody" }; func total() -> Int { 0 } }
        struct Card: View {
            @State var count = 0
            var body: some View { Badge(); Text("\\(Account().name) \\(Account().total()) \\(count)") }
        }
        #Preview { Card() }
        """
    ]

    @Test func standInsReplaceTypesAndMembers() throws {
        let scratch = try Scratch(
            app.merging([
                "App/.reflow/Mocks.swift": """
                struct Badge: View { var body: some View { Text("Mock") } }
                extension Account { var name: String { "Ada" }; func total() -> Int { 7 } }
                """
            ]) { $1 })
        for path in ["App", "App/Card.swift"] {
            let session = try Session(opening: scratch, path)
            #expect(session.words == ["Mock", "Ada 7 0"] && session.guesses == [])
        }
    }

    @Test func aScriptSetsItsPreviewUpAsOneStep() throws {
        let scratch = try Scratch(
            app.merging(["App/.reflow/Card.Preview.reflow": "# Loaded\nset count 3\n| recorded\n"]) { $1 })
        var session = try Session(opening: scratch, "App")
        #expect(session.words == ["Real", "Nobody 0 3"])
        try session.play("view Badge; view Card.Preview")
        #expect(session.words == ["Real", "Nobody 0 3"])
        try session.play("undo")
        #expect(session.words == ["Real"])
    }

    @Test(arguments: ["set missing 3", "view Card.Preview", "undo", "save a.reflow"])
    func aScriptThatFailsNamesItsLine(command: String) throws {
        let scratch = try Scratch(app.merging(["App/.reflow/Badge.reflow": "\n" + command]) { $1 })
        var session = try Session(opening: scratch, "App")
        #expect(session.run("view Badge").failure?.message.hasPrefix("Badge.reflow:2: `\(command)` failed") == true)
        #expect(session.root?.name == "Card.Preview")
    }

    @Test func whatDoctorWritesLeavesNothingUnknown() throws {
        var session = try Session(
            source: """
                #Preview {
                    Gauge3D(level: 2, "a"); Text("b").shimmering(active: true)
                    Pager(index: 1) { Text("Inside") }; Text(Words.title); Text(Words.count(of: 2)); Text(translate("b"))
                }
                """)
        let lines = try session.play("doctor stand-ins").blocks.dropFirst().flatMap(\.plainLines)
        #expect(lines.contains("    init(level: Any, _ value2: Any) {}"))
        #expect(session.paste(lines.joined(separator: "\n")).failure == nil)
        try session.play("view paste1.Preview")
        #expect(session.guesses == [] && session.words.contains("Inside"))
    }

    @Test func doctorRanksGuessesByThePreviewsThatTheySpoil() throws {
        var session = try Session(
            source: """
                #Preview("A") { Text("a").rare(); Text("a").common() }
                #Preview("B") { Text("b").common(); Text("b").common() }
                #Preview("C") { Text([String]()[0]) }
                #Preview("D") { Text("d") }
                """)
        let lines = try session.play("doctor all").blocks.flatMap(\.plainLines)
        #expect(lines.first?.hasPrefix("2 ") == true && lines.first?.hasSuffix(".common is ignored") == true)
        #expect(lines.last == "4 previews: 3 with content, 1 with no guess, 1 not laid out.")
    }

    @Test func anUnknownWrapperShowsItsContentAsItChanges() throws {
        var session = try Session(
            source: """
                struct Form1: View {
                    @State var count = 0
                    var body: some View {
                        Shimmer(speed: 2) { Pager { Text("Page \\(count)") }; Button("More") { count += 1 } }.padding()
                        PayButton { count += 100 }
                        Lottie { Animation3D.named("a") }
                    }
                }
                """)
        try session.play("tap More")
        #expect(session.words == ["Page 1", "More"])
        #expect(session.guesses.count { $0.hasSuffix("stands in its place") } == 2)
        #expect(session.guesses.count { $0.hasSuffix("a small placeholder stands in") } == 2)
    }

    @Test func aRealTrapInABodyFailsWithItsCallsWhateverElseWasGuessed() throws {
        var session = Session()
        let report = session.paste(
            "func name() -> String { fatalError(\"none\") }\n#Preview {\nif Flags.isOn { Text(\"a\") }\nText(name())\n}"
        )
        #expect(report.text.hasSuffix("fatalError: none\n      called from <paste 1>:4"))
        #expect(report.json.contains(#""calls": [{"file": "<paste 1>", "line": 4}]"#))
    }

    @Test func aPropertyUnderAnUnknownMacroHasItsDefaultAsAGuess() throws {
        let session = try Session(
            source: """
                enum Mode: LocalizedStringKey { case wide = "Wide" }
                final class Settings { @Preference(key: "mode", defaultValue: .wide) var mode: Mode }
                #Preview { Text(Settings().mode.rawValue) }
                """)
        #expect(session.words == ["Wide"])
        #expect(
            session.guesses == ["unknown property wrapper '@Preference', so 'mode' has the default that it was given"])
    }

    @Test func aWrapperOfUIKitShowsItsContentAndRunsNoAction() throws {
        let session = try Session(
            source: """
                var taps = 0
                struct Host<Content: View>: UIViewRepresentable { let tint: Color; let onTap: () -> Void; let content: () -> Content }
                #Preview { Host(tint: .red, onTap: { taps += 1 }) { Text("Name"); Text("Taps \\(taps)").padding() } }
                """)
        #expect(session.words == ["Name", "Taps 0"])
        #expect(
            session.guesses == [
                "Host wraps a UIKit or AppKit view, so the content that it was given stands in its place"
            ])
    }
}
