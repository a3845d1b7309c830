import ReflowViews
import Testing

/// The views and modifiers that have no test of their own, each with the effect that it should have.
struct VocabularyTests {
    private static let box: String = "Color.red.frame(width: 30, height: 10)"

    /// The frames of the texts, images and shapes on show. There must be no warning.
    private func leaves(_ view: String, declaring declarations: String = "") throws -> [[Double]] {
        let fixture = try Fixture(view: view, declaring: declarations, height: 600)
        #expect(fixture.warnings == [])
        return fixture.shown.filter { [.text, .image, .shape].contains(fixture.snapshot.views[$0].role) }
            .compactMap { fixture.snapshot.placements[$0]?.innerFrame }
            .map { [$0.x, $0.y, $0.width, $0.height].map { ($0 * 100).rounded() / 100 } }
    }

    @Test(arguments: [
        "Rectangle()", "Capsule()", "Ellipse()", "ConcentricRectangle()", "ContainerRelativeShape()",
        "AnyShape(Capsule())", "UnevenRoundedRectangle(topLeadingRadius: 3)", "Canvas { _, _ in }",
        "Rectangle().fill(AnyShapeStyle(.red))", "Rectangle().fill(ImagePaint(image: Image(systemName: \"star\")))",
        "LinearGradient(gradient: Gradient(colors: [.red]), startPoint: .top, endPoint: .bottom)",
        "RadialGradient(colors: [.red], center: .center, startRadius: 0, endRadius: 9)",
        "AngularGradient(stops: [Gradient.Stop(color: .red, location: 0)], center: .center)",
        "EllipticalGradient(colors: [.red])",
        "MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: [.red, .red, .red, .red])",
        "Color.red.accentColor(.blue).mask { Circle() }.preferredColorScheme(.dark).colorScheme(.light)",
        "Color.red.edgesIgnoringSafeArea(.all).statusBar(hidden: true).windowResizeAnchor(.top)",
        "EquatableView(content: Color.red)", "GlassEffectContainer { Color.red }",
        "TupleView((Color.red, EmptyView()))",
        "ModifiedContent(content: Color.red, modifier: EmptyModifier())", "TimelineView(.animation) { _ in Color.red }",
        "NavigationStack { Color.red.navigationBarTitle(\"A\").navigationBarHidden(true) }",
        "NavigationStack { Color.red.navigationTitle(\"A\").toolbarVisibility(.hidden, for: .navigationBar) }",
        "NavigationStack { Color.red.toolbar { ToolbarSpacer(); ToolbarTitleMenu(); DefaultToolbarItem(kind: .search) } }",
        "NavigationView { Color.red; Color.blue }.navigationViewStyle(.stack)",
        "EmptyView(); Color.red.navigationSplitViewStyle(.balanced).tableStyle(.inset)",
    ])
    func fillsTheWindow(view: String) throws { #expect(try leaves(view) == [[0, 0, 300, 600]]) }

    @Test(arguments: [
        ("Color.red.scaledToFit()", "Color.red.frame(height: 300)"),
        ("Color.red.scaledToFill()", "Color.red.frame(width: 600)"),
        ("Color.red.scenePadding(.horizontal)", "Color.red.padding(.horizontal, 16)"),
        (
            "Color.red.safeAreaBar(edge: .top, spacing: 0) { \(box) }",
            "Color.red.safeAreaInset(edge: .top, spacing: 0) { \(box) }"
        ),
        ("ZStackLayout(alignment: .top) { Color.red; \(box) }", "ZStack(alignment: .top) { Color.red; \(box) }"),
        ("GridLayout() { GridRow { \(box); \(box) } }", "HStack { \(box); \(box) }"),
        ("LazyHStack { \(box); \(box) }", "HStack { \(box); \(box) }"),
        ("LazyHGrid(rows: [GridItem(.fixed(10))]) { \(box); \(box) }", "HStack { \(box); \(box) }"),
        ("VSplitView { Color.red; Color.red }", "VStack(spacing: 1) { Color.red; Color.red }"),
        (
            "Grid { GridRow { Color.red }; GridRow { \(box).gridColumnAlignment(.leading) } }",
            "VStack(alignment: .leading) { Color.red; \(box) }"
        ),
        (
            "Grid { GridRow { Color.red; \(box).gridCellAnchor(.top) } }",
            "HStack(alignment: .top) { Color.red; \(box) }"
        ),
        ("PhaseAnimator([5, 9]) { Color.red.padding($0) }", "Color.red.padding(5)"),
        ("Color.red.phaseAnimator([5, 9]) { $0.padding($1) }", "Color.red.padding(5)"),
        (
            "Color.red.keyframeAnimator(initialValue: 5.0) { $0.padding($1) } keyframes: { _ in }",
            "Color.red.padding(5)"
        ),
        ("Text(\"Wide\").fontWeight(.black)", "Text(\"Wide\").font(.body.weight(.black))"),
        ("Text(\"Wide\").fontDesign(.monospaced)", "Text(\"Wide\").monospaced()"),
        ("Text(\"Wide\").fontWidth(.expanded).italic()", "Text(\"Wide\").font(.body.width(.expanded))"),
        ("Text(\"111\").monospacedDigit()", "Text(\"000\").monospacedDigit()"),
        ("Text(\"Wide\").tracking(2).kerning(9)", "Text(\"Wide\").kerning(2)"),
        (
            "Text(\"a\\nb\").lineSpacing(9).multilineTextAlignment(.center)",
            "Text(\"a\\nb\").environment(\\.lineSpacing, 9)"
        ),
        ("Text(\"Wide\").transformEnvironment(\\.font) { $0 = .title }", "Text(\"Wide\").font(.title)"),
        ("Image(systemName: \"bell\").symbolVariant(.circle)", "Image(systemName: \"bell.circle\")"),
        (
            "Image(systemName: \"bell\").imageScale(.large)",
            "Image(systemName: \"bell\").environment(\\.imageScale, .large)"
        ),
        (
            "Toggle(\"A\", isOn: .constant(true)).labelsVisibility(.hidden)",
            "Toggle(\"A\", isOn: .constant(true)).labelsHidden()"
        ),
        ("ProgressView(value: 0.5).progressViewStyle(.circular)", "ProgressView()"),
        (
            "MultiDatePicker(\"A\", selection: .constant([]))",
            "DatePicker(\"A\", selection: .constant(.now)).datePickerStyle(.graphical)"
        ),
        ("RenameButton()", "Label(\"Rename\", systemImage: \"pencil\")"),
        ("PasteButton(payloadType: String.self) { _ in }", "Label(\"Paste\", systemImage: \"doc.on.clipboard\")"),
        ("PhotosPicker(\"A\", selection: .constant(nil)); SettingsLink { Text(\"B\") }", "Text(\"A\"); Text(\"B\")"),
        ("HelpLink { }; \(box)", "HStack { }; \(box)"),
        ("OutlineGroup([1], id: \\.self, children: \\.parts) { _ in \(box) }", box),
        (
            "LabeledContent(\"A\", value: \"B\").labeledContentStyle(.automatic)",
            "HStack { Text(\"A\"); Spacer(); Text(\"B\") }"
        ),
        ("GroupBox { Color.red }.groupBoxStyle(.automatic)", "Color.red.padding()"),
        (
            "List { \(box).listRowInsets(EdgeInsets(top: 15, leading: 20, bottom: 15, trailing: 0)) }",
            "List { \(box).padding(.leading, 4) }"
        ),
        ("List { NavigationLink(value: 1) { \(box) } }.navigationLinkIndicatorVisibility(.hidden)", "List { \(box) }"),
        (
            "List { Section(\"A\") { } }.headerProminence(.increased)",
            "List { Section { } header: { Text(\"A\").font(.title3.weight(.semibold)) } }"
        ),
        (
            "NavigationStack { Color.red.navigationTitle(\"A\").toolbarTitleDisplayMode(.inline) }",
            "NavigationStack { Color.red.navigationBarTitle(\"A\", displayMode: .inline) }"
        ),
        (
            "NavigationStack { Color.red.toolbar { ToolbarItemGroup { Text(\"A\") } } }",
            "NavigationStack { Color.red.navigationBarItems(trailing: Text(\"A\")) }"
        ),
        (
            "TabView { TabSection { Tab(\"A\", systemImage: \"star\") { Color.red } } }",
            "TabView { Tab(\"A\", systemImage: \"star\") { Color.red } }"
        ),
    ])
    func laysOutAsItsEquivalent(view: String, equivalent: String) throws {
        let frames = try leaves(view)
        #expect(!frames.isEmpty)
        #expect(try frames == leaves(equivalent))
    }

    @Test(arguments: [
        ("Button(\"A\") { }.buttonStyle(.bordered).buttonSizing(.flexible)", [300, 34.33]),
        ("Button { } label: { \(box) }.buttonStyle(.bordered).buttonBorderShape(.circle)", [44, 24]),
        ("Text(\"A\").baselineOffset(5)", [11.33, 25.33]),
        ("Gauge(value: 0.5) { Text(\"A\") }.gaugeStyle(.accessoryCircular)", [58, 58]),
        ("DisclosureGroup(\"A\") { }.disclosureGroupStyle(.automatic)", [300, 28.33]),
    ])
    func hasItsSize(view: String, size: [Double]) throws {
        #expect(try Fixture(view: view + ".id(\"a\")").size("a") == size)
    }

    @Test(arguments: [
        ("Probe().redacted(reason: .placeholder)", ["false true"]),
        ("Probe().unredacted().redacted(reason: .placeholder).scrollDisabled(true)", ["true false"]),
        (
            "Table(of: Int.self) { TableColumn(\"N\") { Text(\"\\($0)\") } } rows: { TableRow(7) }.tableColumnHeaders(.hidden).environment(\\.horizontalSizeClass, .regular)",
            ["7"]
        ),
        ("AsyncImage(url: nil) { $0 } placeholder: { Text(\"Wait\") }", ["Wait"]),
        ("Color.red.fullScreenCover(isPresented: .constant(true)) { Text(\"Over\") }", ["Over"]),
        (
            "Color.red.transformPreference(Count.self) { $0 += 2 }.transformAnchorPreference(key: Count.self, value: .bounds) { count, _ in count *= 3 }.backgroundPreferenceValue(Count.self) { Text(\"\\($0)\") }",
            ["9"]
        ),
    ])
    func showsItsTexts(view: String, texts: [String]) throws {
        let declarations = """
            struct Count: PreferenceKey {
                static let defaultValue = 1
                static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
            }
            struct Probe: View {
                @Environment(\\.redactionReasons) var reasons
                @Environment(\\.isScrollEnabled) var scrolls
                var body: some View { Text(verbatim: "\\(reasons.isEmpty) \\(scrolls)") }
            }
            """
        #expect(try Fixture(view: view, declaring: declarations).texts == texts)
    }

    @Test func rowsKeepTheirSpacing() throws {
        let rows = try leaves("List { \(Self.box); \(Self.box) }.listRowSpacing(10)")
        #expect(rows[1][1] - rows[0][1] == 62)
    }

    @Test func aTextIsTightenedAndThenCutAtItsMode() throws {
        func lines(_ modifiers: String) throws -> [String]? {
            let fixture = try Fixture(view: "Text(\"0000000088\").lineLimit(1)\(modifiers).id(\"a\")", width: 101)
            return fixture.snapshot.shownText(ofView: try fixture.index("a"))?.lines
        }
        #expect(try lines(".allowsTightening(true)") == ["0000000088"])
        #expect(try lines(".truncationMode(.head)")?.first?.first == "…")
    }

    @Test func aScreenCanHideItsBackButtonAndAColumnSetItsWidth() throws {
        let pushed = try Fixture(
            view: """
                NavigationStack(path: .constant([1])) {
                    Color.red.navigationDestination(for: Int.self) { _ in Text("Next").navigationBarBackButtonHidden() }
                }
                """)
        #expect(pushed.texts == ["Next"] && !pushed.snapshot.views.contains { $0.text == "Back" })
        let columns = try leaves(
            "NavigationSplitView { Color.red.navigationSplitViewColumnWidth(90) } detail: { Color.blue }.environment(\\.horizontalSizeClass, .regular)"
        )
        #expect(columns.map { $0[2] } == [90, 210])
    }

    @Test func anAppShowsItsWindowAndListsItsCommands() throws {
        let fixture = try Fixture(
            """
            @main struct Tool: App {
                var body: some Scene {
                    WindowGroup { Text("Main") }.commands {
                        CommandMenu("Go") { Button("Up") { } }
                        CommandGroup(after: .newItem) { Button("Open") { } }
                        EmptyCommands(); InspectorCommands(); SidebarCommands(); ToolbarCommands()
                        TextEditingCommands(); TextFormattingCommands()
                    }
                    Settings { Text("Settings") }
                    MenuBarExtra("Extra") { Text("Extra") }
                    ImmersiveSpace { Text("Space") }
                }
            }
            """)
        #expect(fixture.texts == ["Main"] && fixture.warnings == [])
        #expect(fixture.stage.scene.menu.map { $0.menu + " " + $0.title } == ["Go Up", "File Open"])
    }
}
