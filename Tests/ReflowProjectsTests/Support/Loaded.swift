import ReflowFiles
import ReflowInterpreter
import ReflowProjects
import Testing

@testable import TestSupport

/// Files that were written to a fresh folder, and loaded from there.
struct Loaded {
    let scratch: Scratch
    let files: ProjectFiles

    init(_ paths: String..., from texts: [String: String], links: [String: String] = [:]) throws {
        let scratch = try Scratch(texts)
        for (name, destination) in links { try scratch.link(name, to: destination) }
        self.scratch = scratch
        files = try LargeStack.run { try ProjectFiles(paths.isEmpty ? [scratch.path] : paths.map { scratch[$0] }) }
    }

    var named: [String] { files.named.map { Path.name(of: $0.path) } }
    var supporting: [String] { files.supporting.map { Path.name(of: $0.path) } }
    var problems: [String] { files.problems.map { "\(Path.name(of: $0.path)):\($0.line): \($0.message)" } }

    func file(_ name: String) throws -> SourceFile {
        try #require((files.named + files.supporting).first { $0.path.hasSuffix("/" + name) })
    }

    func module(of name: String) throws -> Module { try file(name).module }

    /// The names of the targets that list a file.
    func targets(of name: String) throws -> [String] {
        let file = try file(name)
        return ([file.module] + file.sharedWith).filter { $0.host == nil && !$0.isInferred }.map(\.name)
    }
}

func manifest(_ arguments: String, tools: String = "6.0", before: String = "", after: String = "") -> String {
    """
    // swift-tools-version: \(tools)
    import PackageDescription
    \(before)
    let package = Package(name: "P", \(arguments))
    \(after)
    """
}
