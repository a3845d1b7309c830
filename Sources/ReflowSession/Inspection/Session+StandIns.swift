import ReflowViews

extension Session {
    /// Writes out declarations for what the view on show lacks.
    func tellStandIns(_ report: inout Report) throws {
        let standIns: [String] = project.standIns(for: try requireShown().snapshot.warnings)
        report.data.append(("standIns", .list(standIns.map(Datum.text))))
        guard !standIns.isEmpty else { return report.say("This view lacks no declaration.") }
        report.say("Save these in a Swift file in \(project.standInFolder, .place), and make them like the real ones.")
        for standIn in ["import SwiftUI"] + standIns {
            report.blocks += [.blank] + standIn.split(separator: "\n").map { .verbatim(Markup(String($0), .code)) }
        }
    }
}
