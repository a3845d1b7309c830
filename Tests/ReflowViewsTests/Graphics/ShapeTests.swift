import ReflowViews
import Testing

struct ShapeTests {
    @Test func aDeclaredShapeCanChooseItsSize() throws {
        let fixture = try Fixture(
            view: "Dash().offset(x: 5).fill(.red).id(\"t\")",
            declaring: """
                struct Dash: Shape {
                    func path(in rect: CGRect) -> Path { Path() }
                    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { CGSize(width: 30, height: 12) }
                }
                """)
        #expect(try fixture.size("t") == [30, 12])
        #expect(fixture.warnings.isEmpty)
    }
}
