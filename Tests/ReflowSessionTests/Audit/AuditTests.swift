import Testing

@testable import ReflowSession
@testable import TestSupport

struct AuditTests {
    private static let narrow: String = "audit --device \"iPhone 17 Pro Max\" --type large"

    private func findings(in body: String, members: String = "") throws -> [Finding] {
        var session = try Session(source: Fixtures.view(body, members: members))
        return try #require(try session.play(Self.narrow).audit).findings
    }

    @Test(arguments: [
        "ScrollView { Color.red.frame(height: 5000) }",
        "ScrollView(.horizontal) { HStack { Color.red.frame(width: 5000, height: 40) } }",
        "ZStack { Text(\"One\"); Text(\"Two\") }.overlay { Text(\"A\") }",
        "Color.red.ignoresSafeArea()",
        "VStack { Color.red.ignoresSafeArea(); Text(\"Below\") }",
        "Color.red.frame(width: 300, height: 300).frame(width: 50, height: 50).clipped()",
        "HStack(spacing: -10) { Circle().frame(width: 40); Circle().frame(width: 40) }",
        "List { Button(\"Row\") {}; Toggle(\"On\", isOn: .constant(true)); NavigationLink(\"Next\") { Text(\"A\") } }",
        "NavigationStack { Text(\"A\").navigationTitle(\"B\").toolbar { Button(\"Add\") {} } }",
        "TabView { Text(\"A\").tabItem { Label(\"One\", systemImage: \"star\") } }",
        "Color.red.frame(width: 2000, height: 9)  // reflow:ignore",
        "// reflow: ignore overflow\nVStack {\nColor.red.frame(width: 2000, height: 9)\n}",
    ])
    func isQuietOnGoodLayouts(body: String) throws {
        #expect(try findings(in: body).map(\.message) == [])
    }

    @Test(arguments: [
        ("Text(\"A name that is far too long\").lineLimit(1).frame(width: 80)", Finding.Kind.truncation),
        ("HStack { Color.red.frame(width: 300); Color.blue.frame(width: 300) }", .overflow),
        ("Color.red.frame(width: 100, height: 9).frame(width: 50)", .overflow),
        ("ScrollView { Color.red.frame(width: 600, height: 9) }", .overflow),
        ("Color.red.frame(width: 2000, height: 9)  // reflow:ignore overlap", .overflow),
        ("HStack(spacing: -20) { Text(\"First\"); Text(\"Second\") }", .overlap),
        ("Button(\"Go\") {}.font(.caption2)", .tapTarget),
    ])
    func findsEachFaultOnce(body: String, kind: Finding.Kind) throws {
        #expect(try findings(in: body).map(\.kind) == [kind])
    }

    @Test func findsALayoutLoop() throws {
        let body: String =
            "Color.red.frame(width: isWide ? 200 : 100).onGeometryChange(for: CGFloat.self) { $0.size.width } action: { isWide = $0 < 150 }"
        #expect(try findings(in: body, members: "@State var isWide = false").map(\.kind) == [.layoutLoop])
    }

    @Test func aFindingsCommandsReproduceIt() throws {
        var session = try Session(source: Fixtures.branchingRow)
        let finding: Finding = try #require(try session.play(Self.narrow).audit?.findings.first)
        #expect(finding.kind == .stateReset)
        #expect(try session.play(finding.reproduce).events.contains { $0.titles.json == "stateReset" })
    }

    @Test func rowsFromOneLineAreOneFindingAndTheWorstComesFirst() throws {
        let found: [Finding] = try findings(
            in: """
                VStack {
                    Text("Slightly too long").lineLimit(1).frame(width: 110)
                    ForEach(0..<3) { Text("Row \\($0) is very much too long for this").lineLimit(1).frame(width: 70) }
                }
                """)
        #expect(found.map(\.location.line) == [6, 5])
        #expect(found.first?.message.contains("2 more like it") == true)
    }

    @Test func aTrapInSomeEnvironmentsFailsTheAuditAndCanBeReproduced() throws {
        let members: String = "@Environment(\\.verticalSizeClass) var sizeClass"
        var session = try Session(
            source: Fixtures.view("Text([\"a\"][sizeClass == .compact ? 1 : 0])", members: members))
        let report: Report = try session.play(Self.narrow)
        #expect(report.status == .failed)
        let commands: [String] = CommandText.split(try #require(report.audit?.crashes.first).reproduce)
        #expect(commands.map { session.run($0).failure?.kind } == [nil, .source])
    }

    @Test func aPlaceholderMakesItInconclusive() throws {
        var session = try Session(source: Fixtures.view("MissingView()"))
        let report: Report = try session.play(Self.narrow)
        #expect(report.audit?.verdict == .inconclusive)
        #expect(!report.text.contains("clean"))
    }

    @Test func aBaselineOutlivesEditsAndAReloadTellsWhatWasFixed() throws {
        let folder = try Scratch()
        let wide: String = "Text(\"Wide\").frame(width: 2000)"
        try folder.write(Fixtures.view("VStack {\n\(wide)\n}"), to: "Demo.swift")
        var session = Session()
        session.configuration.baseFolder = folder.path
        try folder.write(try session.play("load Demo.swift; \(Self.narrow)").json, to: "known.json")
        try folder.write(Fixtures.view("VStack {\nButton(\"Go\") {}.font(.caption2)\n\(wide)\n}"), to: "Demo.swift")
        let audit: Audit? = try session.play("reload; \(Self.narrow) --baseline known.json").audit
        #expect(audit?.findings.map(\.kind) == [.tapTarget])
        #expect(audit?.knownCount == 1)
        try folder.write(Fixtures.view("VStack {\n\(wide)\n}"), to: "Demo.swift")
        #expect(try session.play("reload").text.contains("fixed tapTarget of Go"))
    }

    @Test func aReloadCountsATrapAmongTheFindingsThatAreLeft() throws {
        let members: String = "@Environment(\\.verticalSizeClass) var sizeClass"
        let trap: String = "Text([\"a\"][sizeClass == .compact ? 1 : 0])"
        let folder = try Scratch([
            "Demo.swift": Fixtures.view("Button(\"Go\") {}.font(.caption2)\n" + trap, members: members)
        ])
        var session = Session()
        try session.play("load \(CommandText.quoted(folder["Demo.swift"])); \(Self.narrow)")
        try folder.write(Fixtures.view(trap, members: members), to: "Demo.swift")
        #expect(try session.play("reload").text.hasSuffix("The audit has 1 finding left."))
    }
}
