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
        #expect(outcome.status == 0)
        #expect(["ask", "answer", "hint", "match", "pass", "fail"].allSatisfy { lesson.text.contains("\n\($0) ") })
    }

    @Test func releasedLessonsKeepTheirNumbers() {
        let released =
            "proposals frames stacks fits identity dynamic-type size-classes grids geometry safe-areas layout windows"
        #expect(Course.lessons.prefix(12).map(\.name).joined(separator: " ") == released)
    }

    @Test func aLessonFromTheReleaseStillRunsAndIsTaken() throws {
        let path = Workspace.repository + "/Tests/reflowTests/Released/lesson.reflow"
        let workspace = try Workspace()
        #expect(try workspace.reflow("run", path, "--quiet").status == 0)
        #expect(try workspace.reflow("learn", path, input: "check\n").status == 1)
        let solving = "tweak Lanterns .layoutPriority(1)\ntweak --write\ncheck\n"
        #expect(try workspace.reflow("learn", path, input: solving).output.contains("Solved."))
    }

    @Test func theCourseGoesOnFromWhatIsDone() throws {
        let workspace = try Workspace([".local/state/reflow/lessons": "proposals\n"])
        let listing: String = try workspace.reflow("learn").output
        #expect(listing.contains(/proposals +done/) && listing.contains("`next` to take frames"))
    }
}
