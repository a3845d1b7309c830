import ReflowInterpreter
import Testing

struct FileIndexTests {
    /// Each declaration as its name's range spells it, after those of the types around it.
    private func declared(in text: String) -> [String] {
        let index = LargeStack.run { FileIndex(text) }
        func name(_ declaration: FileIndex.Declaration) -> String {
            (declaration.owner.map { name(index.declarations[$0]) + "." } ?? "")
                + spelling(declaration.nameRange, in: text)
        }
        return index.declarations.map { ($0.isPrivate ? "-" : "") + name($0) }
    }

    private func spelling(_ range: Range<Int>, in text: String) -> String {
        String(decoding: Array(text.utf8)[range], as: UTF8.self)
    }

    @Test(arguments: [
        (
            "struct A { var b: Int { let local = 1; return local }; enum C { func d() {} } }",
            ["A", "A.b", "A.C", "A.C.d"]
        ),
        ("let open = \"{\" // struct No {\n/* } */ struct Größe {}", ["open", "Größe"]),
        ("let a = 1, b: [Int: Int] = [c: 1]; var (d, e) = (1, 2); let `default` = 3", ["a", "b", "d", "e", "default"]),
        (
            "private extension A.B { func c() {} }; private(set) var d = 1; private let e = 2",
            ["-B", "-B.c", "d", "-e"]
        ),
        ("class A { class func b() {}\ninit(x: () -> Void = {}) { self.init() } }", ["A", "A.b", "A.init"]),
        ("import struct Kit.Chip\nfunc <+> (a: A, b: A) {}\n#Preview { let x = 1 }", ["<+>"]),
        ("let quote = /\"[{]/\nstruct After {}", ["quote", "After"]),
    ])
    func declarationsAreFoundWhereverTheyStand(text: String, expected: [String]) {
        #expect(declared(in: text) == expected)
    }

    @Test func referencesReachIntoInterpolationsButNotIntoText() {
        let text = ##"f("no \(a + "no \(b)") no", #"\(no) \#(c)"#, $d) // no"##
        let references = LargeStack.run { FileIndex(text) }.references
        #expect(references.map { spelling($0.range, in: text) } == ["f", "a", "+", "b", "c", "d"])
        #expect(references.first?.key == Symbol("f").key)
    }

    @Test func aCallReachesPropertiesThroughMethodsInAnyFile() throws {
        let view = """
            struct V {
                var a = 1, b = 2, c = 3, d = 4, e = 5
                func second() { c = 0 }
                var body: Int { d.task(id: a) { print("} e"); first() }.other { e } }
            }
            """
        let program = Program(files: [
            SourceFile(path: "V.swift", text: view),
            SourceFile(path: "More.swift", text: "extension V { func first() { second() /* b */ } }"),
        ])
        let type = try #require(program.type(named: "V"))
        let reached = program.properties(of: type, reachedByCallAt: SourcePosition(file: 0, line: 4, column: 23))
        #expect(reached.map(\.name) == ["a", "c"])
    }
}
