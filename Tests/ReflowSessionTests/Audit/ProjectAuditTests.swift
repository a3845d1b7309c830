import Testing

@testable import ReflowSession
@testable import TestSupport

struct ProjectAuditTests {
    private static let narrow: [String] = ["--device", "se", "--type", "l"]

    /// Both previews have the same small button, under different owners, and trap at the same place.
    private static let sharing: String = """
        func button() -> some View { Button("Go") {}.font(.caption2) }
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
        let session = try Session(
            source: "#Preview(\"Good\") { Color.red }\n#Preview(\"Bad\") { Button(\"Go\") {}.font(.caption2) }")
        let reports: [Report] = session.audit(Self.narrow)
        #expect(reports.map(\.status) == [.fine, .failed])
        var replay: Session = session
        try replay.play((reports.last?.audit?.findings.first?.reproduce ?? "") + "; expect visible Go")
    }

    @Test func whatPreviewsShareIsToldOnce() throws {
        let session = try Session(source: Self.sharing)
        let reports: [Report] = session.audit(Self.narrow)
        #expect(reports.map { $0.text.contains("tapTarget") } == [true, false])
        #expect(reports.map { $0.text.contains("out of range") } == [true, false])
    }

    @Test func whatPreviewsShareIsCountedOnce() throws {
        let reports: [Report] = try Session(source: Self.sharing).audit(Self.narrow)
        #expect(reports.last?.text.contains("nothing new in 2 environments (2 told above)") == true)
        #expect(reports.last?.text.hasSuffix("2 findings in 1 of 2 previews.") == true)
    }

    @Test func theJSONOfEachPreviewHasAllItsFindings() throws {
        let reports: [Report] = try Session(source: Self.sharing).audit(Self.narrow)
        #expect(reports.map { $0.json.contains("tapTarget") && $0.json.contains("out of range") } == [true, true])
    }

    @Test func twoFaultsOnOneLineAreBothTold() throws {
        let source: String = """
            struct Pick: View {
                let isFirst: Bool
                var body: some View { if isFirst { Button("Yes") {}.font(.caption2) } else { Button("No") {}.font(.caption2) } }
            }
            #Preview("A") { Pick(isFirst: true) }
            #Preview("B") { Pick(isFirst: false) }
            """
        let reports: [Report] = try Session(source: source).audit(Self.narrow)
        #expect(reports.map { $0.text.contains("tapTarget") } == [true, true])
    }

    @Test(arguments: [
        (["--kind", "overflow"], [0, 1]), (["--kind", "tapTarget,overlap"], [1, 0]), (["--exclude", "*.Wide"], [1]),
    ])
    func narrowsByKindAndByName(options: [String], counts: [Int]) throws {
        let source = "#Preview(\"Dot\") { \(Audited.dot) }\n#Preview(\"Wide\") { Color.red.frame(width: 900) }"
        #expect(try Session(source: source).audit(Self.narrow + options).map { $0.audit?.faultCount } == counts)
    }

    @Test func excludesFolders() throws {
        let wide = "#Preview { Color.red.frame(width: 900) }"
        let folder = try Scratch(["App/A.swift": wide, "Vendor/Kit/B.swift": wide])
        let session = try Session(loading: folder.path)
        #expect(session.audit(Self.narrow + ["--exclude", "Vendor/"]).map(\.audit?.view) == ["A.Preview"])
    }
}
