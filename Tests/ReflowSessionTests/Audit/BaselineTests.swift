import Testing

@testable import ReflowSession
@testable import TestSupport

struct BaselineTests {
    private static let narrow = ["--device", "se", "--type", "l"]

    private func audit(_ source: String, in folder: Scratch, baseline: String? = nil) throws -> [Report] {
        try folder.write(source, to: "A.swift")
        try folder.write(baseline ?? "", to: "known.json")
        let session = try Session(loading: folder["A.swift"])
        return session.audit(Self.narrow + ["--baseline", folder["known.json"]])
    }

    private func status(of edited: String, against source: String) throws -> Report.Status? {
        let folder = try Scratch()
        let baseline = try audit(source, in: folder).map(\.json).joined(separator: "\n")
        return try audit(edited, in: folder, baseline: baseline).map(\.status).max()
    }

    @Test(arguments: [(700, Report.Status.fine), (720, .fine), (1400, .failed)])
    func aKnownFindingThatGetsClearlyWorseIsNew(width: Int, wanted: Report.Status) throws {
        func source(_ width: Int) -> String { "let width = \(width).0\n#Preview { Color.red.frame(width: width) }" }
        #expect(try status(of: source(width), against: source(700)) == wanted)
    }

    @Test func aNoteThatBecomesAnErrorIsNew() throws {
        func source(_ side: Int) -> String {
            "let side = \(side).0\n#Preview { Button {} label: { Color.red.frame(width: side, height: side) } }"
        }
        #expect(try status(of: source(12), against: source(40)) == .failed)
    }

    @Test func holdsPreviewsThatCannotBeLaidOutAndCrashes() throws {
        let source = """
            struct Trap: View {
                @Environment(\\.verticalSizeClass) var height
                var body: some View { Text(["a"][height == .compact ? 1 : 0]) }
            }
            #Preview("A") { Trap() }
            #Preview("B") { Text(["a"][1]) }

            """
        #expect(try status(of: source, against: source) == .fine)
        #expect(try status(of: source + "#Preview(\"C\") { Text([\"b\"][2]) }", against: source) == .error)
    }

    @Test func whatTheFirstReleaseCouldNotFindIsANote() throws {
        let baseline = """
            [{"view": "A.Preview", "ok": true, "verdict": "clean", "environments": 2, "findings": [], "doubts": []}]
            """
        let unseen = "Text(\"Withdraw\").frame(width: 40); \(Audited.dot).padding(20)"
        let old = try audit("#Preview { VStack { \(unseen) } }", in: Scratch(), baseline: baseline)
        #expect(old.first?.audit?.findings.map(\.excuse) == [.baseline, .baseline])
        let screen = "#Preview { Color.red.frame(width: UIScreen.main.bounds.width + 99) }"
        #expect(try audit(screen, in: Scratch(), baseline: baseline).map(\.status) == [.fine])
        let new = try audit("#Preview { Color.red.frame(width: 900) }", in: Scratch(), baseline: baseline)
        #expect(new.map(\.status) == [.failed])
    }
}
