import ReflowLayout
import ReflowViews
import Testing

struct StructureTests {
    @Test func subviewsCanBeRearrangedAndCarryContainerValues() throws {
        let fixture = try Fixture(
            view: "Featured { Text(\"a\"); Text(\"b\").containerValue(\\.isTop, true); Text(\"c\") }",
            declaring: """
                extension ContainerValues { @Entry var isTop = false }
                struct Featured<Content: View>: View {
                    @ViewBuilder var content: Content
                    var body: some View {
                        Group(subviews: content) { subviews in
                            ForEach(subviews.filter { $0.containerValues.isTop }) { $0 }
                            subviews[0]
                        }
                    }
                }
                """)
        #expect(fixture.texts == ["b", "a"])
    }

    @Test func sectionsCanBeTakenApart() throws {
        let fixture = try Fixture(
            view: """
                ForEach(sections: Group { Text("loose"); Section("Head") { Text("a"); Text("b") } }) { section in
                    section.content.padding()
                    Text(section.header.isEmpty ? "none" : "after")
                    section.header
                }
                """)
        #expect(fixture.texts == ["loose", "none", "a", "b", "after", "Head"])
    }

    @Test func aDeclaredModifierHasItsOwnStateAndEnvironment() throws {
        let fixture = try Fixture(
            view: "Color.red.frame(width: 10, height: 10).card().id(\"t\")",
            declaring: """
                struct Card: ViewModifier {
                    @ScaledMetric var inset = 5.0
                    func body(content: Content) -> some View { content.padding(inset) }
                }
                extension View { func card() -> some View { modifier(Card()) } }
                """)
        #expect(try fixture.size("t") == [20, 20])
    }

    @Test func anAppGivesItsWindowSettingsAndMenu() throws {
        let fixture = try Fixture(
            """
            @main struct Notes: App {
                var body: some Scene {
                    WindowGroup { Text("main") }.defaultSize(width: 500, height: 400).windowResizability(.contentSize)
                    WindowGroup(id: "other") { Text("other") }
                }
            }
            """)
        #expect(fixture.texts == ["main"])
        #expect(fixture.stage.scene.defaultSize == Size(width: 500, height: 400))
        #expect(fixture.stage.scene.resizability == .contentSize)
    }

    @Test func aPreviewsTraitsApplyToIt() throws {
        let source = """
            struct Inset: PreviewModifier {
                func body(content: Content, context: Void) -> some View { content.padding(50) }
            }
            #Preview("Fixed", traits: .fixedLayout(width: 120, height: 30)) { Color.red.id("a") }
            #Preview("Modified", traits: .modifier(Inset())) { Color.red.id("a") }
            #Preview("Older") { Color.red.id("a").previewLayout(.fixed(width: 40, height: 20)) }
            """
        let sizes = try ["Fixed", "Modified", "Older"].map { try Fixture(source, root: $0).size("a") }
        #expect(sizes == [[120, 30], [200, 100], [40, 20]])
    }
}
