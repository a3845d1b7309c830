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

    @Test(arguments: [
        "let layout = AnyLayout(HStackLayout())\nlayout { Text(\"a\"); Text(\"b\") }\n",
        "let wide = true\nlet layout = wide\n    ? AnyLayout(HStackLayout())\n    : AnyLayout(VStackLayout())\nlayout {\n a\n b\n}\n",
        "if isCompact {\n    VStack { a; b }\n}\nelse {\n    HStack { a; b }\n}\n",
        "switch 1 {\ncase 1: HStack { a; b }\ndefault: EmptyView()\n}\n",
    ])
    func aFragmentFromATutorialIsSwift(source: String) throws {
        let outcome = try workspace.reflow("--json", input: source + "expect axis row\n")
        #expect(try outcome.commands == ["swift", "expect axis row"])
        #expect(outcome.status == 0)
    }

    @Test func swiftAndCommandsCanShareALine() throws {
        let outcome: Workspace.Outcome = try workspace.reflow(
            "--json", "-c", "let x = 2; Text(\"a;\"); print(x * 21)\nText(\"b\"); print x")
        #expect(try outcome.objects.map { $0["value"] as? String } == [nil, nil, "42", nil, "2"])
    }
}
