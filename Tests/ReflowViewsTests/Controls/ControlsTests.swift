import ReflowViews
import Testing

struct ControlsTests {
    @Test func aBorderedButtonPadsItsLabelByControlSize() throws {
        func size(_ controlSize: String) throws -> [Double] {
            let button: String = "Button {} label: { Color.red.frame(width: 10, height: 10) }"
            return try Fixture(view: button + ".buttonStyle(.bordered).controlSize(.\(controlSize)).id(\"a\")").size(
                "a")
        }
        #expect(try size("small") == [30, 20])
        #expect(try size("regular") == [34, 24])
        #expect(try size("large") == [50, 40])
    }

    @Test func tapsChangeWhatControlsAreBoundTo() throws {
        var fixture = try Fixture(
            """
            enum Size: String, CaseIterable { case small, large }
            struct Demo: View {
                @State var isOn = false
                @State var count = 1
                @State var size = Size.small
                var body: some View {
                    Toggle("Sound", isOn: $isOn)
                    Stepper("Guests", value: $count, in: 0...4, step: 2)
                    Picker("Size", selection: $size) {
                        ForEach(Size.allCases, id: \\.self) { Text($0.rawValue) }
                    }.pickerStyle(SegmentedPickerStyle())
                }
            }
            """)
        for label in ["Sound", "Guests", "Guests", "large"] { try fixture.tap(label) }
        #expect(try fixture.value(of: "\"\\(isOn) \\(count) \\(size)\"") == "true 4 large")
    }

    @Test(arguments: ["menu", "wheel", "navigationLink"])
    func aPickerOpensAndTakesAnOptionByItsLabel(style: String) throws {
        var fixture = try Fixture(
            """
            struct Demo: View {
                @State var fruit = "Apple"
                var body: some View {
                    Picker("Fruit", selection: $fruit) {
                        ForEach(["Apple", "Banana", "Cherry"], id: \\.self) { Text($0) }
                    }.pickerStyle(.\(style))
                }
            }
            """)
        for label in ["Fruit", "Cherry"] { try fixture.tap(label) }
        #expect(fixture.texts == ["Cherry"])
    }

    @Test func segmentsGivenNoWidthAreAsWideAsTheLongest() throws {
        func width(_ first: String) throws -> Double {
            let picker: String = "Picker(\"\", selection: .constant(0)) { Text(\"\(first)\"); Text(\"Three\") }"
            return try Fixture(view: picker + ".pickerStyle(.segmented).fixedSize().id(\"a\")").size("a")[0]
        }
        #expect(try [width("I"), width("Two")] == [110, 110])
    }

    @Test func aLabelTakesItsGapAndIconWidthFromTheEnvironment() throws {
        let label: String = "Label { Color.red.frame(width: 10) } icon: { Color.red.frame(width: 10) }"
        let view: String = label + ".labelIconToTitleSpacing(3).labelReservedIconWidth(30).id(\"a\")"
        #expect(try Fixture(view: view).size("a")[0] == 43)
    }

    @Test func aSecondTextInALabelIsASubtitle() throws {
        let fixture = try Fixture(
            view: "Toggle(isOn: .constant(true)) { Text(\"A\").id(\"a\"); Text(\"A\").id(\"b\") }")
        #expect(try fixture.size("b")[1] < fixture.size("a")[1])
    }

    @Test func aButtonThatShowsOnlyItsIconGoesByItsTitle() throws {
        let fixture = try Fixture(view: "Button(\"Add\", systemImage: \"plus\") {}.labelStyle(.iconOnly)")
        #expect(fixture.snapshot.views.first { $0.isTappable }?.text == "Add")
    }

    @Test func aDisabledButtonCannotBeTapped() throws {
        #expect(try !Fixture(view: "Button(\"Save\") {}.disabled(true)").snapshot.views.contains { $0.isTappable })
    }

    @Test func aMenuClosesWhenAnItemIsChosen() throws {
        var fixture = try Fixture(
            """
            struct Demo: View {
                @State var name = "Sort"
                var body: some View { Menu(name) { Button("By date") { name = "Sorted" } } }
            }
            """)
        try fixture.tap("Sort")
        try fixture.tap("By date")
        #expect(fixture.texts == ["Sorted"])
    }

    @Test func aVerticalTextFieldGrowsWithItsText() throws {
        func height(_ axis: String) throws -> Double {
            let field: String = "TextField(\"Note\", text: .constant(\"one two three\"), axis: .\(axis)).id(\"a\")"
            return try Fixture(view: field, width: 50).size("a")[1]
        }
        #expect(try height("vertical") - height("horizontal") == 44)
    }

