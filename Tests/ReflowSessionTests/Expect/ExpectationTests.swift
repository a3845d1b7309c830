import Testing

@testable import ReflowSession
@testable import TestSupport

struct ExpectationTests {
    @Test(arguments: [
        ("expect axis row", true), ("expect axis Row column", false), ("expect frame a 196x40", true),
        ("expect frame a 196×40 at 0,431", true), ("expect frame a 195x40", false), ("expect width b >= 196", true),
        ("expect x b < 206", false), ("expect visible a", true), ("expect hidden a", false),
        ("expect visible c", false),
        ("expect columns 2", false), ("expect no overflow", true), ("expect text Hello", false),
        ("expect height c 40", false), ("expect width a 196.04", true), ("expect width a != 196.04", false),
        ("expect width a <= 195.96", true), ("expect width a >= 196.1", false),
    ])
    func anExpectationHoldsOrFailsWithItsOwnStatus(command: String, holds: Bool) throws {
        var session = try Session(source: Fixtures.switchingRow())
        #expect(session.run(command).status == (holds ? .fine : .failed))
    }
}
