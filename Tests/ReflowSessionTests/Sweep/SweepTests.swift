import Testing

@testable import ReflowSession
@testable import TestSupport

struct SweepTests {
    private func bands(_ condition: String) -> String {
        Fixtures.view(
            """
            GeometryReader { proxy in
                let w = proxy.size.width
                let layout = \(condition) ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                layout { Color.red; Color.blue }
            }
            """)
    }

    @Test func sweepFindsTheThresholdAndLeavesTheSessionAlone() throws {
        var session = try Session(source: Fixtures.switchingRow())
        let earlier: Session = session
        let sweep: Sweep? = try session.play("sweep width 150 450").sweep
        #expect(sweep?.breakpoints.map(\.at) == [300])
        #expect(sweep?.hasHysteresis == false)
        #expect(session.state.isEquivalent(to: earlier.state))
    }

    @Test func sweepFindsABandOnePixelWide() throws {
        var session = try Session(source: bands("w > 250.2 && w < 250.5"))
        #expect(try session.play("sweep width 240 260").sweep?.breakpoints.map { ($0.at * 3).rounded() } == [751, 752])
    }

    @Test func sweepTellsGrowingFromShrinking() throws {
        let body: String = """
            let layout = isRow ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
            layout { Color.red; Color.blue }.onGeometryChange(for: CGFloat.self) { $0.size.width } action: { width in
                if width >= 330 { isRow = true } else if width < 310 { isRow = false }
            }
            """
        var session = try Session(source: Fixtures.view(body, members: "@State var isRow = false"))
        let breakpoints: [Breakpoint] = try session.play("sweep width 120 400").sweep?.breakpoints ?? []
        #expect(breakpoints.map { "\($0.at) \($0.direction)" } == ["310.0 shrinking", "330.0 growing"])
    }

    @Test func sweepListsEachColumnCount() throws {
        var session = try Session(source: Fixtures.adaptiveGrid)
        #expect(try session.play("sweep width 200 330").sweep?.breakpoints.map(\.at) == [210, 320])
    }

    @Test func mapGivesEachArrangementALetter() throws {
        var session = try Session(source: Fixtures.switchingRow())
        let text: String = try session.play("map 280 340").text
        #expect(text.contains("ax5    " + String(repeating: "A", count: 20) + String(repeating: "B", count: 41)))
        #expect(text.contains("A  Row: column\nB  Row: row"))
    }
}
