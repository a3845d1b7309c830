import Foundation
import ReflowInterpreter
import ReflowViews
import Testing

struct ProjectTests {
    /// Writes files into a fresh folder, and loads one path inside it.
    static func load(_ path: String, from files: [String: String], then work: (Project, URL) throws -> Void) throws {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        for (name, text) in files {
            let file: URL = folder.appendingPathComponent(name)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try text.write(to: file, atomically: true, encoding: .utf8)
        }
        try LargeStack.run { try work(try Project(paths: [folder.appendingPathComponent(path).path]), folder) }
    }

    static func view(_ name: String, showing body: String = "Color.red") -> String {
        "struct \(name): View { var body: some View { \(body) } }\n"
    }

    @Test(arguments: [
        (view("ContentView") + view("B") + "#Preview { B() }", "Test.Preview"),
        (view("ContentView") + view("B"), "ContentView"),
        (view("A") + view("B") + "struct C: View { let n: Int\nvar body: some View { A() } }", "B"),
        ("Text(\"bare\")", "Test.top"),
    ])
    func theDefaultRootGoesByPreference(source: String, expected: String) throws {
        #expect(try Fixture(source).stage.root?.name == expected)
    }

    @Test func previewsGetNamesThatTellThemApart() throws {
        let fixture = try Fixture(
            "#Preview { Color.red }\n#Preview { Color.red }\n#Preview(\"dark mode\") { Color.red }")
        #expect(fixture.stage.project.roots.map(\.name) == ["Test.Preview", "Test.Preview-2", "Test.DarkMode"])
        #expect(fixture.stage.project.root(named: "dark mode")?.name == "Test.DarkMode")
    }

    @Test func pastedSourceReplacesAnEarlierDeclaration() throws {
        let first = try Project(source: Self.view("A", showing: "Text(\"old\")"), path: "<paste 1>")
        let second: Project = try first.adding(source: Self.view("A", showing: "Text(\"new\")"), path: "<paste 2>")
        #expect(try Fixture(second).texts == ["new"])
        #expect(try Fixture(second, root: "A").texts == ["new"])
    }

    @Test func aSyntaxErrorInAFolderCostsOnlyItsFile() throws {
        try Self.load("", from: ["Good.swift": Self.view("Good"), "Bad.swift": "struct {"]) { project, _ in
            #expect(project.roots.map(\.name) == ["Good"])
            #expect(project.warnings.map(\.kind) == [.skippedFile])
        }
    }

    @Test func aFileGetsWhatItNeedsFromItsPackage() throws {
        let files: [String: String] = [
            "Package.swift": "", "Sources/Row.swift": Self.view("Row", showing: "Text(Order().name).badge()"),
            "Sources/Order.swift": "struct Order { var name = defaultName }",
            "Sources/Names.swift": "let defaultName = \"Tea\"", "Sources/Other.swift": Self.view("Other"),
            "Sources/Badge.swift": "extension View {\n  func badge() -> some View { padding() }\n}",
        ]
        try Self.load("Sources/Row.swift", from: files) { project, _ in
            let fixture = try Fixture(project)
            #expect(fixture.texts == ["Tea"])
            #expect(project.files.count == 4)
            #expect(project.roots.map(\.name) == ["Row"])
            #expect(project.notes.count == 1)
        }
    }

    @Test func translationsFollowTheLocale() throws {
        let files: [String: String] = [
            "A.swift": Self.view("A", showing: "Text(\"\\(3) cups\")"),
            "de.lproj/Localizable.strings": "\"%lld cups\" = \"%lld Tassen\";",
            "en.lproj/Localizable.strings": "\"%lld cups\" = \"%lld cups\";",
        ]
        try Self.load("", from: files) { project, _ in
            var fixture = try Fixture(project)
            try fixture.change { $0.window.traits.locale = "de" }
            #expect(fixture.texts == ["3 Tassen"])
        }
    }

    @Test func aBrokenEditFailsTheReload() throws {
        try Self.load("", from: ["A.swift": Self.view("A"), "B.swift": Self.view("B")]) { project, folder in
            try "struct {".write(to: folder.appendingPathComponent("B.swift"), atomically: true, encoding: .utf8)
            #expect(throws: StageError.self) { try project.reloading() }
        }
    }
}
