import Testing

@testable import ReflowSession
@testable import TestSupport

struct InspectionTests {
    @Test func sourceMarksOnlyTheBranchThatRan() throws {
        var session = try Session(source: Fixtures.branchingRow)
        let marked: [Substring] = try session.play("source Branches").text.split(separator: "\n").filter {
            $0.contains("▸")
        }
        #expect(marked.contains { $0.contains("VStack") })
        #expect(!marked.contains { $0.contains("HStack") })
    }

    @Test func treeListsChildrenUnderTheirParent() throws {
        var session = try Session(source: Fixtures.view("VStack { Text(\"One\"); Text(\"Two\") }"))
        let text: String = try session.play("tree").text
        #expect(text.hasPrefix("Demo") && text.contains("├ One") && text.contains("└ Two"))
    }

    @Test func findTellsTextOnShowFromTextInTheSource() throws {
        let body: String = "if isOn {\nText(\"Lamp on\")\n} else {\nText(\"Lamp off\")\n}"
        var session = try Session(source: Fixtures.view(body, members: "@State var isOn = false"))
        let parts: [Substring] = try session.play("find lamp").text.split(separator: "In the source")
        #expect(parts.map { $0.contains("“Lamp off”") } == [true, false])
        #expect(parts.map { $0.contains("“Lamp on”") } == [false, true])
    }

    @Test func doctorListsGuessesUntilThereAreNone() throws {
        var session = try Session(source: Fixtures.view("MissingView()"))
        #expect(try session.play("doctor").text.contains("MissingView"))
        #expect(try session.play("view Color.red; doctor").text.hasPrefix("Nothing was guessed"))
    }
}
