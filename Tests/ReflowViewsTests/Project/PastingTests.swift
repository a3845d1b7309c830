import ReflowInterpreter
import Testing

@testable import ReflowViews

@Suite struct PastingTests {
    private static let pastes = [
        "struct A: View { var body: some View { B() } }\n#Preview { A() }",
        "struct B: Framed { var body: some View { Text(\"b\") }; struct Inner: View { var body: some View { Text(\"i\") } } }",
        "protocol Framed: View {}",
        "struct A: View { var body: some View { Text(\"again\") } }",
        "struct C { var body: some View { Text(\"c\") } }\nextension C: View {}",
        "struct C { var body: some View { Text(\"d\") } }",
        "struct B: View { var body: some View { Text(\"e\") } }\nText(\"top\")",
        "import SwiftUI\nstruct D: View { var body: some View { A() } }",
    ]

    @Test func addingOnePasteAtATimeEqualsIndexingThemAll() throws {
        var project = Project()
        for (number, paste) in Self.pastes.enumerated() {
            project = try project.adding(source: paste, path: "<paste \(number)>")
            let afresh = try project.reloading()
            #expect(project.roots == afresh.roots && project.defaultRoot == afresh.defaultRoot)
            #expect(project.defaultRoot.map(project.roots.contains) == true)
            #expect(project.program.types.map(\.conformances) == afresh.program.types.map(\.conformances))
            #expect(project.program.types.map(\.position) == afresh.program.types.map(\.position))
        }
    }
}
