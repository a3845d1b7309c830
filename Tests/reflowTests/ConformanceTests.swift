import Foundation
import Testing

@testable import TestSupport

/// Compares reflow's frames with frames recorded from Apple's SwiftUI, which are kept beside the repository.
@Suite(.enabled(if: RecordedCase.isAvailable, "the recordings in ../shared/conformance are absent"))
struct ConformanceTests {
    /// The fidelity page gives the same causes.
    private static let misses: [String: Comment] = [
        "shot-last-word-alone": "the figure is the width of the ink, without the line's trailing space",
        "run-arabic-widths": "Arabic letters have an estimated width",
    ]

    @Test(arguments: try RecordedCase.all())
    func framesEqualTheRecording(of recorded: RecordedCase) throws {
        guard let cause = Self.misses[recorded.id] else { return try compare(with: recorded) }
        withKnownIssue(cause) { try compare(with: recorded) }
    }

    private func compare(with recorded: RecordedCase) throws {
        let outcome: Workspace.Outcome = try Workspace(["Case.swift": recorded.swiftui])
            .reflow("Case.swift", "--json", "-c", recorded.script)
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
