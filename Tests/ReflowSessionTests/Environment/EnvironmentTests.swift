import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct EnvironmentTests {
    @Test(arguments: [
        ("width 200; height 300", "compact regular"), ("width 667", "compact regular"),
        ("width 668", "regular regular"),
        ("width 700; height 414", "regular compact"), ("rotate", "compact compact"),
        ("device 17 pro max; rotate", "regular compact"), ("device iPad mini; rotate; split 1/2", "compact regular"),
        ("device iPad Air 13; rotate; split half", "regular regular"),
        ("sizeclass regular; width 100", "regular regular"),
        ("device none; height 300", "compact compact"),
    ])
    func sizeClassesFollowTheWindow(line: String, classes: String) throws {
        var session = Session()
        let environment: Environment = try session.play(line).environment
        #expect("\(environment.horizontalSizeClass) \(environment.verticalSizeClass)" == classes)
    }

    @Test func resizingKeepsTheSafeAreaAndABareWindowHasNone() throws {
        var session = try Session(source: Fixtures.view("Color.red"))
        try session.play("width 200; height 400")
        #expect(try session.frame("Demo") == Rect(x: 0, y: 62, width: 200, height: 304))
        try session.play("device none")
        #expect(try session.frame("Demo") == Rect(x: 0, y: 0, width: 200, height: 400))
        try session.play("device iPhone 17; keyboard on")
        #expect(try session.frame("Demo").maxY == 874 - 335)
    }

    @Test func aSplitSurvivesRotation() throws {
        var session = Session()
        #expect(
            try session.play("device iPad mini; split 2/3; rotate").environment.size == Size(width: 748, height: 744))
    }

    @Test func anEnvironmentsCommandsLeadBackToIt() throws {
        var generator = SeededGenerator(state: 3)
        let commands: [String] = [
            "rotate", "device iPad mini", "device se", "device none", "split 1/3", "split slideover", "width 333.25",
            "height 500",
            "scale 1", "type xs", "direction rtl", "keyboard on", "sizeclass regular", "locale pseudo", "reset",
        ]
        var session = Session()
        for _ in 0..<200 {
            _ = session.run(commands.randomElement(using: &generator) ?? "")
            var fresh = Session()
            try fresh.play(session.environment.commands.joined(separator: ";"))
            #expect(fresh.environment == session.environment)
        }
    }

    @Test func anAppsWindowOpensAtItsDefaultSizeAndStopsAtItsContent() throws {
        var session = try Session(
            source: """
                @main struct Tool: App {
                    var body: some Scene {
                        WindowGroup { Color.red.frame(minWidth: 300, minHeight: 200) }
                            .defaultSize(width: 700, height: 500).windowResizability(.contentMinSize)
                    }
                }
                """)
        #expect(session.environment.size == Size(width: 700, height: 500))
        #expect(try session.play("width 100").environment.size.width == 300)
    }
}
