import ReflowInterpreter
import ReflowViews
import Testing

struct StateTests {
    static let counter: String = """
        struct Counter: View {
            @State private var count = 0
            var body: some View { Text("n=\\(count)").onTapGesture { count += 1 } }
        }

        """

    @Test(arguments: [
        ("let layout = wide ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())\nlayout { Counter() }", "n=1"),
        ("if wide { HStack { Counter() } } else { VStack { Counter() } }", "n=0"),
        ("Counter().id(wide)", "n=0"),
        ("Counter().padding(wide ? 4 : 8)", "n=1"),
        ("VStack { if wide { Divider() }\nCounter() }", "n=1"),
        ("ForEach(wide ? [1, 2] : [2, 1], id: \\.self) { if $0 == 1 { Counter() } }", "n=1"),
    ])
    func stateFollowsIdentity(body: String, expected: String) throws {
        var fixture = try Fixture(
            Self.counter + "struct ContentView: View {\n@State var wide = true\nvar body: some View {\n\(body)\n}\n}")
        try fixture.tap("n=0")
        try fixture.set("wide", "false")
        #expect(fixture.texts == [expected])
    }

    @Test func aCopyOfAStageKeepsItsOwnState() throws {
        var fixture = try Fixture(Self.counter)
        var copy: Fixture = fixture
        try fixture.tap("n=0")
        try copy.resize(width: 100)
        #expect(fixture.texts == ["n=1"])
        #expect(copy.texts == ["n=0"])
    }

    @Test func aResizeThatNoBodyReadsSharesTheOutline() throws {
        var fixture = try Fixture(Self.counter)
        let before: Outline = fixture.snapshot.outline
        try fixture.resize(width: 100)
        #expect(fixture.snapshot.outline === before)
    }

    @Test func bindingsWriteThroughPropertiesAndElements() throws {
        var fixture = try Fixture(
            """
            struct Item: Identifiable { let id: Int; var done = false }
            struct Row: View {
                @Binding var done: Bool
                let name: String
                var body: some View { Text("\\(name) \\(done.description)").onTapGesture { done.toggle() } }
            }
            #Preview {
                @Previewable @State var items = [Item(id: 1), Item(id: 2)]
                ForEach($items) { $item in Row(done: $item.done, name: "item\\(item.id)") }
            }
            """)
        try fixture.tap("item2 false")
        #expect(fixture.texts == ["item1 false", "item2 true"])
    }

    @Test(arguments: [
        (
            "@Observable final class Model { var name = \"a\" }", "@State", "environment",
            "@Environment(Model.self) var model"
        ),
        (
            "final class Model: ObservableObject { @Published var name = \"a\" }", "@StateObject", "environmentObject",
            "@EnvironmentObject var model: Model"
        ),
    ])
    func objectsReachViewsThroughTheEnvironment(model: String, owner: String, modifier: String, reader: String) throws {
        var fixture = try Fixture(
            """
            \(model)
            struct Leaf: View {
                \(reader)
                var body: some View { Text(model.name).onTapGesture { model.name += "b" } }
            }
            struct ContentView: View {
                \(owner) var model = Model()
                var body: some View { Leaf().\(modifier)(model) }
            }
            """)
        try fixture.tap("a")
        #expect(fixture.texts == ["ab"])
        try fixture.set("model.name", "\"z\"")
        #expect(fixture.texts == ["z"])
        #expect(fixture.warnings.isEmpty)
    }

    @Test func appStorageIsSharedByKey() throws {
        var fixture = try Fixture(
            view: "Stored(); Stored()",
            declaring: """
                struct Stored: View {
                    @AppStorage("n") var n = 1
                    var body: some View { Text("n\\(n)").onTapGesture { n += 1 } }
                }
                """)
        try fixture.tap("n1")
        #expect(fixture.texts == ["n2", "n2"])
    }

    @Test func aPinHoldsUntilItIsUnset() throws {
        var fixture = try Fixture(
            view: "Tile(side: 20)",
            declaring:
                "struct Tile: View { let side: CGFloat\nvar body: some View { Color.red.frame(width: side, height: 5).id(\"t\") } }"
        )
        try fixture.set("Tile.side", "7 / 2")
        try fixture.resize(width: 100)
        #expect(try fixture.size("t") == [3.5, 5])
        #expect(fixture.stage.variables.map(\.kind) == [.pinned])
        try fixture.change { try $0.unset("side") }
        #expect(try fixture.size("t") == [20, 5])
    }

    @Test(arguments: [
        ("count", "\"x\""), ("count", "1.5"), ("count", "nil"), ("count", "nope"), ("cuont", "1"), ("count.x", "1"),
    ])
    func setRefusesWhatThePropertyCannotHold(name: String, value: String) throws {
        var fixture = try Fixture(Self.counter)
        #expect(throws: StageError.self) { try fixture.set(name, value) }
        #expect(try fixture.value(of: "count") == "0")
    }

    @Test func aReloadKeepsChangedStateAndShowsEditedInitialValues() throws {
        func source(label: String) -> String {
            """
            enum Mode { case a, b }
            @Observable class Model { var taps = 0 }
            struct ContentView: View {
                @State var mode = Mode.a
                @State var model = Model()
                @State var label = "\(label)"
                var body: some View {
                    Text("\\(label) \\(mode == .b ? "b" : "a") \\(model.taps)").onTapGesture { mode = .b; model.taps += 1 }
                }
            }
            """
        }
        var fixture = try Fixture(source(label: "old"))
        try fixture.tap("old a 0")
        try fixture.change { $0.replaceProject(try Project(source: source(label: "new"), path: "Test.swift")) }
        #expect(fixture.texts == ["new b 1"])
    }
}