    @Test(arguments: [
        ("Button(role: .cancel) {}", ["Cancel"]),
        ("Button(action: {}, label: { Text(\"A\") })", ["A"]),
        ("Button(\"A\", systemImage: \"star\", role: .destructive) {}.buttonStyle(.glass)", ["A"]),
        ("Link(destination: URL(string: \"https://example.com\")!) { Text(\"A\") }", ["A"]),
        (
            "DatePicker(\"A\", selection: .constant(Date(timeIntervalSince1970: 86400 * 1.5)), displayedComponents: .date)",
            ["A", "Jan 2, 1970"]
        ),
        ("Button(role: ButtonRole.destructive) {}.controlSize(ControlSize.large)", ["Delete"]),
        ("SignInWithAppleButton { _ in } onCompletion: { _ in }", ["Sign in with Apple"]),
        ("HSplitView { Text(\"A\"); Text(\"B\") }", ["A", "B"]),
        ("TabView { Text(\"A\") }.tabViewBottomAccessory { Text(\"B\") }", ["A", "B"]),
        ("NavigationStack { Text(\"A\").navigationTitle(\"B\").navigationSubtitle(\"C\") }", ["A", "B", "C"]),
        ("ShareLink(item: \"x\")", ["Share…"]),
        ("LabeledContent(\"A\", value: \"B\")", ["A", "B"]),
        ("LabeledContent { Text(\"B\") } label: { Text(\"A\") }", ["A", "B"]),
        ("Toggle(isOn: .constant(true)) { Text(\"A\") }.toggleStyle(SwitchToggleStyle(tint: .blue))", ["A"]),
        ("TextField(\"A\", text: .constant(\"\"), prompt: Text(\"B\"))", ["B"]),
        ("SecureField(\"A\", text: .constant(\"abc\"))", ["•••"]),
        ("TextEditor(text: .constant(\"A\"))", ["A"]),
        (
            "Slider(value: .constant(1), in: 0...2) { Text(\"A\") } minimumValueLabel: { Text(\"0\") } maximumValueLabel: { Text(\"2\") }",
            ["0", "2"]
        ),
        ("Stepper { Text(\"A\") } onIncrement: {} onDecrement: {}", ["A"]),
        ("Picker(selection: .constant(2), label: Text(\"A\")) { Text(\"B\").tag(1); Text(\"C\").tag(2) }", ["C"]),
        ("Picker(\"A\", selection: .constant(1)) { ForEach(0..<3) { Text(\"\\($0)\") } }.pickerStyle(.wheel)", ["1"]),
        ("ColorPicker(\"A\", selection: .constant(.red))", ["A"]),
        ("ProgressView(\"A\", value: 1, total: 4)", ["A"]),
        ("Gauge(value: 1, in: 0...2) { Text(\"A\") } currentValueLabel: { Text(\"B\") }", ["A", "B"]),
        ("Menu { Text(\"B\") } label: { Label(\"A\", systemImage: \"star\") }", ["A"]),
        ("GroupBox(label: Text(\"A\")) { Text(\"B\") }", ["A", "B"]),
        ("ContentUnavailableView(\"A\", systemImage: \"star\", description: Text(\"B\"))", ["A", "B"]),
        ("List([1, 2], id: \\.self) { Text(\"\\($0)\").badge(3) }", ["1", "3", "2", "3"]),
        ("Form { Section(header: Text(\"A\"), footer: Text(\"C\")) { Text(\"B\") } }", ["A", "B", "C"]),
        ("NavigationView { Text(\"A\").navigationBarItems(trailing: EditButton()) }", ["A", "Edit"]),
        ("NavigationStack { NavigationLink(destination: { Text(\"B\") }) { Text(\"A\") } }", ["A"]),
        ("NavigationStack { Text(\"A\").navigationTitle(\"B\").toolbar(.hidden, for: .navigationBar) }", ["A"]),
        (
            "NavigationStack { Text(\"A\").searchable(text: .constant(\"\")).toolbar { ToolbarItem { Text(\"B\") } } }",
            ["A", "Search", "B"]
        ),
        ("Text(\"A\").sheet(item: .constant(5), onDismiss: {}) { Text(\"\\($0)\") }", ["A", "5"]),
    ])
    func eachSpellingShowsItsTexts(view: String, texts: [String]) throws {
        let fixture = try Fixture(view: view, height: 600)
        #expect(fixture.texts == texts)
        #expect(fixture.warnings == [])
    }

    @Test func aControlWithNoRecordedSizeIsAnEstimate() throws {
        #expect(try Fixture(view: "Gauge(value: 0.5) { Text(\"Fuel\") }.id(\"a\")").placement("a").isEstimated)
        #expect(try !Fixture(view: "Toggle(\"Sound\", isOn: .constant(true)).id(\"a\")").placement("a").isEstimated)
    }

    @Test(arguments: ["menu", "segmented"])
    func onlyAMacShowsAPickersLabel(style: String) throws {
        var fixture = try Fixture(
            view: "Picker(\"Show\", selection: .constant(0)) { Text(\"A\").tag(0) }.pickerStyle(.\(style))")
        #expect(fixture.texts == ["A"])
        try fixture.change { $0.window.traits.platform = .macOS }
        #expect(fixture.texts == ["Show", "A"])
    }
}
