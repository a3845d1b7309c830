import Foundation
import Testing

@testable import TestSupport

struct EntryReaderTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func declarationsPipedTogetherAreLoadedTogether() throws {
        let source: String =
            "struct A: View {\n var body: some View { B() }\n}\n\nstruct B: View { var body: some View { Text(“b”) } }\nA()\n  .padding()\n"
        let outcome: Workspace.Outcome = try workspace.reflow("--json", input: source + "expect text b\n")
        #expect(try outcome.commands == ["swift", "expect text b"])
        #expect(outcome.status == 0)
    }

    @Test func swiftAndCommandsCanShareALine() throws {
        let outcome: Workspace.Outcome = try workspace.reflow(
            "--json", "-c", "let x = 2; Text(\"a;\"); print(x * 21)\nText(\"b\"); print x")
        #expect(try outcome.objects.map { $0["value"] as? String } == [nil, nil, "42", nil, "2"])
    }
}
