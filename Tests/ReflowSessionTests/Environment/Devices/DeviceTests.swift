import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct DeviceTests {
    @Test func everyModelIsFoundByItsOwnName() throws {
        for device in Device.all { #expect(try Device.named(Word(device.name)).name == device.name) }
    }

    @Test(arguments: [
        ("iPhone 17 Pro", "iPhone 17 Pro"), ("13", "iPhone 13"), ("iPhone SE (3rd generation)", "iPhone SE 3"),
        ("ipad a16", "iPad (A16)"), ("iPad Pro 11-inch (M4)", "iPad Pro 11-inch (M4)"), ("se", "iPhone SE 3"),
    ])
    func aNameSelectsItsOwnModel(typed: String, name: String) throws {
        #expect(try Device.named(Word(typed)).name == name)
    }

    @Test(arguments: ["iPhone 1", "iPhone 8", "iPhone 18", "iPhone X"])
    func aModelThatIsNotKnownSelectsNoOther(name: String) {
        #expect(throws: CommandError.self) { try Device.named(Word(name)) }
    }

    @Test func aSafeAreaSetByHandLastsUntilTheNextDevice() throws {
        var session = try Session(source: Fixtures.view("Color.red"))
        try session.play("safearea 10 20 30 40")
        #expect(try session.frame("Demo") == Rect(x: 20, y: 10, width: 342, height: 834))
        try session.play("safearea top 0")
        #expect(try session.frame("Demo") == Rect(x: 20, y: 0, width: 342, height: 844))
        #expect(session.run("safearea 1 2").failure != nil)
        #expect(session.run("safearea top -5").failure != nil)
        #expect(try session.play("device se").environment.safeArea == Insets(top: 20))
    }

    @Test func aPreviewsDeviceAndOrientationLastWhileItIsOnShow() throws {
        var session = try Session(
            source: """
                #Preview("Plain") { Color.red }
                #Preview("Wide", traits: .landscapeLeft) { Color.red }
                #Preview("Small") { Color.red.previewDevice("iPhone SE (3rd generation)") }
                #Preview("Both") {
                    Color.red.previewDevice(PreviewDevice(rawValue: "iPhone Air")).previewInterfaceOrientation(.landscapeRight)
                }
                #Preview("Old") { Color.red.previewDevice("iPhone 8") }
                """)
        let places = try ["Wide", "Small", "Both", "Plain"].map { try session.play("view " + $0).environment.placeName }
        #expect(places == ["iPhone 17 landscape", "iPhone SE 3", "iPhone Air landscape", "iPhone 17"])
        #expect(try session.play("view Old").warnings.first?.message.contains("iPhone 8") == true)
        #expect(try session.play("device iPad mini; view Small").environment.placeName == "iPad mini")
    }
}
