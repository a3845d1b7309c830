import ReflowInterpreter
import ReflowStandardLibrary
import Testing

/// A large program is parsed piece by piece as it runs, and must behave as if it had been parsed at once.
struct SkeletonTests {
    private let padding: SourceFile = SourceFile(
        path: "padding.swift", text: "// " + String(repeating: "x", count: 200_000))

    @Test func aLargeProgramWhoseBodiesAreSkippedRunsTheSame() throws {
        for program in try SamplePrograms.all() {
            #expect(Script(files: [program, padding]).output == Script(files: [program]).output, "\(program.path)")
        }
        let values: String = """
            struct A {
                static let a = [100_000, 200_000, 300_000, 400_000].map { $0 / 100_000 }
                var b = max(1_000_000_000, 2_000_000_000, 3) { didSet { print(oldValue) } }
                var c = [Dictionary<String, Array<Double>>]()
            }
            var x = A(); x.b = 1; x.c.append(["k": [1]]); print(A.a, x.c)
            """
        #expect(
            Script(files: [SourceFile(path: "a.swift", text: values), padding]).output
                == "2000000000\n[1, 2, 3, 4] [[\"k\": [1.0]]]\n")
        let tricky: String =
            "func f() -> String {\n /* { /* } */ */ #\"}\\(\"# + \"\\([\"{\"][0])\" // }\n}\nfunc g() {\n let = 1\n}\nprint(f()); g()"
        let script = Script(files: [SourceFile(path: "a.swift", text: tricky), padding])
        #expect(script.output == "}\\({\n")
        #expect(script.error?.position.line == 5 && script.error?.message.hasPrefix("syntax error") == true)
        let previews = Program(files: [
            SourceFile(path: "a.swift", text: "struct Preview { var n = 1 }\n#Preview { Preview().n }"), padding,
        ])
        let interpreter = Interpreter(program: previews, library: .standard)
        #expect(try interpreter.member("body", of: interpreter.instantiate(previews.previews[0].type))?.asInt == 1)
        #expect(
            Program(files: [SourceFile(path: "a.swift", text: "func f() { g( }"), padding]).syntaxErrors.count == 1)
    }

    @Test(arguments: [
        "enum A{case b}\nprint(A.b)", "struct A {}\nextension A { init(n: Int) { print(n) } }\n_ = A(n: 1)",
        "enum A { protocol P { var n: Int { get } }\n struct B: P { let n = 4 } }\nlet p: any A.P = A.B(); print(p.n)",
        "struct A { enum B { case c }\n var actor: Int { let n = max(1_000_000_000, 2_000_000_000, 3); return n } }\nprint(A().actor)",
        "actor A { let n = 5 }\nclass B { class func f() -> Int { 1 } }\nclass C: B {}\nprint(A().n, C.f())",
        "struct A { var n: Int { borrowing get { 1 } } }\nprint(A().n)",
        "struct A { func f() { _ = /\\{/ }\nlet n = 1\nfunc g() { _ = /\\}/ } }\nprint(A().n)",
        "struct A { let m = 0\n#if canImport(AppKit, _version: \"100.200.300.400\")\nlet n = 1\n#else\nlet n = 2\n#endif\n}\nprint(A().n)",
        "struct A {\n  var n = 1 { didSet { print(n) } }\n  @available(*, deprecated)\n  private enum B { case c }\n  static\n  func f() -> C { C() }\n  final class C {\n    class func g() -> Int { 2 }\n    struct D { let d = 3 }\n    let e = D()\n  }\n  typealias H =\n    (Int) -> Int\n  let h: H = { $0 + 1 }\n}\nvar a = A(); a.n = 5; print(A.f().e.d, A.C.g(), a.h(1))",
        "enum A {\n  case a, b\n  enum B { case c }; static let n = 1\n  indirect case d(A)\n  func f() -> Int {\n    struct L { let n = 2 }\n    return L().n\n  }\n}\nprint(A.n, A.d(.b), A.a.f(), A.B.c)",
        "typealias N = Int\nif true { print(N(2)) }",
        "// A\nimport Models\nimport struct Kit.Part\nstruct A { static let n = 1 }\nprint(Models.A.n, Kit.A.n)",
        "struct A {\n#if os(iOS)\nlet n = 1\n#else\nlet n = 2\n#endif\nfunc f<T>(_ t: T) -> T { t } }\nprint(A().f(A().n))",
    ])
    func skippedMembersAreFoundWhenNeeded(text: String) {
        let file = SourceFile(path: "a.swift", text: text)
        let (whole, skipped): (Script, Script) = (Script(files: [file]), Script(files: [file, padding]))
        #expect(!whole.output.isEmpty && whole.warnings.isEmpty)
        #expect(skipped.output == whole.output && skipped.warnings.isEmpty)
    }

    @Test func anErrorAmongSkippedMembersIsToldWhereTheyAreUsed() {
        let file = SourceFile(
            path: "a.swift", text: "struct A {\n  let n = \n}\nstruct B {\n  func (a) {}\n}\nprint(A())")
        let omissions: [SourceWarning] = Program(files: [file, padding]).omissions()
        #expect(omissions.map(\.position.line) == [2, 5])
        #expect(omissions[0].message.hasSuffix("so this block of A is left out"))
        #expect(Script(files: [file, padding]).warnings == [omissions[0]])
    }
}
