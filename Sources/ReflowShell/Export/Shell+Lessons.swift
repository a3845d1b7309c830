import ReflowFiles
import ReflowSession

extension Shell {
    /// `export FILE SCRIPT…`
    func exportLessons(_ arguments: Arguments, report: inout Report) throws {
        guard ["html", "htm"].contains(Path.fileExtension(of: arguments[0].text)) else {
            throw arguments[0].error("scripts are exported as a page. End the name in .html, and put it first.")
        }
        var builder = try LessonPageBuilder(Array(arguments.words.dropFirst()), in: session)
        try write(SealedOutput(builder.document(), in: .markup), to: arguments[0], report: &report)
        report.say("Wrote \(arguments[0].text, .place).")
    }
}
