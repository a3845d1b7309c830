import Testing

@testable import TestSupport

struct ManualTests {
    @Test(.enabled(if: Workspace.hasProgram("python3"), "python3 is not installed"))
    func everyTranscriptAndGeneratedPageIsWhatReflowWrites() throws {
        let outcome: Workspace.Outcome = try Workspace().bash("python3 \"$1/Scripts/manual.py\" check --binary \"$0\"")
        #expect(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
    }
}
