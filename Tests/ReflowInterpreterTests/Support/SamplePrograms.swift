import Foundation
import ReflowInterpreter

/// The programs in `Programs`. They are text, so that they may lean on type inference as apps do.
enum SamplePrograms {
    private static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        .appendingPathComponent("Programs")

    static func all() throws -> [SourceFile] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".txt") }.sorted().map {
            SourceFile(path: $0, text: try String(contentsOf: folder.appendingPathComponent($0), encoding: .utf8))
        }
    }

    static func compiledOutput(of name: String) throws -> String {
        let file = folder.appendingPathComponent(name).deletingPathExtension().appendingPathExtension("output")
        return try String(contentsOf: file, encoding: .utf8)
    }
}
