import Testing

@testable import ReflowSession
@testable import TestSupport

struct ProjectAuditTests {
    private static let narrow: [String] = ["--device", "se", "--type", "l"]

    /// Both previews have the same small button, under different owners, and trap at the same place.
    private static let sharing: String = """
        func button() -> some View { Button("Go") {} }
        struct Trap: View {
            @Environment(\\.verticalSizeClass) var sizeClass
            var body: some View { Text(["a"][sizeClass == .compact ? 1 : 0]) }
        }
        struct First: View { var body: some View { VStack { button(); Trap() } } }
        struct Second: View { var body: some View { HStack { button(); Trap() } } }
        #Preview("A") { First() }
        #Preview("B") { Second() }
        """

    @Test func auditsEachPreviewWithCommandsThatSelectIt() throws {
        let session: Session = try Session(
            source: "#Preview(\"Good\") { Color.red }\n#Preview(\"Bad\") { Button(\"Go\") {} }")
        let reports: [Report] = session.audit(options: Self.narrow + ["--format", "github"], everyPreview: true)
        #expect(reports.map(\.status) == [.failed, .fine])
        #expect(reports.first?.text.hasPrefix("::warning file=<paste 1>,line=2,title=reflow tapTarget::Go is") == true)
        var replay: Session = session
        try replay.play((reports.first?.audit?.findings.first?.reproduce ?? "") + "; expect visible Go")
    }

    @Test(arguments: ["text", "github"])
    func whatPreviewsShareIsToldOnce(format: String) throws {
        let session: Session = try Session(source: Self.sharing)
        let reports: [Report] = session.audit(options: Self.narrow + ["--format", format], everyPreview: true)
        #expect(reports.map { $0.text.contains("tapTarget") } == [true, false])
        #expect(reports.map { $0.text.contains("out of range") } == [true, false])
    }

    @Test func whatPreviewsShareIsCountedOnce() throws {
        let reports: [Report] = try Session(source: Self.sharing).audit(options: Self.narrow, everyPreview: true)
        #expect(reports.last?.text.contains("nothing new in 2 environments (2 told above)") == true)
        #expect(reports.last?.text.hasSuffix("2 findings in 1 of 2 previews.") == true)
    }

    @Test func theJSONOfEachPreviewHasAllItsFindings() throws {
        let reports: [Report] = try Session(source: Self.sharing).audit(options: Self.narrow, everyPreview: true)
        #expect(reports.map { $0.json.contains("tapTarget") && $0.json.contains("out of range") } == [true, true])
    }

    @Test func twoFaultsOnOneLineAreBothTold() throws {
        let source: String = """
            struct Pick: View {
                let isFirst: Bool
                var body: some View { if isFirst { Button("Yes") {} } else { Button("No") {} } }
            }
            #Preview("A") { Pick(isFirst: true) }
            #Preview("B") { Pick(isFirst: false) }
            """
        let reports: [Report] = try Session(source: source).audit(options: Self.narrow, everyPreview: true)
        #expect(reports.map { $0.text.contains("tapTarget") } == [true, true])
    }
}
