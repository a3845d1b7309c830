import ReflowViews
import Testing

struct StyleTests {
    @Test(arguments: ["Padded()", ".padded"])
    func aDeclaredButtonStyleWrapsTheLabel(style: String) throws {
        let fixture = try Fixture(
            view: "Button {} label: { Color.red.frame(width: 10, height: 10) }.buttonStyle(\(style)).id(\"a\")",
            declaring: """
                struct Padded: ButtonStyle {
                    func makeBody(configuration: Configuration) -> some View {
                        configuration.label.padding(configuration.isPressed ? 0 : 5)
                    }
                }
                extension ButtonStyle where Self == Padded { static var padded: Padded { Padded() } }
                """)
        #expect(try fixture.size("a") == [20, 20])
        #expect(fixture.warnings.isEmpty)
    }

    @Test func aToggleStyleCanWriteIsOn() throws {
        var fixture = try Fixture(
            """
            struct Word: ToggleStyle {
                func makeBody(configuration: Configuration) -> some View {
                    Button(configuration.isOn ? "Yes" : "No") { configuration.isOn.toggle() }
                }
            }
            struct Demo: View {
                @State var isOn = false
                var body: some View { Toggle("Sound", isOn: $isOn).toggleStyle(Word()) }
            }
            """)
        try fixture.tap("No")
        #expect(fixture.texts == ["Yes"])
    }

    @Test(arguments: [
        ("TextField(\"A\", text: .constant(\"\")).textFieldStyle", "TextFieldStyle", "_body", "configuration"),
        ("Menu(\"A\") {}.menuStyle", "MenuStyle", "makeBody", "Menu(configuration)"),
        ("Form { Text(\"A\") }.formStyle", "FormStyle", "makeBody", "configuration.content"),
        ("ControlGroup { Text(\"A\") }.controlGroupStyle", "ControlGroupStyle", "makeBody", "configuration.content"),
    ])
    func aDeclaredStyleMakesTheBody(view: String, kind: String, method: String, content: String) throws {
        let fixture = try Fixture(
            view: view + "(Boxed()).id(\"a\")",
            declaring: """
                struct Boxed: \(kind) {
                    func \(method)(configuration: Configuration) -> some View { \(content).frame(width: 70, height: 60) }
                }
                """)
        #expect(try fixture.size("a") == [70, 60])
        #expect(fixture.texts == ["A"] && fixture.warnings == [])
    }
}
