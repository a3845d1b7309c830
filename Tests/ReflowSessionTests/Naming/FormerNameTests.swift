import Testing

@testable import ReflowSession
@testable import TestSupport

struct FormerNameTests {
    @Test func aNameOutlivesTheTextThatItWasMadeFrom() throws {
        var session = try Session(
            source: """
                struct Trail: View {
                    let name: String
                    var body: some View { ViewThatFits { Text(name); Text(name.prefix(1)) }.frame(maxWidth: .infinity) }
                }
                struct Trails: View { var body: some View { HStack(spacing: 0) { Trail(name: "Ridge"); Trail(name: "Lake") } } }
                """)
        try session.play("width 60")
        #expect(session.shown?.view(calledExactly: "Trail(Ridge)") == nil)
        try session.play("expect width Trail(Ridge) 30; type xs; expect x trail(lake) 30")
    }

    @Test func aButtonCanBeTappedByItsFirstLabelWhichIsNoLongerVisible() throws {
        var session = try Session(source: "@State var count = 0\nButton(\"Count \\(count)\") { count += 1 }")
        try session.play("tap Count 0; tap Count 0; tap Count 0; expect text Count 3; expect hidden Count 0")
    }
}
