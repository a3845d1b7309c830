import ReflowViews
import Testing

/// A search through a long array is made once, unless it could come out differently.
struct ScanTests {
    private func fixture(showing text: String) throws -> Fixture {
        try Fixture(
            """
            final class Icon { let number: Int; var isMarked = false; init(_ number: Int) { self.number = number } }
            let icons = (0..<3000).map { Icon($0) }
            var looks = 0
            struct Demo: View {
                @State var turn = 0
                @State var wanted = 2900
                var body: some View {
                    let number = wanted
                    Text("\\(turn)")
                    Text(String(\(text)))
                    Button("Mark") { icons[2000].isMarked = true }
                }
            }
            """)
    }

    @Test func theSameSearchCostsNothingMore() throws {
        var fixture = try fixture(showing: "icons.first { $0.number == number }!.number")
        try fixture.set("turn", "1")
        let repeated = fixture.stage.lastStepCount
        #expect(fixture.texts == ["1", "2900", "Mark"])
        try fixture.set("wanted", "2950")
        #expect(fixture.texts == ["1", "2950", "Mark"])
        #expect(repeated * 5 < fixture.stage.lastStepCount)
    }

    @Test func itIsMadeAgainWhenWhatItReadChanges() throws {
        var fixture = try fixture(showing: "icons.first { $0.isMarked }?.number ?? -1")
        try fixture.set("turn", "1")
        #expect(fixture.texts[1] == "-1")
        try fixture.tap("Mark")
        #expect(fixture.texts[1] == "2000")
    }

    @Test(arguments: [
        "icons.filter { _ in Bool.random() }.count", "icons.map { _ in looks += 1; return looks }.last!",
    ])
    func oneWithEffectsIsMadeEachTime(text: String) throws {
        var fixture = try fixture(showing: text)
        let first = fixture.texts[1]
        try fixture.set("turn", "1")
        #expect(fixture.texts[1] != first)
    }
}
