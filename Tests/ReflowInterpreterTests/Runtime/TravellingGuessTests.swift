import ReflowFoundation
import ReflowInterpreter
import Testing

@Suite struct TravellingGuessTests {
    @Test(arguments: [
        "if Missing.flag { print(1) }", "print(Missing.size ?? 1)", #"_ = "\(Missing.name)""#,
        "for _ in Missing.rows {}",
        "switch Missing.kind { case 1: break; default: break }", "_ = [1][Missing.index]",
        "_ = [1].contains(Missing.one)",
        "Missing.load { print(1) }", "var count = 0; Missing.fill(&count)", "if let row = Missing.row { print(row) }",
        "func twice(_ n: Int) -> Int { n * 2 }; if twice(Missing.count) > 1 { print(1) }",
        "_ = [1].filter { _ in Missing.flag }", "switch Missing.kind { case .text(let part): _ = part.body }",
        #"let kind: Missing = .jpeg; _ = "\(kind)""#, #"let kind: Missing? = .jpeg; _ = "\(kind!.title)""#,
        "let kind: Missing = .jpeg; if kind.conforms(to: .image) { print(1) }",
        "let kind: Missing = .image.large; for _ in kind[0] {}",
        #"struct User { var name = "" }; let user: User = .sample; _ = "\(user.name)""#,
        "enum Kind { case a, b }; let kind: Kind = .usual; switch kind { case .a: break; default: break }",
        "enum Kind { case a, b }; let kind: Kind = .usual; _ = kind == .a",
        "let isOn: Bool = .flag; if isOn { print(1) }", #"let name: String = "a"; _ = name == .appName"#,
        "let rows: [Int] = .samples; if rows.isEmpty { print(1) }",
        #"let day: Date = .launch; _ = "\(day.formatted())""#,
    ])
    func anUnknownValueCountsOnceSomethingDependsOnIt(source: String) {
        #expect(Script(source).warnings.map(\.isReliedOn) == [true])
    }

    @Test(arguments: [
        #"let log = Missing(category: "ui"); log.info("shown")"#, "Missing.shared.track(1)", "print(Missing.name)",
        "struct Model { let client = Missing.client }; _ = Model()",
        "func keep(_ value: Any) {}; keep(Missing.count + 1)", "let kind: Missing = .jpeg; _ = kind.title",
    ])
    func anUnknownValueThatNothingDependsOnIsIdle(source: String) {
        #expect(Script(source).warnings.map(\.isReliedOn) == [false])
    }

    @Test(arguments: [
        "enum Metrics { static let side = Missing.side ?? 4 }; func read() -> Int { Metrics.side }",
        "enum Metrics { static let side: Int = Missing.side }; func read() -> Int { Metrics.side > 0 ? 1 : 4 }",
        "class Model { lazy var side = Missing.side ?? 4 }; let model = Model(); func read() -> Int { model.side }",
        "var cache: [Int: Int] = [:]; func read() -> Int { if cache[0] == nil { cache[0] = Missing.side ?? 4 }; return cache[0]! }",
    ])
    func aStoredValueKeepsItsGuessForLaterTransactions(source: String) throws {
        let first = Interpreter(source)
        _ = try first.printed("read()")
        let second = Interpreter(program: first.program, library: .withFoundation, heap: first.takeHeap())
        #expect(try second.printed("read()") == "4")
        #expect(second.warnings.filter(\.isReliedOn).map(\.message) == ["unknown name 'Missing'"])
    }

    @Test(arguments: [("world.side", false), ("world.name", true), ("world.inner.count", true)])
    func anObjectsGuessesCountOnlyForThePropertiesThatTheyReached(expression: String, counts: Bool) throws {
        let interpreter = Interpreter(
            """
            class Inner { var count = 0; init() { if Missing.isOn { count = 1 } } }
            class World { let side = 4; let name = Missing.name ?? "none"; let inner = Inner() }
            let world = World()
            """)
        _ = try interpreter.printed(expression)
        #expect(interpreter.warnings.count == 2)
        #expect(interpreter.warnings.count(where: \.isReliedOn) == (counts ? 1 : 0))
    }

    @Test func aStaticOwesNothingToTheGuessesOfItsFirstReader() throws {
        let first = Interpreter("enum Metrics { static let side = 4 }")
        _ = try first.printed("(Missing.side ?? 1) + Metrics.side")
        let second = Interpreter(program: first.program, library: .withFoundation, heap: first.takeHeap())
        #expect(try second.printed("Metrics.side") == "4")
        #expect(second.warnings == [])
    }
}
