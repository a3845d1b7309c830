import ReflowViews
import Testing

struct FeedbackTests {
    @Test func aGeometryReaderFillsInOnceItIsMeasured() throws {
        var fixture = try Fixture(
            view: """
                GeometryReader { outer in
                    GeometryReader { inner in
                        Color.red.frame(width: inner.size.width / 2, height: inner.frame(in: .global).minX).id("t")
                    }
                    .padding(outer.size.width / 10)
                }
                """)
        #expect(try fixture.frame("t") == [30, 30, 120, 30])
        try fixture.resize(width: 100)
        #expect(try fixture.frame("t") == [10, 10, 40, 10])
    }

    @Test func aReaderThatOnlyMovesRunsAgainOnlyIfItAskedWhereItIs() throws {
        for (read, runsAgain) in [("size.width", false), ("frame(in: .global).minX", true)] {
            var fixture = try Fixture(view: "GeometryReader { Text(\"\\($0.\(read))\") }.frame(width: 50)")
            try fixture.resize(width: 100)
            #expect(fixture.snapshot.hadFeedback == runsAgain)
        }
    }

    @Test func namedSpacesAreRelativeToTheirView() throws {
        let fixture = try Fixture(
            view: """
                GeometryReader { Text("\\(Int($0.frame(in: .named("card")).minX))") }
                    .padding(7).coordinateSpace(name: "card").padding(20)
                """)
        #expect(fixture.texts == ["7"])
    }

    @Test func preferencesAreReducedAndWrittenBack() throws {
        let fixture = try Fixture(
            """
            struct Widest: PreferenceKey {
                static var defaultValue: CGFloat = 0
                static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
            }
            struct ContentView: View {
                @State private var width: CGFloat?
                func bar(_ length: CGFloat) -> some View {
                    Color.red.frame(width: length, height: 5)
                        .background(GeometryReader { Color.clear.preference(key: Widest.self, value: $0.size.width) })
                        .frame(width: width)
                }
                var body: some View {
                    VStack { bar(20).id("short"); bar(80); bar(50) }.onPreferenceChange(Widest.self) { width = $0 }
                }
            }
            """)
        #expect(try fixture.size("short") == [80, 5])
    }

    @Test func anchorsResolveInAnotherViewsSpace() throws {
        let fixture = try Fixture(
            view: """
                HStack(spacing: 0) {
                    Color.red
                    Color.blue.frame(width: 40).anchorPreference(key: Spot.self, value: .bounds) { $0 }
                }
                .overlayPreferenceValue(Spot.self) { anchor in
                    GeometryReader { proxy in if let anchor { Text("\\(Int(proxy[anchor].minX))") } }
                }
                .padding(10)
                """,
            declaring: """
                struct Spot: PreferenceKey {
                    static var defaultValue: Anchor<CGRect>? = nil
                    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
                }
                """)
        #expect(fixture.texts == ["240"])
    }

    @Test func aLayoutThatUndoesItselfIsALoop() throws {
        let fixture = try Fixture(
            """
            struct ContentView: View {
                @State var isWide = true
                var body: some View {
                    Color.red.frame(width: isWide ? 200 : 50)
                        .onGeometryChange(for: CGFloat.self) { $0.size.width } action: { isWide = $0 < 100 }
                }
            }
            """)
        let loop: LayoutLoop = try #require(fixture.snapshot.loop)
        #expect(Set(loop.values) == ["isWide = true", "isWide = false"])
        #expect(loop.location.line == 5)
    }

    @Test func stateThatGrowsForEverIsALoop() throws {
        let fixture = try Fixture(
            "struct A: View { @State var n = 0\nvar body: some View { Text(\"a\").onChange(of: n, initial: true) { n += 1 }.id(n) } }"
        )
        #expect(fixture.snapshot.loop != nil)
    }

