import ReflowInterpreter
import ReflowStandardLibrary
import Testing

struct VisibilityTests {
    /// Runs files whose modules are named by their first folder. Each module is built on those listed before it.
    private func run(_ files: KeyValuePairs<String, String>, change: (inout Module) -> Void = { _ in }) -> Script {
        var modules: [Module] = []
        let sources: [SourceFile] = files.map { path, text in
            let name = String(path.prefix { $0 != "/" })
            var module = Module(id: name, name: name)
            module.dependencies = modules.map(\.id).filter { !$0.hasSuffix("Tests") && $0 != "Watch" }
            module.isTests = name.hasSuffix("Tests")
            if name == "Watch" { module.settings.platform = .watchOS }
            change(&module)
            if !modules.contains(where: { $0.id == name }) { modules.append(module) }
            return SourceFile(path: path, text: text, module: modules.first { $0.id == name } ?? module)
        }
        return Script(files: sources)
    }

    private func offering(_ word: String, _ access: String = "public") -> String {
        """
        \(access) enum Chip { \(access) static let word = "\(word)" }
        \(access) let global = "\(word)"
        \(access) func make() -> String { "\(word)" }
        """
    }

    private let use = "print(Chip.word, global, make())"

    private func expect(_ script: Script, toPrint word: String, sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(script.output == "\(word) \(word) \(word)\n", sourceLocation: sourceLocation)
        #expect(script.warnings == [], sourceLocation: sourceLocation)
    }

    @Test(arguments: ["Alpha", "Beta"])
    func aNameComesFromTheModuleThatIsImported(name: String) {
        let script = run([
            "Alpha/a.swift": offering("Alpha"), "Beta/b.swift": offering("Beta"),
            "App/c.swift": "import \(name)\n" + use,
        ])
        expect(script, toPrint: name)
    }

    @Test func aModulesOwnNameHidesAnImportedOne() {
        let script = run([
            "Kit/a.swift": offering("kit"), "App/far/b.swift": offering("app", "internal"),
            "App/c.swift": "import Kit\n" + use,
        ])
        expect(script, toPrint: "app")
    }

    @Test func aQualifiedNameComesFromItsModule() {
        let script = run([
            "Kit/a.swift": offering("kit"), "App/b.swift": offering("app"),
            "App/c.swift": "import Kit\nprint(Kit.Chip.word, Kit.global, Kit.make())",
        ])
        expect(script, toPrint: "kit")
    }

    @Test func anInternalNameIsNoRival() {
        let script = run([
            "Alpha/a.swift": offering("alpha"), "Beta/b.swift": offering("beta", "internal"),
            "App/c.swift": "import Alpha\nimport Beta\n" + use,
        ])
        expect(script, toPrint: "alpha")
    }

    @Test func aReexportIsPassedOnAndIsHiddenByItsExporter() {
        let base = offering("base")
        expect(
            run(["Base/a.swift": base, "Kit/b.swift": "@_exported import Base", "App/c.swift": "import Kit\n" + use]),
            toPrint: "base")
        expect(
            run(["Base/a.swift": base, "App/b.swift": "@_exported import Base", "App/c.swift": use]), toPrint: "base")
        expect(
            run([
                "Base/a.swift": base, "Kit/b.swift": "@_exported import Base\n" + offering("kit"),
                "App/c.swift": "import Kit\n" + use,
            ]), toPrint: "kit")
    }

    @Test func anImportOfOneNameSettlesThatName() {
        let script = run([
            "Alpha/a.swift": offering("alpha"), "Beta/b.swift": offering("beta"),
            "App/c.swift": "import Alpha\nimport enum Beta.Chip\n" + use,
        ])
        #expect(script.output == "beta alpha alpha\n" && script.warnings == [])
    }

    @Test func testableAndPackageAccessReachFurther() {
        expect(
            run(["App/a.swift": offering("app", "internal"), "AppTests/t.swift": "@testable import App\n" + use]),
            toPrint: "app")
        expect(
            run(["Kit/a.swift": offering("kit", "package"), "App/b.swift": "import Kit\n" + use]) {
                $0.packageID = "P"
            },
            toPrint: "kit")
    }

    @Test(arguments: [
        ("internal", "import Kit", "is not public in Kit"), ("package", "import Kit", "is not public in Kit"),
        ("public", "", "is in Kit, which this file does not import"),
    ])
    func aNameThatSwiftCouldNotSeeIsUsedWithAWarning(access: String, line: String, cause: String) {
        let script = run(["Kit/a.swift": offering("kit", access), "App/b.swift": line + "\n" + use])
        #expect(script.output == "kit kit kit\n")
        #expect(script.warnings.map(\.message) == ["Chip", "global", "make"].map { "'\($0)' \(cause)" })
        #expect(script.warnings.allSatisfy { $0.position.file == 1 && $0.position.line == 2 })
    }

