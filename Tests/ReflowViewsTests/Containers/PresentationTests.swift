import ReflowViews
import Testing

struct PresentationTests {
    @Test func aSheetStandsAtItsSmallestDetentUntilBack() throws {
        var fixture: Fixture = try Fixture(
            """
            struct Demo: View {
                @State var isShown = false
                var body: some View {
                    Button("Open") { isShown = true }
                        .sheet(isPresented: $isShown) { Color.red.id("sheet").presentationDetents([.large, .height(80)]) }
                }
            }
            """)
        try fixture.tap("Open")
        #expect(try fixture.frame("sheet") == [6, 120, 288, 80])
        #expect(!fixture.snapshot.views.contains { $0.isTappable })
        try fixture.change { _ = try $0.back() }
        #expect(try fixture.value(of: "isShown") == "false")
    }
}
