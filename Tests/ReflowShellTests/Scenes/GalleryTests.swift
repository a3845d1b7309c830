import Foundation
import ReflowSession
import ReflowShell
import Testing

@testable import TestSupport

struct GalleryTests {
    @Test(arguments: Gallery.scenes.map(\.name))
    func eachSceneLoadsWithoutAGuess(name: String) throws {
        let report: [String: Any]? = try Workspace().reflow("--scene", name, "--json", "-c", "width 330").objects.first
        #expect((report?["warnings"] as? [Any])?.isEmpty == true)
        #expect((report?["deltas"] as? [Any])?.isEmpty == false)
    }

    @Test func eachSuggestedCommandSwitchesTheWelcomeSceneAloneAndInOrder() throws {
        let commands: [String] = ["width 200", "type ax3", "grid on", "columns 3"]
        for line in commands + [commands.joined(separator: ";")] {
            let reports: [[String: Any]] = try Workspace().reflow("--json", "-c", line).objects
            #expect(!reports.isEmpty && reports.allSatisfy { ($0["events"] as? [Any])?.isEmpty == false }, "\(line)")
        }
    }
}
