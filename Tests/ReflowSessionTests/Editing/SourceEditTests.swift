import ReflowFiles
import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

struct SourceEditTests {
    private static let card =
        "#Preview {\n  Color.red\n    .frame(width: 10, height: 10)  // small\n    .id(\"a\")\n}\n"

    private func padding(in file: String, text: String) throws -> SourceEdit {
        let source = ParsedSource(file: file, text: text)
        let chain = try #require(source.chain(at: Location(file: file, line: 2, column: 9)))
        return source.adding([".padding(5)"], to: chain, after: chain.modifiers.count)
    }

    @Test func addsAModifierInTheFilesOwnStyle() throws {
        let edit = try padding(in: "A.swift", text: Self.card)
        #expect(
            edit.diff == """
                --- A.swift
                +++ A.swift
                @@ -3,3 +3,4 @@
                     .frame(width: 10, height: 10)  // small
                     .id("a")
                +    .padding(5)
                 }

                """)
    }

    @Test func knowsWhereEachPlaceCameFrom() {
        var edit = SourceEdit(file: "A", original: "one\ntwo\n")
        edit.replace(0..<7, with: [.copy(4..<7), .text("\nnew "), .copy(0..<3)])
        #expect(edit.edited == "two\nnew one\n")
        #expect(edit.origin(of: Location(file: "A", line: 1)) == Location(file: "A", line: 2))
        #expect(edit.origin(of: Location(file: "A", line: 2)) == nil)
        #expect(edit.origin(of: Location(file: "A", line: 2, column: 5)) == Location(file: "A", line: 1))
    }

    @Test func oneEditCanChangeWhatAnotherMoves() {
        let blank = SourceEdit(file: "A", original: "one two")
        var (outer, inner, across) = (blank, blank, blank)
        outer.replace(0..<7, with: [.text("("), .copy(4..<7), .text(")")])
        inner.replace(5..<6, with: "o")
        across.replace(2..<6, with: "")
        #expect(outer.merged(with: inner)?.edited == "(too)")
        #expect(outer.merged(with: across) == nil)
    }

    @Test(arguments: [
        ("", "\n", "\n"), ("\u{FEFF}", "\r\n", "\r\n"), ("// mixed\r\n", "\n", "\n"), ("// mixed\n", "\r\n", "\r\n"),
    ])
    func writingTouchesNoOtherByteAndIsUndone(start: String, ending: String, added: String) throws {
        let head = start.hasPrefix("//") ? "#Preview { " + start : start + "#Preview {" + ending
        let lines = ["  Color.red", "    .frame(width: 10, height: 10)", "    .id(“a”)", "    .padding(1)"]
        let chain = head + lines.map { $0 + ending }.joined()
        let folder = try Scratch(["A.swift": chain + "}"])
        var session = Session()
        var report = try session.play("load " + CommandText.quoted(folder["A.swift"]))
        let (file, earlier) = (session.project.files[0], session.state)
        let edit = try padding(in: file, text: try #require(session.project.text(ofFile: file)))
        try session.apply([edit], writing: true, &report)
        #expect(session.frames.last?.width == 22)
        #expect(try Disk.bytes(at: file) == Array((chain + "    .padding(5)" + added + "}").utf8))
        try session.restoreFiles(to: earlier)
        #expect(try Disk.bytes(at: file) == Array((chain + "}").utf8))
    }

    @Test func aFileThatChangedSinceItWasLoadedIsLeftAlone() throws {
        let folder = try Scratch(["A.swift": Self.card])
        var session = Session()
        var report = try session.play("load " + CommandText.quoted(folder["A.swift"]))
        let edit = try padding(in: session.project.files[0], text: Self.card)
        try folder.write(Self.card + "// more\n", to: "A.swift")
        #expect(throws: FileError.self) { try session.apply([edit], writing: true, &report) }
        #expect(try TextFile.read(folder["A.swift"]).text == Self.card + "// more\n")
    }
}
