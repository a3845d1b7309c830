import Testing

@testable import ReflowSession
@testable import TestSupport

struct ViewNamesTests {
    @Test func everyNameIsUniqueAndLeadsBackToItsView() throws {
        let body: String = """
            VStack {
                ForEach(["Same", "Same; #1 \\"x\\"", "VStack", "(", "'tis"], id: \\.self) { word in
                    HStack { Image(systemName: "star"); Text(word); Text("Same"); Spacer() }
                }
                Button("Same") {}
                Color.red.id("Same").padding()
            }
            """
        var session = try Session(source: Fixtures.view(body))
        let shown: NamedSnapshot = try session.requireShown()
        for index in shown.shownIndices {
            let name: String = shown.name(of: index)
            #expect(try session.view(named: Word(name)) == index)
            #expect(try session.play("measure " + name).title?.plain.hasPrefix(name + "  ") == true)
        }
    }
}
