import ReflowViews
import Testing

@Suite struct ExtendedBuiltInTests {
    @Test func aFormThatUnwrapsItsOptionalReachesTheBuiltIn() throws {
        let fixture = try Fixture(
            view: #"Color.red.frame(width: 10, height: 10).padding(Optional(5)).id("a")"#,
            declaring: """
                extension View {
                    @ViewBuilder func padding(_ length: CGFloat?) -> some View {
                        if let length { padding(length) } else { self }
                    }
                }
                """)
        #expect(try fixture.frame("a")[2] == 20)
        #expect(fixture.warnings == [])
    }

    @Test func aBuiltInCanBeNamedByTheModuleThatSwiftUIPassesOn() throws {
        let fixture = try Fixture(
            view: "Card()",
            declaring: """
                let font: SwiftUICore.Font = .title
                struct Card: SwiftUICore.View {
                    var body: some View { SwiftUICore.Text("A").font(font.bold()).padding(CoreFoundation.CGFloat(3)) }
                }
                """)
        #expect(fixture.texts == ["A"])
        #expect(fixture.warnings == [])
    }

    @Test func anOverloadOfAnInertModifierCanCallIt() throws {
        let fixture = try Fixture(
            view: #"Color.red.frame(width: 10, height: 10).accessibilityHint(code: 1).id("a")"#,
            declaring:
                #"extension View { func accessibilityHint(code: Int) -> some View { accessibilityHint("\(code)") } }"#)
        #expect(try fixture.frame("a")[2] == 10)
        #expect(fixture.warnings == [])
    }
}
