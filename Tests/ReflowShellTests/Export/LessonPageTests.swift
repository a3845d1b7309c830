import Foundation
import Testing

@testable import TestSupport

struct LessonPageTests {
    private static let lesson = """
        # Bars </script>
        #
        # A bar.
        swift
        Color.red.frame(maxWidth: 300, maxHeight: 70).id("bar")
        end
        note "Secret advice."
        ask "How wide at 210?"
        answer 210
        width 210
        save never.reflow
        """

    @Test func aFolderBecomesOnePageInOrderWithoutNotesOrSideEffects() throws {
        let workspace = try Workspace(["l/10-b.reflow": "Text(\"b\")\n", "l/2-a.reflow": Self.lesson])
        #expect(try workspace.reflow("-c", "export a.html l").status == 0)
        let page = try workspace.read("a.html")
        let json = try #require(page.firstMatch(of: /id="data">(.*?)<\/script>/)).1
        let data = try #require(try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
        let chapters = try #require(data["chapters"] as? [[String: Any]])
        #expect(chapters.map { $0["title"] as? String } == ["Bars </script>", "10-b"])
        let question = try #require((chapters[0]["steps"] as? [[String: Any]])?[1])
        #expect((question["code"] as? String)?.contains("Color.red") == true)
        #expect((question["answer"] as? [String: Any])?["numbers"] as? [Int] == [210])
        #expect((data["lines"] as? [String])?.contains { $0.hasPrefix("bar is 210×70") } == true)
        #expect(!page.contains("Secret") && (try? workspace.read("l/never.reflow")) == nil)
    }

    @Test(.enabled(if: Workspace.hasProgram("chromium"), "chromium is not installed"))
    func aStudentAnswersAndThenClicksForWhy() throws {
        let workspace = try Workspace(["a.reflow": Self.lesson])
        try workspace.reflow("-c", "export a.html a.reflow")
        let browser = try Browser(opening: "file://\(workspace.path)/a.html#2")
        try browser.wait(until: "document.querySelector('main input') && !document.querySelector('.screen button')")
        try browser.wait(
            until: "(document.querySelector('main input').value = '210', document.forms[0].requestSubmit(), true)")
        try browser.wait(
            until: "document.querySelector('.right') && (document.querySelector('.screen button').click(), true)")
        try browser.wait(until: "document.querySelector('#why').textContent.includes('bar is 210×70')")
    }

    @Test func aScriptThatFailsIsNamedAndWritesNoPage() throws {
        let workspace = try Workspace(["a.reflow": "width 200\nwidht 3\n"])
        #expect(try workspace.reflow("-c", "export a.html a.reflow").errors.contains("a.reflow:2:"))
        #expect((try? workspace.read("a.html")) == nil)
    }

    @Test func anExerciseNamesTheCommandThatChecksIt() throws {
        let workspace = try Workspace([
            "l/my own.reflow": "exercise\nText(\"a\")\ncheck \"B\"\nexpect text b\nsolution\nText(\"b\")\n"
        ])
        try workspace.reflow("-c", "export a.html l")
        #expect(try workspace.read("a.html").contains(#"reflow learn \"my own.reflow\""#))
    }
}
