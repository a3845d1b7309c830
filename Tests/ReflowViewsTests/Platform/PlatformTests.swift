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
}
