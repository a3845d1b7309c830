import Foundation
import Testing

@testable import TestSupport

/// One line of `cases.jsonl`.
struct RecordedCase: Decodable, CustomTestStringConvertible {
    let id: String
    let swiftui: String
    let platform: String
    let width: Double
    let height: Double
    let scale: Int
    let type: String
    let expect: [String: [String: Double]]
    let tolerance: Double

    private static let path: String = Workspace.repository + "/../shared/conformance/cases.jsonl"

    static var isAvailable: Bool { FileManager.default.fileExists(atPath: path) }

    static func all() throws -> [RecordedCase] {
        try (FileManager.default.contents(atPath: path) ?? Data()).split(separator: UInt8(ascii: "\n"))
            .map { try JSONDecoder().decode(RecordedCase.self, from: $0) }
    }

    var commands: String {
        "platform \(platform); device none; width \(width); height \(height); scale \(scale); type \(type); frames"
    }

    var testDescription: String { id }
}
