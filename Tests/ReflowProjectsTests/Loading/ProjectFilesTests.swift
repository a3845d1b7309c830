import ReflowFiles
import ReflowInterpreter
import ReflowProjects
import Testing

@testable import TestSupport

struct ProjectFilesTests {
    @Test func aFolderGivesItsOwnSourceOnceAndInOrder() throws {
        let loaded = try Loaded(
            "", "Z.swift",
            from: [
                "Z.swift": "", "App/B.swift": "", "App/A.swift": "", "Package.swift": "", ".build/C.swift": "",
                "DerivedData/D.swift": "", "Bad.swift": "\0\0\0",
            ], links: ["App/loop": ".."])
        #expect(loaded.named == ["Z.swift", "A.swift", "B.swift"])
        #expect(loaded.problems == ["Bad.swift:1: is a binary file, not text"])
    }

    @Test func aFolderWithoutSwiftIsAnError() throws {
        let scratch = try Scratch(["notes.txt": ""])
        #expect(throws: FileError(path: scratch.path, reason: "has no Swift files in it")) {
            try ProjectFiles([scratch.path])
        }
    }

    @Test func aFileOutsideEveryTargetStandsAlone() throws {
        let files = [
            "Package.swift": manifest(#"targets: [.target(name: "App", path: "App")]"#), "App/A.swift": "struct A {}",
            "App/B.swift": "let b = A()", "Examples/C.swift": "let c = A()",
        ]
        #expect(try Loaded("App/B.swift", from: files).supporting == ["A.swift"])
        #expect(try Loaded("Examples/C.swift", from: files).supporting == [])
        #expect(try Loaded("B.swift", from: ["A.swift": "struct A {}", "B.swift": "let b = A()"]).supporting == [])
    }

    @Test(arguments: ["Shop/Sources/Shop/Row.swift", "Shop/Sources/Shop", "Shop"])
    func aLocalDependencyIsLoadedAsFarAsItIsUsed(path: String) throws {
        let loaded = try Loaded(
            path,
            from: [
                "Shop/Package.swift": manifest(
                    #"dependencies: [.package(path: "../Kit")], targets: [.target(name: "Shop", dependencies: ["Kit"])]"#
                ),
                "Shop/Sources/Shop/Row.swift": "import Kit\nlet row = Theme()",
                "Kit/Package.swift": manifest(
                    #"products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit"), .testTarget(name: "KitTests")]"#
                ),
                "Kit/Sources/Kit/Theme.swift": "public struct Theme {}", "Kit/Sources/Kit/Unused.swift": "struct U {}",
                "Kit/Tests/KitTests/Mock.swift": "struct Theme {}", "Other/No.swift": "struct Theme {}",
            ])
        #expect(loaded.supporting == ["Theme.swift"])
        #expect(loaded.problems == [])
    }

    @Test func namesInCommentsAndStringsAreNotUses() throws {
        let loaded = try Loaded(
            "Main.swift",
            from: [
                "Package.swift": manifest(#"targets: [.target(name: "N", path: ".")]"#),
                "Main.swift": #"let a = "Quoted \(Shown()) {"; /* Remark */ let b = Chip() <+> Color.red"#,
                "Chip.swift": "let opener = \"{\"\nstruct Chip {}", "Quoted.swift": "struct Quoted {}",
                "Remark.swift": "struct Remark {}", "Shown.swift": "struct Shown {}",
                "Operator.swift": "func <+> (a: Chip, b: Color) -> Int { 1 }",
                "Conformance.swift": "extension Color: Identifiable {}",
            ])
        #expect(loaded.supporting == ["Chip.swift", "Conformance.swift", "Operator.swift", "Shown.swift"])
    }

    @Test func linksThatLeadOutOfTheProjectAreLeftOutWithAWarning() throws {
        let loaded = try Loaded(
            "App", from: ["App/A.swift": "", "Away/B.swift": "", "Away/C.swift": "", "Away/data.json": "1"],
            links: ["App/B.swift": "../Away/B.swift", "App/More": "../Away", "App/data.json": "../Away/data.json"])
        #expect(loaded.named == ["A.swift"])
        #expect(loaded.files.problems.map { Path.name(of: $0.path) } == ["B.swift", "More", "data.json"])
        #expect(loaded.problems.allSatisfy { $0.hasSuffix("leads out of the project, so it is left out") })
        #expect(loaded.files.resources.all.bundledFile("data.json") == nil)
    }

    @Test func aLinkIsFollowedToWhereTheManifestOrThePersonPoints() throws {
        let files = [
            "App/Package.swift": manifest(#"targets: [.target(name: "Kit", path: "Linked"), .target(name: "App")]"#),
            "App/Sources/App/A.swift": "", "Away/B.swift": "", "Far/C.swift": "", "App/Shared/D.swift": "",
        ]
        let links = [
            "App/Linked": "../Away", "App/Sources/App/Far": "../../../Far", "App/Sources/App/Shared": "../../Shared",
        ]
        let loaded = try Loaded("App", from: files, links: links)
        #expect(loaded.named == ["B.swift", "D.swift", "A.swift"])
        #expect(try loaded.targets(of: "B.swift") == ["Kit"] && loaded.targets(of: "D.swift") == ["App"])
        #expect(loaded.files.problems.map { Path.name(of: $0.path) } == ["Far"])
        #expect(try Loaded("App", "Far", from: files, links: links).problems == [])
        #expect(try Loaded("App/Sources/App", from: files, links: links).named == ["A.swift", "D.swift"])
    }

    @Test func eachModuleHasItsOwnResourcesAndTestsComeLast() throws {
        let loaded = try Loaded(from: [
            "Package.swift": manifest(#"targets: [.testTarget(name: "A", path: "A"), .target(name: "B", path: "B")]"#),
            "A/a.swift": "", "A/data.txt": "a", "A/only.txt": "", "B/b.swift": "", "B/data.txt": "b",
        ])
        let resources = loaded.files.resources
        #expect(resources.all.bundledFile("data.txt") == Array("b".utf8))
        #expect(resources.of(try loaded.module(of: "a.swift"))?.bundledFile("data.txt") == Array("a".utf8))
        #expect(resources.of(try loaded.module(of: "b.swift"))?.bundledFile("only.txt") == nil)
    }

    @Test func aReloadSeesAnEditedManifest() throws {
        let loaded = try Loaded(from: [
            "Package.swift": manifest(#"targets: [.target(name: "A")]"#), "Sources/A/a.swift": "",
        ])
        try loaded.scratch.write(
            manifest(#"targets: [.target(name: "A", swiftSettings: [.define("NEW")])]"#), to: "Package.swift")
        let again = try LargeStack.run { try ProjectFiles([loaded.scratch.path], reusing: loaded.files) }
        #expect(again.named.map { $0.module.settings.flags.contains("NEW") } == [true])
    }
}
