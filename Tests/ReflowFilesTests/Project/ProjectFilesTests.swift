import ReflowFiles
import Testing

@testable import TestSupport

struct ProjectFilesTests {
    @Test func aFolderGivesItsOwnSourceOnceAndInOrder() throws {
        let scratch: Scratch = try Scratch([
            "Z.swift": "", "App/B.swift": "", "App/A.swift": "", "Package.swift": "", ".build/C.swift": "",
            "DerivedData/D.swift": "", "Bad.swift": "\0\0\0",
        ])
        try scratch.link("App/loop", to: "..")
        let files: ProjectFiles = try ProjectFiles.load([scratch.path, scratch["Z.swift"]])
        #expect(files.primary.map { Path.name(of: $0.path) } == ["Z.swift", "A.swift", "B.swift"])
        #expect(files.skipped == [FileError(path: scratch["Bad.swift"], reason: "is a binary file, not text")])
    }

    @Test func aFolderWithoutSwiftIsAnError() throws {
        let scratch: Scratch = try Scratch(["notes.txt": ""])
        #expect(throws: FileError(path: scratch.path, reason: "has no Swift files in it")) {
            try ProjectFiles.load([scratch.path])
        }
    }

    @Test func aFileOutsideEveryTargetHasNoPackage() throws {
        let scratch: Scratch = try Scratch([
            "Package.swift": #".target(name: "App", path: "App")"#, "Sources/A.swift": "", "App/B.swift": "",
            "Examples/C.swift": "",
        ])
        #expect(try ProjectFiles.load([scratch["App/B.swift"]]).enclosingProject != nil)
        #expect(try ProjectFiles.load([scratch["Examples/C.swift"]]).enclosingProject == nil)
    }

    @Test func aFileFindsItsPackageAndLocalDependencies() throws {
        let scratch: Scratch = try Scratch([
            "Shop/Package.swift": #".package(name: "Kit", path: "../Kit")"#, "Shop/Sources/Row.swift": "",
            "Shop/Sources/Order.swift": "", "Kit/Package.swift": "", "Kit/Theme.swift": "", "Other/No.swift": "",
        ])
        let project: EnclosingProject? = try ProjectFiles.load([scratch["Shop/Sources/Row.swift"]]).enclosingProject
        #expect(project?.otherFiles().map { Path.name(of: $0.path) } == ["Order.swift", "Theme.swift"])
    }
}
