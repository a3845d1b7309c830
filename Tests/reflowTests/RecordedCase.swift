import Foundation
import Testing

@testable import TestSupport

/// One line of a file of recordings.
struct RecordedCase: Decodable, CustomTestStringConvertible {
    let id: String
    let swiftui: String
    let platform: String
    let width: Double?
    let height: Double?
    let scale: Int?
    /// What sets the window up, in place of its size and scale.
    let commands: String?
    let type: String
    let expect: [String: [String: Double]]
    let tolerance: Double

    private static let folder: String = Workspace.repository + "/../shared/conformance/"

    static var isAvailable: Bool { FileManager.default.fileExists(atPath: folder) }

    static func all() throws -> [RecordedCase] {
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter {
            $0.hasSuffix(".jsonl")
        }
        return try names.sorted().flatMap { name in
            try Data(contentsOf: URL(fileURLWithPath: folder + name)).split(separator: UInt8(ascii: "\n"))
                .map { try JSONDecoder().decode(RecordedCase.self, from: $0) }
        }
    }

    var script: String {
        let window = commands ?? "device none; width \(width ?? 0); height \(height ?? 0); scale \(scale ?? 0)"
        return "platform \(platform); type \(type); \(window); frames"
    }

    var testDescription: String { id }
}
