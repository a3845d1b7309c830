import Testing

@testable import ReflowSession
@testable import TestSupport

struct GrammarTests {
    @Test(arguments: [
        ("width 200; frames", ["width 200", "frames"]),
        ("tap \"a; b # c\" # comment; width 1", ["tap \"a; b # c\""]),
        ("print [1].map { let a = $0; return a }; env", ["print [1].map { let a = $0; return a }", "env"]),
        ("tap “Show grid”", ["tap \"Show grid\""]),
        ("tap Don't; env", ["tap Don't", "env"]),
        ("tap 'Don't go'; env", ["tap 'Don't go'", "env"]),
        ("\u{FEFF}width\u{A0}200\t ", ["width 200"]),
        ("402×874 large › width 200", ["width 200"]),
        ("$ width 200", ["width 200"]),
        ("print 3 > 2", ["print 3 > 2"]),
        ("print #\"a\"#", ["print #\"a\"#"]),
        ("# only a comment", []),
    ])
    func splitsLinesAsPeopleTypeAndPasteThem(line: String, commands: [String]) {
        #expect(CommandText.split(line) == commands)
    }

    @Test(arguments: ["width 200.5", "WIDTH 200.5", "width 200.5pt", "width 200.5 pt", "width 200,5"])
    func readsEachSpellingOfALength(command: String) throws {
        var session = Session()
        #expect(try session.play(command).environment.size.width == 200.5)
    }

    @Test(arguments: [
        ("width -5", "out of range"), ("width nan", "not a finite number"), ("width 1e999", "not a finite number"),
        ("width 1,024", "ambiguous"), ("width", "needs N"), ("width 1 2", "more than"), ("type ax9", "ax1 to ax5"),
        ("colums 3", "`columns`"), ("width200", "`width 200`"), ("device 11-inch", "which one"),
        ("direction rlt", "`rtl`"), ("why nothing", "no such view"), ("audit --devise x", "`--device`"),
        ("set rom 3", "`room`"), ("split 1/3", "only an iPad"), ("load /no/such/File.swift", "File.swift"),
    ])
    func refusesBadInputAndChangesNothing(command: String, message: String) throws {
        var session = try Session(source: Fixtures.switchingRow())
        let earlier: Session = session
        let report: Report = session.run(command)
        #expect(report.status == .error)
        #expect(report.failure?.message.contains(message) == true, "\(report.text)")
        #expect(session.state.isEquivalent(to: earlier.state))
        #expect(session.script(relativeTo: "/") == earlier.script(relativeTo: "/"))
    }

    @Test(arguments: [
        "AX3", "accessibility3", ".accessibility3", "accessibilityExtraLarge",
        "UIContentSizeCategoryAccessibilityExtraLarge",
    ])
    func knowsEachNameOfATypeSize(name: String) throws {
        #expect(try shortName(name) == "ax3")
    }

    private func shortName(_ name: String) throws -> String {
        var session = Session()
        return try session.play("type " + name).environment.traits.typeSize.shortName
    }

    @Test func aQuotedWordComesBackUnchanged() throws {
        for word in ["plain", "two words", "a\"b", "a\\b", "semi;colon", "#1", "it's", "“curly”", "(open", ""] {
            let command: String = try #require(CommandText.split("x " + CommandText.quoted(word)).first)
            #expect(Word.split(Array(command)).words.map(\.text) == ["x", word])
        }
    }

    @Test func completesCommandsValuesViewsAndPaths() throws {
        let session = try Session(source: Fixtures.switchingRow())
        #expect(session.completions(for: "wid").candidates == ["width"])
        #expect(session.completions(for: "width 3; type xx") == Completion(start: 14, candidates: ["xxl", "xxxl"]))
        #expect(session.completions(for: "animate direction r").candidates == ["rtl"])
        #expect(session.completions(for: "why R").candidates == ["Row"])
        #expect(session.completions(for: "device iPhone A") == Completion(start: 7, candidates: ["\"iPhone Air\""]))
        #expect(session.completions(for: "audit --baseline ").wantsPath)
    }

    @Test func everyExampleInTheHelpParses() throws {
        for signature in Session().signatures {
            for example in signature.examples { #expect(throws: Never.self) { try signature.parse(example) } }
        }
    }

    @Test func randomCommandsEitherWorkOrChangeNothing() throws {
        var generator = SeededGenerator(state: 7)
        var session = try Session(source: Fixtures.switchingRow())
        let slow: Set<String> = ["audit", "fix", "sweep", "map", "load"]
        let names: [String] = session.signatures.map(\.name).filter { !slow.contains($0) }
        let pieces: [String] = [
            " ", " ", " ", "\"", "'", "“", "\\", "(", "]", "{", ";", "#", "-", "--", "=", "0", "200", "1e308", "-0",
            "9223372036854775807",
            "nan", ",", ".", "a", "Row", "room", "on", "auto", "axis", "frame", "row", "vs", "with", "at", "x", "é",
            "👩‍👩‍👧", "\u{1B}[2J", "\0", "›", "width ",
        ]
        for _ in 0..<1500 {
            var line: String = (names.randomElement(using: &generator) ?? "") + " "
            for _ in 0..<Int.random(in: 0...5, using: &generator) {
                line += pieces.randomElement(using: &generator) ?? ""
            }
            #expect(session.completions(for: line).start <= line.count)
            for command in CommandText.split(line) {
                let earlier: Session = session
                let report: Report = session.run(command)
                #expect(!report.text.unicodeScalars.contains("\u{1B}") && !report.json.contains("\n"), "\(line)")
                if report.failure != nil { #expect(session.frames == earlier.frames, "\(line)") }
            }
        }
    }
}
