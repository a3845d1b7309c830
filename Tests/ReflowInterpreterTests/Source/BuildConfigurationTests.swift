import ReflowInterpreter
import Testing

struct BuildConfigurationTests {
    private func run(_ text: String, change: (inout BuildSettings) -> Void = { _ in }) -> Script {
        var module = Module(id: "App", name: "App")
        module.settings.flags.insert("ROOMY")
        module.settings.modules = ["Kit"]
        module.settings.knowsAllModules = true
        change(&module.settings)
        return Script(files: [SourceFile(path: "a.swift", text: text, module: module)])
    }

    private func branching(on condition: String) -> String {
        "#if \(condition)\nprint(true)\n#else\nprint(false)\n#endif"
    }

    @Test(arguments: [
        ("DEBUG && ROOMY", true), ("TIGHT || !ROOMY", false), ("false && TIGHT || true", true), ("os(iOS)", true),
        ("os(macOS)", false), ("targetEnvironment(simulator)", true), ("targetEnvironment(macCatalyst)", false),
        ("canImport(UIKit)", true), ("canImport(UIKit.UIView)", true), ("canImport(_Translation_SwiftUI)", true),
        ("canImport(Kit)", true), ("canImport(AppKit)", false), ("canImport(TVUIKit)", false),
        ("canImport(Android)", false), ("canImport(NoSuchKit)", false), ("swift(>=6.0)", true), ("swift(>=7.0)", false),
        ("compiler(<9.0)", true), ("compiler(<5.9)", false), ("_runtime(_ObjC)", true), ("_pointerBitWidth(_64)", true),
        ("hasAttribute(retroactive)", true), ("hasFeature(StrictConcurrency)", true), ("arch(x86_64)", false),
    ])
    func conditionsAreThoseOfADebugBuildForTheSimulator(condition: String, holds: Bool) {
        let script = run(branching(on: condition))
        #expect(script.output == "\(holds)\n" && script.warnings == [])
    }

    @Test func theModulesPlatformAndLanguageModeCount() {
        #expect(run(branching(on: "os(OSX) && canImport(AppKit)")) { $0.platform = .macOS }.output == "true\n")
        #expect(run(branching(on: "swift(<6) && compiler(>=6)")) { $0.languageMode = "5.0" }.output == "true\n")
    }

    @Test(arguments: [
        ("#available(iOS 26, *)", true), ("#available(iOS 26.1, macOS 99, *)", true), ("#available(iOS 99, *)", false),
        ("#available(macOS 99, *)", true), ("#unavailable(iOS 15)", false), ("#unavailable(iOS 27)", true),
        ("#unavailable(macOS 99)", false),
    ])
    func availabilityIsThatOfVersion26(condition: String, holds: Bool) {
        #expect(run("if \(condition) { print(true) } else { print(false) }").output == "\(holds)\n")
    }

    @Test(arguments: [
        "\n#if canImport(Nuke)\nlet a = 1\n#else\nlet a = 2\n#endif\nprint(a)",
        "func f() -> Int {\n#if canImport(Nuke)\n1\n#else\n2\n#endif\n}\nprint(f())",
        "struct A {\n#if canImport(Nuke)\nlet a = 1\n#else\nlet a = 2\n#endif\n}\nprint(A().a)",
    ])
    func anAnswerThatIsAGuessWarnsAtItsLine(text: String) {
        let script = run(text) { $0.knowsAllModules = false }
        #expect(script.output == "2\n")
        #expect(script.warnings.map(\.position.line) == [2])
        #expect(script.warnings.allSatisfy { $0.message.hasPrefix("canImport(Nuke) is taken to be false") })
    }

    @Test(arguments: [
        "#if os(macOS) && canImport(Nuke)\nprint(1)\n#endif", "#if canImport(Nuke)\nimport Nuke\n#endif\nprint(1)",
        "func unused() {\n#if canImport(Nuke)\nprint(1)\n#endif\n}\nprint(1)",
    ])
    func aGuessThatChangesNothingIsSilent(text: String) {
        #expect(run(text) { $0.knowsAllModules = false }.warnings == [])
    }

    @Test(arguments: ["TIGHT", "canImport(Kit, _version: 2)", "flavour(mint)"])
    func whatCannotBeKnownWarns(condition: String) {
        #expect(run(branching(on: condition)) { $0.knowsAllFlags = false }.warnings.map(\.position.line) == [1])
    }
}
