import Foundation
import ReflowInterpreter

/// The programs in `Programs`. They are text, so that they may lean on type inference as apps do.
enum SamplePrograms {
    static func all() throws -> [SourceFile] {
        let folder: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
            .appendingPathComponent("Programs")
        return try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().map {
            SourceFile(path: $0, text: try String(contentsOf: folder.appendingPathComponent($0), encoding: .utf8))
        }
    }
}
