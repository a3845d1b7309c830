import Testing

@testable import ReflowSession
@testable import TestSupport

@Suite struct WaitTests {
    private static let loader = """
        struct People: View {
            @State var names: [String] = []
            var body: some View {
                VStack { if names.isEmpty { Text("Loading") }; ForEach(names, id: \\.self) { Text($0).lineLimit(1) } }
                    .task {
                        try? await Task.sleep(for: .milliseconds(300))
                        names = ["Ada", "Maximiliane Bernadette von und zu Hohenzollern-Sigmaringen"]
                    }
            }
        }
        """
    private static let ticker = """
        struct Ticker: View {
            @State var count = 0
            let timer = Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()
            var body: some View { Text("\\(count)").onReceive(timer) { _ in count += 1; print(count) } }
        }
        """

    @Test func openingSaysWhatIsWaiting() {
        var session = Session()
        let report = session.paste(Self.loader)
        #expect(report.text.contains("The .task at <paste 1>:5 goes on in 0.3 s. `wait 0.3` moves the clock that far."))
        #expect(report.json.contains(#""for": "clock""#) && report.warnings.isEmpty)
    }

    @Test func waitMovesTheClockAndUndoTakesItBack() throws {
        var session = try Session(source: Self.loader)
        #expect(try session.play("wait 0.2").text.contains("Nothing moved: nothing fell due."))
        #expect(try session.play("wait 100ms").text.contains("The clock is at 0.3 s, and nothing is waiting."))
        #expect(session.texts.first == "Ada")
        try session.play("undo")
        #expect(session.texts == ["Loading"])
        try session.play("wait 1")
        #expect(session.texts.first == "Ada" && session.script(relativeTo: "").suffix(2) == ["wait 0.2", "wait 1"])
    }

    @Test func oneLongWaitEqualsManyShortOnes() throws {
        var (once, often) = (try Session(source: Self.ticker), try Session(source: Self.ticker))
        #expect(try once.play("wait 1").json.contains(#""output": ["1", "2", "3""#))
        for _ in 0..<10 { try often.play("wait 0.1; rotate") }
        #expect(once.texts == ["10"] && often.texts == ["10"])
    }

    @Test(arguments: ["wait -1", "wait soon", "wait 1e99", "wait nan"])
    func aBadTimeChangesNothing(command: String) throws {
        var session = try Session(source: Self.ticker)
        #expect(session.run(command).failure != nil && session.state.stage.time == 0)
    }

    @Test func aTrapWhileWaitingLeavesTheClockAlone() throws {
        var session = try Session(source: Self.ticker.replacing("print(count)", with: "precondition(count < 3)"))
        #expect(session.run("wait 1").failure?.location?.line == 4)
        #expect(session.texts == ["0"] && session.state.stage.time == 0)
    }

    @Test func theNetworkIsNamedWithTheStateToSet() throws {
        var session = Session()
        let source = Self.loader.replacing(
            "try? await Task.sleep(for: .milliseconds(300))",
            with: "_ = try? await URLSession.shared.data(from: URL(string: \"https://example.com\")!)")
        #expect(
            session.paste(source).text.contains(
                "the network, which never answers here. Fill in for it with `set names …`."))
        #expect(try session.play("wait 60; doctor").text.contains("waits for the network"))
        #expect(session.texts == ["Loading"])
    }

    @Test func theAuditLooksAgainOnceTheContentHasCome() throws {
        var session = try Session(source: Self.loader)
        let finding = try #require(session.play("audit --device iphone17 --type large").audit?.findings.first)
        #expect(finding.kind == .truncation && session.texts == ["Loading"])
        try session.play(finding.reproduce)
        #expect(session.texts.first == "Ada")
    }

    @Test func theDateAndATimelineFollowTheClock() throws {
        var session = try Session(
            source: """
                struct Face: View {
                    @State var start = Date()
                    var body: some View {
                        TimelineView(.periodic(from: .now, by: 2)) { Text("\\(Int($0.date.timeIntervalSince(start)))") }
                    }
                }
                """)
        try session.play("wait 5")
        #expect(session.texts == ["4"])
        #expect(try session.play("print Date().timeIntervalSince(start)").text.contains("5.0"))
    }

    @Test func anObjectThatIsThrownAwayStartsNoTimer() throws {
        var session = try Session(
            source: """
                var ticks = 0
                final class Model: ObservableObject {
                    init() { Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in ticks += 1 } }
                }
                struct Row: View { let n: Int; @StateObject var model = Model(); var body: some View { Text("\\(n)") } }
                struct ContentView: View { @State var n = 0; var body: some View { Row(n: n) } }
                """)
        try session.play("set ContentView.n 1; set ContentView.n 2; wait 1")
        #expect(try session.play("print ticks").json.contains(#""value": "1""#))
    }

    @Test func aReloadStartsTheEditedTask() throws {
        let scratch = try Scratch(["People.swift": Self.loader])
        var session = Session()
        try session.play("load \(scratch.path)/People.swift; wait 0.1")
        try scratch.write(Self.loader.replacing("Ada", with: "Bo"), to: "People.swift")
        try session.play("reload; wait 0.3")
        #expect(session.texts.first == "Bo" && session.state.stage.time == 0.4)
    }
}

extension Session {
    fileprivate var texts: [String] { shown?.texts ?? [] }
}
