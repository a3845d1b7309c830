import ReflowInterpreter
import Testing

struct PackageTests {
    @Test func pathSourcesAndExcludeSayWhichFilesATargetHas() throws {
        let targets = """
            targets: [
                .target(name: "My-Kit", path: "Lib", exclude: ["Old", "Draft.swift"]), .target(name: "Usual"),
                .target(name: "Picked", path: "Mixed", sources: ["One.swift"]), .testTarget(name: "UsualTests"),
                // .target(name: "Remark", path: "Mixed"),
            ]
            """
        let loaded = try Loaded(from: [
            "Package.swift": manifest(targets), "Lib/Deep/Kit.swift": "", "Lib/Old/Old.swift": "",
            "Lib/Draft.swift": "",
            "Sources/Usual/Usual.swift": "", "Mixed/One.swift": "", "Mixed/Two.swift": "",
            "Tests/UsualTests/T.swift": "",
        ])
        let expected = [
            "Kit": ["My_Kit"], "Old": [], "Draft": [], "Usual": ["Usual"], "One": ["Picked"], "Two": [],
            "T": ["UsualTests"],
        ]
        for (file, targets) in expected { #expect(try loaded.targets(of: file + ".swift") == targets, "\(file)") }
        #expect(try loaded.module(of: "T.swift").isTests)
        #expect(loaded.problems == [])
    }

    @Test func variablesHelpersAndLaterChangesCount() throws {
        let before = """
            import Foundation
            let shared: [SwiftSetting] = [.define("SHARED"), .enableUpcomingFeature("ExistentialAny")]
            extension Target.Dependency { static let core: Self = "Core" }
            extension Target {
                static func feature(_ name: String, _ more: [Dependency] = []) -> Target {
                    .target(name: name, dependencies: [.core] + more, path: "Features/\\(name)", swiftSettings: shared)
                }
            }
            """
        let after = """
            if ProcessInfo.processInfo.environment["PATH"] != nil { package.targets.removeAll() }
            for target in package.targets where target.type == .regular && target.name != "Core" {
                target.swiftSettings = (target.swiftSettings ?? []) + [.define(target.name.uppercased())]
            }
            package.dependencies.append(.package(url: "https://example.com/Far.git", "1.0.0"..<"2.0.0"))
            package.targets.last?.dependencies.append(.product(name: "Far", package: "Far"))
            """
        let arguments =
            #"platforms: [.iOS(.v17), .macOS("14.0")], targets: [.target(name: "Core")] + ["Cart", "Pay"].map { .feature($0) }"#
        let loaded = try Loaded(from: [
            "Package.swift": manifest(arguments, before: before, after: after), "Sources/Core/C.swift": "",
            "Features/Cart/Cart.swift": "", "Features/Pay/Pay.swift": "",
        ])
        #expect(loaded.problems == [])
        let (cart, pay) = (try loaded.module(of: "Cart.swift").settings, try loaded.module(of: "Pay.swift").settings)
        #expect(cart.flags == ["DEBUG", "SWIFT_PACKAGE", "SHARED", "CART"] && cart.features == ["ExistentialAny"])
        #expect(cart.modules == ["Cart", "Core"] && cart.knowsAllModules)
        #expect(pay.modules == ["Pay", "Core", "Far"] && !pay.knowsAllModules)
    }

    @Test func settingsFollowTheirConditions() throws {
        let arguments = """
            traits: ["Off", "On", .default(enabledTraits: ["On"])], targets: [.target(name: "A", swiftSettings: [
                .define("PHONE", .when(platforms: [.iOS, .tvOS])), .define("MAC", .when(platforms: [.macOS])),
                .define("FAST", .when(configuration: .release)), .define("SLOW", .when(configuration: .debug)),
                .define("WITH", .when(traits: ["On"])), .define("WITHOUT", .when(traits: ["Off"])),
                .unsafeFlags(["-DJOINED", "-D", "APART"]), .defaultIsolation(MainActor.self), .swiftLanguageMode(.v5),
            ])]
            """
        let loaded = try Loaded(from: ["Package.swift": manifest(arguments), "Sources/a.swift": ""])
        let settings = try loaded.module(of: "a.swift").settings
        #expect(settings.flags == ["DEBUG", "SWIFT_PACKAGE", "On", "PHONE", "SLOW", "WITH", "JOINED", "APART"])
        #expect(settings.languageMode == "5")
        #expect(loaded.problems == [])
    }

    @Test(arguments: [("5.9", "", "5"), ("6.1", "", "6"), ("6.0", ", swiftLanguageModes: [.v5]", "5")])
    func theLanguageModeComesFromTheToolsVersion(tools: String, modes: String, expected: String) throws {
        let text = manifest(#"targets: [.target(name: "A")]"# + modes, tools: tools)
        let loaded = try Loaded(from: ["Package.swift": text, "Sources/A/a.swift": ""])
        #expect(try loaded.module(of: "a.swift").settings.languageMode == expected)
    }

    @Test(arguments: ["let package = Package(name: ", "while true {}", "fatalError(\"no\")"])
    func aManifestThatCannotRunFallsBackOnConventions(text: String) throws {
        let loaded = try Loaded(from: [
            "Package.swift": "\n" + text, "Sources/App/a.swift": "import Kit",
            "Sources/Kit/k.swift": "public struct K {}",
            "Sources/Other/o.swift": "",
        ])
        #expect(try ["a", "k", "o"].map { try loaded.module(of: $0 + ".swift").name } == ["App", "Kit", "Other"])
        #expect(loaded.problems.count == 1)
        #expect(loaded.problems.allSatisfy { $0.hasPrefix("Package.swift:2: ") && $0.hasSuffix("from its folders") })
    }

    @Test func aManifestThatRestsOnAGuessSaysSo() throws {
        let text = manifest(#"targets: [.target(name: "A")]"#, after: "if isOnBuildServer() { package.targets = [] }")
        let loaded = try Loaded(from: ["Package.swift": text, "Sources/A/a.swift": ""])
        #expect(loaded.problems.map { $0.hasPrefix("Package.swift:5: unknown name 'isOnBuildServer'") } == [true])
    }

    @Test func aCheckedOutDependencyIsLoadedButCannotLeadElsewhere() throws {
        func library(_ name: String, _ more: String = "", target: String = "") -> String {
            manifest(
                "products: [.library(name: \"\(name)\", targets: [\"\(name)\"])], \(more) targets: [.target(name: \"\(name)\"\(target))]"
            )
        }
        func repository(_ name: String) -> String {
            ".package(url: \"https://example.com/\(name).git\", from: \"1.0.0\")"
        }
        let loaded = try Loaded(
            "App",
            from: [
                "App/Package.swift": library(
                    "App", "dependencies: [\(repository("Chips")), \(repository("nosy"))],",
                    target: #", dependencies: ["Chips", "Nosy"]"#),
                "App/Sources/App/a.swift": "import Chips\nimport Nosy\nlet a = (Chip(), Secret())",
                "App/.build/checkouts/chips/Package.swift": library(
                    "Chips", "dependencies: [\(repository("base"))],", target: #", dependencies: ["Base"]"#),
                "App/.build/checkouts/chips/Sources/Chips/Chip.swift": "import Base\npublic struct Chip: Shaped {}",
                "App/.build/checkouts/base/Package.swift": library("Base"),
                "App/.build/checkouts/base/Sources/Base/Shaped.swift": "public protocol Shaped {}",
                "App/.build/checkouts/nosy/Package.swift": library("Nosy", target: #", path: "../../../../Away""#),
                "Away/Secret.swift": "public struct Secret {}",
            ])
        #expect(loaded.named == ["a.swift"] && loaded.supporting == ["Chip.swift", "Shaped.swift"])
    }
}