    @Test func anAmbiguousNameWarnsWithBothPlaces() {
        let script = run([
            "Alpha/a.swift": offering("alpha"), "Beta/b.swift": offering("beta"),
            "App/c.swift": "import Alpha\nimport Beta\n" + use,
        ])
        #expect(script.output == "alpha alpha alpha\n")
        #expect(
            script.warnings.map(\.message)
                == [("Chip", 1), ("global", 2), ("make", 3)].map {
                    "'\($0)' is ambiguous: the one at Alpha/a.swift:\($1) is used, not the one at Beta/b.swift:\($1)"
                })
    }

    @Test(arguments: ["AppTests", "Watch"])
    func testsAndOtherPlatformsDoNotLeakIntoTheApp(name: String) {
        let other = """
            struct Mock {}
            func max(_ a: Int, _ b: Int) -> Int { 0 }
            extension String { var count: Int { 0 }; func uppercased() -> String { "" } }
            extension Order: CustomStringConvertible { var description: String { "mock" } }
            """
        let script = run([
            "App/a.swift": "struct Order {}\nprint(max(1, 2), \"ab\".count, \"a\".uppercased(), Order())\n_ = Mock()",
            "\(name)/b.swift": "@testable import App\n" + other,
        ])
        #expect(script.output == "2 2 A Order()\n")
        #expect(script.warnings.map(\.position.line) == [3])
    }

    @Test func anExtensionsMemberComesFromAModuleThatIsLoaded() {
        func members(_ word: String, _ access: String) -> String {
            "\(access) extension Int { var p: String { \"\(word)\" }; func f() -> String { \"\(word)\" }; static let s = \"\(word)\" }"
        }
        let use = "print(1.p, 1.f(), Int.s)"
        expect(
            run(["Alpha/a.swift": members("alpha", ""), "Beta/b.swift": members("beta", "public"), "App/c.swift": use]),
            toPrint: "beta")
        expect(
            run(["Kit/a.swift": members("kit", "public"), "App/b.swift": members("app", ""), "App/c.swift": use]),
            toPrint: "app")
    }

    @Test func aLibraryReachesTheAppsWitnessesWithoutAWarning() {
        let script = run([
            "Kit/a.swift":
                "public protocol P { var w: String { get } }\npublic func word(_ p: any P) -> String { p.w }",
            "App/b.swift": """
            import Kit
            struct A: P { let w = "app" }; struct B {}
            extension B: P { var w: String { "app" } }; extension Int: P {}; extension Int { var w: String { "app" } }
            print(word(A()), word(B()), word(1))
            """,
        ])
        expect(script, toPrint: "app")
    }

    @Test func aFileThatNoTargetListsSeesItsNeighboursAndIsSeenWithAWarning() {
        let guest: (inout Module) -> Void = { if $0.id == "New" { ($0.name, $0.host) = ("App", "App") } }
        expect(run(["App/a.swift": offering("app", "internal"), "New/b.swift": use], change: guest), toPrint: "app")
        let script = run(
            ["App/a.swift": "print(Late.n)", "New/b.swift": "enum Late { static let n = 1 }"], change: guest)
        #expect(script.output == "1\n")
        #expect(script.warnings.map(\.message) == ["'Late' is in b.swift, which the target App does not list"])
    }

    @Test func anExtensionOfANestedTypeDoesNotLookIntoTheOuterOne() {
        let script = Script(
            """
            struct Info { let word = "top" }
            enum Layer { struct Info { let word = "nested" }; struct Dates {} }
            extension Layer.Dates { var word: String { Info().word } }
            print(Layer.Dates().word)
            """)
        #expect(script.output == "top\n")
    }

    @Test func thePromptSeesEverythingAndPrefersTheApp() throws {
        var tests = Module(id: "T", name: "T")
        tests.isTests = true
        let program = Program(files: [
            SourceFile(path: "t.swift", text: offering("tests", "internal") + "\nlet mock = 1", module: tests),
            SourceFile(path: "a.swift", text: offering("app", "internal"), module: Module(id: "App", name: "App")),
            SourceFile(path: "<1>", text: "func pasted() -> String { \"\\(Chip.word) \\(mock)\" }"),
        ])
        let interpreter = Interpreter(program: program, library: .standard)
        #expect(
            try interpreter.printed("[pasted(), make(), T.Chip.word, \"\\(mock)\"]")
                == #"["app 1", "app", "tests", "1"]"#)
        #expect(interpreter.warnings == [])
    }
}
