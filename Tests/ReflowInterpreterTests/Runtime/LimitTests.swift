import ReflowInterpreter
import ReflowStandardLibrary
import Testing

@Suite struct LimitTests {
    @Test(arguments: [
        "while true {}",
        "func f(_ n: Int) -> Int { f(n + 1) }; _ = f(0)",
        "var s = \"a\"; while true { s += s }",
        "var s = \"a\"; while true { s = \"\\(s)\\(s)\" }",
        "var a = [1]; while true { a += a }",
        "var a: [Any] = []; while true { a = [a] }",
        "_ = Array(0..<1_000_000_000)",
        "_ = (0..<1_000_000_000).map { $0 }",
        "_ = String(repeating: \"ab\", count: Int.max)",
        "_ = Array(repeating: 0, count: Int.max)",
        "for _ in 0... {}",
        "_ = Array(sequence(first: 1) { $0 })",
        "struct A { var b = A() }; _ = A()",
        "struct A { var x: Int { x } }; _ = A().x",
        "var a: [Any] = [1]; for _ in 0..<60 { a = [a, a] }; print(a)",
    ])
    func runawayCodeStopsAtItsLine(_ code: String) {
        let error: RuntimeError? = Script("\n" + code, limits: .tight).error
        #expect(error?.kind == .limit)
        #expect(error?.position.line == 2)
    }

    @Test(arguments: [
        ("let x: Int? = nil; _ = x!", "nil"),
        ("_ = [1][1]", "out of range"),
        ("var a = [1]; a[-1] = 2", "out of range"),
        ("_ = [1, 2][1...2]", "out of bounds"),
        ("_ = Int.max + 1", "overflow"),
        ("_ = -Int.min", "overflow"),
        ("_ = UInt8(255) + 1", "overflow"),
        ("let z = 0; _ = 1 % z", "division by zero"),
        ("_ = Int(Double.nan)", "cannot be converted"),
        ("let n = 0; for _ in 1...n {}", "lower bound"),
        ("var a = [Int](); a.removeLast()", "removeLast"),
        ("_ = [1].prefix(-1)", "count"),
        ("_ = Int.random(in: 0..<0)", "empty range"),
        ("_ = \"a\" as Any as! Int", "could not cast"),
        ("fatalError(\"no\")", "no"),
        ("enum E { static let a: Int = a }; _ = E.a", "its own initial value"),
    ])
    func whatWouldCrashIsATrapWithItsLine(_ code: String, _ words: String) {
        let error: RuntimeError? = Script("\n" + code).error
        #expect(error?.kind == .trap)
        #expect(error?.position.line == 2)
        #expect(error?.message.contains(words) == true)
    }

    @Test func theHostsWorkHasALimitOfItsOwn() throws {
        let interpreter = Interpreter("")
        try interpreter.spend(interpreter.limits.hostSteps)
        #expect(try interpreter.printed("[1, 2].map { $0 + 1 }") == "[2, 3]")
        #expect(#expect(throws: RuntimeError.self) { try interpreter.spend() }?.kind == .limit)
    }

    @Test func aHugeRangeIsCountedWithoutBeingBuilt() throws {
        let interpreter = Interpreter("")
        #expect(try interpreter.elements(of: try interpreter.evaluate("0..<1_000_000_000"))?.count == 1_000_000_000)
    }

    @Test func deepRecursionWithinTheLimitWorks() {
        #expect(Script("func f(_ n: Int) -> Int { n == 0 ? 0 : 1 + f(n - 1) }; print(f(10_000))").output == "10000\n")
    }

    @Test func deeplyNestedSourceIsRefused() {
        let brackets = String(repeating: "(", count: 5_000) + "1" + String(repeating: ")", count: 5_000)
        #expect(Program(files: [SourceFile(path: "a.swift", text: "let a = " + brackets)]).syntaxErrors.count == 1)
        #expect(Script("_ = 1" + String(repeating: ".magnitude", count: 6_000)).error?.kind == .limit)
        #expect(Script("_ = 1" + String(repeating: " + 1", count: 6_000)).error?.kind == .limit)
    }

    @Test func anInterruptionStopsALoop() throws {
        let flag = Interruption()
        flag.request()
        let interpreter = Interpreter(program: Program(files: []), library: .standard, interruption: flag)
        #expect(#expect(throws: RuntimeError.self) { try interpreter.evaluate("while true {}") }?.kind == .interrupted)
    }

    @Test func anUncaughtErrorIsNamed() {
        let error: RuntimeError? = Script("enum E: Error { case bad }\nthrow E.bad").error
        #expect(error == RuntimeError(.thrown, "uncaught error: bad", at: SourcePosition(file: 0, line: 2, column: 1)))
    }

    @Test func aPassOverAllCasesIsLinear() {
        let names = (0..<400).map { "c\($0)" }
        var limits = Limits()
        limits.steps = names.count * 150
        let script = Script(
            """
            enum Many: Int, CaseIterable {
            case \(names.joined(separator: ", "))
            var twice: Int { switch self { \(names.enumerated().map { "case .\($1): \($0 * 2)" }.joined(separator: "\n")) } }
            }
            print(Many.allCases.allSatisfy { Many(rawValue: $0.rawValue)?.twice == $0.rawValue * 2 && Many.allCases[$0.rawValue] == $0 })
            """, limits: limits)
        #expect(script.output == "true\n")
    }

    @Test func optionalsCannotNestWithoutEnd() {
        #expect(
            Script("var x: Any = 1; while true { x = Optional(x) as Any }").error?.message.contains("nested") == true)
    }

    @Test func aCallWithOnlyUnknownLabelsIsNotMadeWithNone() {
        let script = Script(#"var s = "a"; s.append(fancy: 1); var a = [1]; _ = a.index(near: 1); print(s)"#)
        #expect(script.output == "a\n" && script.warnings.count == 2)
    }
}