    @Test func readersThatMultiplyOnEveryPassAreALoop() throws {
        var fixture = try Fixture(
            "struct G: View { var body: some View { GeometryReader { _ in HStack { G(); G() } } } }")
        #expect(fixture.snapshot.loop?.location.line == 1)
        #expect(fixture.snapshot.views.count < 100_000)
        let error = #expect(throws: StageError.self) { try fixture.resize(width: 300) }
        #expect(error?.message.contains("multiply") == true)
    }

    @Test func onAppearRunsOnceAndOnChangeSeesBothValues() throws {
        var fixture = try Fixture(
            """
            struct ContentView: View {
                @State var n = 0
                @State var log = ""
                var body: some View {
                    Text(log).onAppear { log += "!" }.onChange(of: n) { old, new in log += "\\(old)>\\(new)" }
                }
            }
            """)
        try fixture.set("n", "4")
        try fixture.resize(width: 250)
        #expect(fixture.texts == ["!0>4"])
    }

    @Test func scrollGeometrySeesTheScrollCommand() throws {
        var fixture = try Fixture(
            """
            struct ContentView: View {
                @State var y: CGFloat = -1
                var body: some View {
                    ScrollView { Text("\\(Int(y))").frame(height: 900) }.id("port")
                        .onScrollGeometryChange(for: CGFloat.self) { $0.contentOffset.y } action: { _, new in y = new }
                }
            }
            """)
        let scroller = try fixture.index("port")
        try fixture.change { try $0.scroll(view: scroller, to: 120) }
        #expect(fixture.texts == ["120"])
    }

    @Test func workThatABodyQueuesRunsAfterItsLayout() throws {
        var fixture = try Fixture(
            """
            struct Measured: View {
                @State var width: CGFloat = 0
                var body: some View {
                    Text("\\(Int(width))").frame(maxWidth: .infinity).background(GeometryReader { proxy -> Color in
                        DispatchQueue.main.async { width = proxy.size.width }
                        return Color.clear
                    })
                }
            }
            """)
        #expect(fixture.texts == ["300"])
        try fixture.resize(width: 200)
        #expect(fixture.texts == ["200"] && fixture.snapshot.loop == nil)
        #expect(fixture.snapshot.writes.map { fixture.snapshot.views[$0.view].kind } == ["GeometryReader"])
    }

    @Test func workThatEachBodyQueuesAgainIsALoop() throws {
        let fixture = try Fixture(
            """
            struct Restless: View {
                @State var isOn = false
                var body: some View { let _ = DispatchQueue.main.async { isOn.toggle() }; Text("\\(isOn)") }
            }
            """)
        #expect(fixture.snapshot.loop?.location.line == 3)
    }

    @Test(arguments: [
        "class Log: ObservableObject { @Published var n = 0 }\nstruct Row: View { @StateObject var loader: Loader; var body: some View { Color.red } }\nclass Loader: ObservableObject { init() { DispatchQueue.main.async { log.n += 1 } } }\nfunc row() -> Row { Row(loader: Loader()) }",
        "class Log { var n = 0 }\nfunc row() -> Color { DispatchQueue.main.async { log.n += 1 }; return .red }",
    ])
    func workThatSwiftUIWouldNotRepeatIsNoLoop(declarations: String) throws {
        let fixture = try Fixture(
            view: "VStack { Text(\"\\(log.n)\"); row() }", declaring: "let log = Log()\n" + declarations)
        #expect(fixture.snapshot.loop == nil)
    }

    @Test func aViewAppearsAtEachShowingAndBeforeTheOneItReplacesGoes() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var isOn = true
                @Previewable @State var log = ""
                if isOn {
                    Color.red.onAppear { log += "+a" }.onDisappear { log += "-a" }
                } else {
                    Color.blue.onAppear { log += "+b" }.onDisappear { log += "-b" }
                }
                """)
        try fixture.set("isOn", "false")
        try fixture.set("isOn", "true")
        #expect(try fixture.value(of: "log") == "+a+b-a+a-b")
    }
}
