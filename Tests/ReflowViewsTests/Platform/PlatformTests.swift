import ReflowLayout
import ReflowViews
import Testing

struct PlatformTests {
    @Test func theScreenIsNotTheWindow() throws {
        var fixture = try Fixture(view: "Text(verbatim: \"\\(UIScreen.main.bounds.width)\")")
        try fixture.change { $0.window.screen = Size(width: 1133, height: 744) }
        #expect(fixture.texts == ["1133.0"])
    }

    @Test func aHostingControllerMeasuresAViewThatIsNotOnShow() throws {
        let fixture = try Fixture(view: "Color.red")
        let host = "UIHostingController(rootView: Color.red.frame(height: 30).padding(5))"
        #expect(try fixture.value(of: host + ".sizeThatFits(in: CGSize(width: 90, height: 900))") == "(90.0, 40.0)")
    }

    @Test func aHiddenStatusBarGivesUpItsInsetUnlessACameraNeedsIt() throws {
        var fixture = try Fixture(view: "Color.red.id(\"a\").statusBarHidden()")
        try fixture.change { $0.window.safeArea = Insets(top: 20) }
        #expect(try fixture.frame("a")[1] == 0)
        try fixture.change { $0.window.safeArea = Insets(top: 59) }
        #expect(try fixture.frame("a")[1] == 59)
    }

    @Test func theKeyWindowKnowsTheSafeAreaAndTheOrientation() throws {
        var fixture = try Fixture(
            view: "Text(verbatim: \"\\(scene?.windows.first { $0.isKeyWindow }?.safeAreaInsets.top ?? -1)\")",
            declaring: """
                var scene: UIWindowScene? {
                    UIApplication.shared.connectedScenes.filter { $0.activationState == .foregroundActive }.first as? UIWindowScene
                }
                """)
        try fixture.change { $0.window.safeArea = Insets(top: 59) }
        #expect(fixture.texts == ["59.0"] && fixture.warnings == [])
        #expect(
            try fixture.value(
                of: "scene!.interfaceOrientation.isLandscape && UIDevice.current.orientation != .portrait") == "true")
    }

    @Test func aStringIsMeasuredInLinesOfAGivenWidth() throws {
        let height = """
            ceil("one two three".boundingRect(with: CGSize(width: 50, height: CGFloat.greatestFiniteMagnitude),
                options: [.usesLineFragmentOrigin], attributes: [.font: UIFont.systemFont(ofSize: 17)], context: nil).height)
            """
        #expect(try Fixture(view: "Color.red").value(of: height) == "61.0")
    }

    @Test func aSymbolAsAnImageHasItsSizeOrIsNil() throws {
        let value = try Fixture(view: "Color.red")
            .value(of: "(UIImage(systemName: \"gear\")!.size, UIImage(systemName: \"nosuchsymbol\") == nil)")
        #expect(value == "((22.0, 22.0), true)")
    }

    @Test func theKeyboardAnnouncesItsMoves() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var height: CGFloat = 0
                Text("\\(Int(height))")
                    .onReceive(NotificationCenter.default.publisher(for: UIResponder.keyboardWillShowNotification)) {
                        height = ($0.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect)?.height ?? -1
                    }
                    .onReceive(NotificationCenter.default.publisher(for: UIApplication.keyboardDidHideNotification)) { _ in
                        height = 1
                    }
                """)
        try fixture.change { $0.window.keyboardHeight = 120 }
        #expect(fixture.texts == ["120"] && fixture.warnings == [])
        try fixture.change { $0.window.keyboardHeight = 0 }
        #expect(fixture.texts == ["1"])
    }

    @Test func turningTheDeviceIsAnnounced() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var isWide = false
                Text(isWide ? "wide" : "tall")
                    .onReceive(NotificationCenter.default.publisher(for: UIDevice.orientationDidChangeNotification)) { _ in
                        isWide = UIDevice.current.orientation.isLandscape
                    }
                """)
        try fixture.change { $0.window.screen = Size(width: 300, height: 600) }
        try fixture.change { $0.window.screen = Size(width: 600, height: 300) }
        #expect(fixture.texts == ["wide"] && fixture.warnings == [])
    }

    @Test(arguments: [
        (
            #"Mirror(reflecting: Font.title.bold()).descendant("provider", "base", "style") as? Font.TextStyle == .title"#,
            "true"
        ),
        (#"Mirror(reflecting: Font.system(size: 9)).descendant("provider", "base", "size") as! CGFloat"#, "9.0"),
        (
            "{ var r: CGFloat = 0, g = r, b = r, a = r; UIColor(Color(red: 1, green: 0.5, blue: 0)).getRed(&r, green: &g, blue: &b, alpha: &a); return [r, g, b, a] }()",
            "[1.0, 0.5, 0.0, 1.0]"
        ),
        (
            "{ var h: CGFloat = 0, s = h, b = h; UIColor(red: 0, green: 0.5, blue: 0.5, alpha: 1).getHue(&h, saturation: &s, brightness: &b, alpha: nil); return [h, s, b] }()",
            "[0.5, 1.0, 0.5]"
        ),
        (#"try! AttributedString(markdown: "a **b** [c](d:e)").runs[\.link].map { $0.0 == nil }"#, "[true, false]"),
        ("BlendMode.multiply == .multiply", "true"),
        ("Color(red: 1, green: 0.5, blue: 0).opacity(0.5).resolve(in: .init()).green", "0.5"),
    ])
    func readsBackWhatSourceMade(expression: String, expected: String) throws {
        let fixture = try Fixture(view: "Text(verbatim: \"\\(\(expression))\")")
        #expect(fixture.texts == [expected])
        #expect(fixture.warnings == [])
    }

    @Test func aStaticStateGivesAConstantBinding() throws {
        let fixture = try Fixture(
            view: "TextField(\"\", text: Samples.$name, axis: Samples.axis)",
            declaring: "enum Samples { @State static var name = \"Ada\"; static let axis: Axis = .vertical }")
        #expect(fixture.texts == ["Ada"])
        #expect(fixture.warnings == [])
    }
}
