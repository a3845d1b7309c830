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
}
