import Foundation
import ReflowShell
import Testing

@testable import TestSupport

struct CourseTests {
    @Test(arguments: Course.lessons.map(\.name))
    func eachExerciseFailsAsGivenAndPassesWhenSolved(name: String) throws {
        let lesson: Lesson = try #require(Course.lessons.first { $0.name == name })
        let outcome: Workspace.Outcome = try Workspace(["a.reflow": lesson.text]).reflow("run", "a.reflow")
        #expect(outcome.errors == "")
        #expect(
            outcome.output.split(whereSeparator: \.isWhitespace).joined(separator: " ").hasSuffix(
                "fails as given and passes when solved"))
        #expect(lesson.text.contains("\nask ") && lesson.text.contains("\nhint "))
    }

    @Test func theCourseGoesOnFromWhatIsDone() throws {
        let workspace: Workspace = try Workspace([".local/state/reflow/lessons": "proposals\n"])
        let listing: String = try workspace.reflow("learn").output
        #expect(listing.contains(/proposals +done/) && listing.contains("`next` to take frames"))
    }
}
