import Foundation
import Testing

@testable import ReflowSession
@testable import TestSupport

struct AuditDocumentTests {
    private static let source = """
        #Preview("Guess") { Missing() }
        #Preview("Dot") { Button {} label: { Color.red.frame(width: 9, height: 9) } }
        #Preview("Cut") { Text("<script>alert(1)</script>").lineLimit(1).frame(width: 90) }
        #Preview("Trap") { Text(["a"][1]) }
        """

    private func document(_ format: String) throws -> String {
        let folder = try Scratch(["repo/.git/HEAD": "", "repo/My App/A.swift": Self.source])
        let session = try Session(loading: folder["repo/My App"])
        let reports = session.audit(["--device", "se", "--type", "l", "--format", format])
        #expect(reports.map(\.status) == [.error])
        return reports[0].text
    }

    @Test func annotationsHavePathsInTheRepositoryAndErrorsFirst() throws {
        let starts = try document("github").split(separator: "\n").map {
            $0.prefix { $0 != "," && $0 != "%" }.prefix(30)
        }
        let file = "file=My App/A.swift"
        #expect(
            starts == ["::error \(file)", "::error \(file)", "::warning \(file)", "::notice title=reflow inconclu"])
    }

    @Test func sarifIsOneLog() throws {
        let text = try document("sarif")
        let log = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any]
        let results = (log?["runs"] as? [[String: Any]])?.first?["results"] as? [[String: Any]]
        #expect(results?.map { $0["ruleId"] as? String } == ["failure", "truncation", "tapTarget"])
        #expect(text.contains("\"uri\": \"My%20App/A.swift\""))
    }

    @Test func thePageHasAPictureOfEachErrorAndKeepsTextAsText() throws {
        let page = try document("html")
        #expect(page.components(separatedBy: "<img ").count == 3)
        #expect(!page.contains("<script") && page.contains("&lt;script"))
    }
}
