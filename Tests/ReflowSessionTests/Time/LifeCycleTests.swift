import Testing

@testable import ReflowSession
@testable import TestSupport

/// The orders are those recorded on iOS 27.1 by MarcoDotIO/Ycode.
@Suite struct LifeCycleTests {
    private func session(showing body: String) throws -> Session {
        try Session(
            source: """
                struct Probe: View {
                    let name: String
                    var id = 0
                    var body: some View {
                        Text(name)
                            .task(id: id) {
                                print("task", name, id)
                                try? await Task.sleep(for: .seconds(100))
                                print("cancelled", name, id)
                            }
                            .onAppear { print("appear", name) }
                            .onDisappear { print("disappear", name) }
                    }
                }
                struct ContentView: View {
                    @State var isOn = false
                    var body: some View { \(body) }
                }
                """)
    }

    private func events(_ command: String, in session: inout Session) throws -> String {
        try session.play(command)
        return session.shown?.snapshot.output.joined(separator: ", ") ?? ""
    }

    @Test func theOutermostStackArrivesBeforeItsChildren() throws {
        let session = try session(
            showing: "VStack { Probe(name: \"a\"); Probe(name: \"b\") }.task { print(\"stack\") }")
        #expect(session.shown?.snapshot.output == ["stack", "appear b", "task b 0", "appear a", "task a 0"])
    }

    @Test func theNewBranchArrivesBeforeTheOldLeaves() throws {
        var session = try session(showing: "if isOn { Probe(name: \"b\") } else { Probe(name: \"a\") }")
        #expect(try events("set isOn true", in: &session) == "appear b, task b 0, disappear a, cancelled a 0")
    }

    @Test func aNewIdStartsItsTaskBeforeTheOldSeesItsCancellation() throws {
        var session = try session(showing: "Probe(name: \"a\", id: isOn ? 1 : 0)")
        #expect(try events("set isOn true", in: &session) == "task a 1, cancelled a 0")
        #expect(try events("width 200", in: &session) == "")
    }

    @Test func aCoveredPageLeavesAndArrivesAgain() throws {
        var session = try session(
            showing:
                "NavigationStack { Probe(name: \"a\").navigationDestination(isPresented: $isOn) { Probe(name: \"b\") } }"
        )
        #expect(try events("set isOn true", in: &session) == "appear b, task b 0, disappear a, cancelled a 0")
        #expect(try events("back", in: &session) == "appear a, task a 0, disappear b, cancelled b 0")
    }

    @Test func aSheetIsDismissedBeforeItDisappearsAndHidesNothing() throws {
        var session = try session(
            showing:
                "Probe(name: \"a\").sheet(isPresented: $isOn, onDismiss: { print(\"dismiss\") }) { Probe(name: \"b\") }"
        )
        #expect(try events("set isOn true", in: &session) == "appear b, task b 0")
        #expect(try events("set isOn false", in: &session) == "dismiss, disappear b, cancelled b 0")
    }
}
