import Foundation
import Testing

@testable import TestSupport

/// Compares reflow's frames with frames recorded from Apple's SwiftUI, which are kept beside the repository.
@Suite(.enabled(if: RecordedCase.isAvailable, "the recordings in ../shared/conformance are absent"))
struct ConformanceTests {
    @Test(arguments: try RecordedCase.all())
    func framesEqualTheRecording(of recorded: RecordedCase) throws {
        let outcome: Workspace.Outcome = try Workspace(["Case.swift": recorded.swiftui])
            .reflow("Case.swift", "--json", "-c", recorded.commands)
        try #require(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
        let entries: [[String: Any]] = try #require(try outcome.objects.last?["frames"] as? [[String: Any]])
        for (id, fields) in recorded.expect {
            let frame: [String: Double] = try #require(
                entries.first { $0["id"] as? String == id }?["frame"] as? [String: Double], "no view has the id \(id)")
            for (field, expected) in fields {
                let actual: Double = try #require(frame[field])
                #expect(abs(actual - expected) <= recorded.tolerance, "\(id).\(field) is \(actual), not \(expected)")
            }
        }
    }
}
