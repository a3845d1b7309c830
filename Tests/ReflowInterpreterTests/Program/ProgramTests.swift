import ReflowInterpreter
import ReflowStandardLibrary
import Testing

@Suite struct ProgramTests {
    private func program(_ files: KeyValuePairs<String, String>) -> Program {
        Program(files: files.map { SourceFile(path: $0.key, text: $0.value) })
    }

    @Test func aSyntaxErrorCostsOnlyItsFile() {
        let program: Program = program(["a.swift": "struct A {}", "b.swift": "struct B {\n  let é = \n}"])
        #expect(program.types.map(\.name) == ["A"])
        #expect(program.syntaxErrors.map(\.path) == ["b.swift"])
        #expect(program.syntaxErrors.first?.line == 2)
        #expect(program.syntaxErrors.first?.sourceLine == "  let é = ")
    }

    @Test func conformancesComeThroughExtensionsAndProtocols() {
        let program: Program = program([
            "a.swift": "protocol Card: View {}; struct A { struct B {} }", "b.swift": "extension A.B: Card {}",
        ])
        #expect(program.type(named: "A.B")?.conformances == ["Card", "View"])
    }

    @Test func aNameMeansTheNearestDeclaration() {
        let files: [SourceFile] = [
            SourceFile(path: "one/a.swift", text: "struct A { let n = 1 }; private func f() -> Int { 10 }"),
            SourceFile(path: "two/a.swift", text: "struct A { let n = 2 }; private func f() -> Int { 20 }; print(f())"),
            SourceFile(path: "two/b.swift", text: "print(A().n)"),
        ]
        #expect(Script(files: files).output == "20\n2\n")
    }

    @Test func aPackagesTypeHidesTheLibrarysOnlyWhereItFits() {
        let model: String =
            "public struct Date { public let day: Int }; extension Models.Date { public var twice: Int { day * 2 } }"
        let files: [SourceFile] = [
            SourceFile(path: "Models/Date.swift", text: model, module: Module(id: "m", name: "Models")),
            SourceFile(path: "App/a.swift", text: "print(Date.distantPast.timeIntervalSince1970 < 0)"),
            SourceFile(
                path: "App/b.swift",
                text:
                    "import Models; print(Date(day: 1).twice, Models.Date(day: 2).day, Date(timeIntervalSince1970: 0))"),
        ]
        #expect(Script(files: files).output == "true\n2 2 1970-01-01 00:00:00 +0000\n")
    }

    @Test func aPrivateStaticDoesNotHideTheLibrarysMember() {
        let files: [SourceFile] = [
            SourceFile(
                path: "a.swift",
                text: "extension CGSize { private static let zero = 17; static var own: CGSize { .zero } }"),
            SourceFile(path: "b.swift", text: "print(CGSize.zero, CGSize.own)"),
        ]
        #expect(Script(files: files).output == "(0.0, 0.0) (0.0, 0.0)\n")
    }

    @Test func pastedSourceReplacesEarlierDeclarations() throws {
        let program: Program = program([
            "a.swift": "struct A { let n = 1 }; func f() -> Int { A().n }", "<1>": "struct A { let n = 2 }",
        ])
        #expect(program.types.count == 1)
        #expect(try Interpreter(program: program, library: .standard).printed("f()") == "2")
    }

    @Test func aPreviewIsAViewWithItsPreviewableProperties() throws {
        let text: String =
            "#Preview(\"Big\") {\n  @Previewable @State var n = 1\n  struct Local { let m = 2 }\n  n + Local().m\n}"
        let interpreter = Interpreter(text)
        let preview: Preview = try #require(interpreter.program.previews.first)
        #expect(preview.name == "Big" && preview.lines == 1...5)
        #expect(preview.type.storedProperties.map(\.wrapper) == ["State"])
        #expect(try interpreter.member("body", of: try interpreter.instantiate(preview.type))?.asInt == 3)
    }

    @Test func aReloadRunsNewCodeOnOldValues() throws {
        let old = Interpreter("let k = 1; struct A { var n = 5; var m: Int { n + k } }")
        let value: Value = try old.evaluate("A()")
        #expect(try old.member("m", of: value)?.asInt == 6)
        let edited = Program(
            files: [SourceFile(path: "main.swift", text: "let k = 3; struct A { var n = 0; var m: Int { n * k } }")],
            reusing: old.program)
        #expect(
            try Interpreter(program: edited, library: .standard, heap: old.takeHeap()).member("m", of: value)?.asInt
                == 15)
    }
}
