import Foundation
import ReflowSession
import Testing

@testable import TestSupport

struct JSONRendererTests {
    private func object(_ report: Report) throws -> [String: Any] {
        try #require(try JSONSerialization.jsonObject(with: Data(report.json.utf8)) as? [String: Any])
    }

    @Test func jsonHasTheFixedFields() throws {
        var session = try Session(source: Fixtures.switchingRow())
        let json: [String: Any] = try object(session.play("type ax3; width 200"))
        let event: [String: Any]? = (json["events"] as? [[String: Any]])?.first
        #expect(
            ["kind", "from", "to", "identity"].map { event?[$0] as? String } == [
                "axisSwitch", "horizontal", "vertical", "kept",
            ])
        #expect((json["environment"] as? [String: Any])?["type"] as? String == "accessibility3")
        let delta: [String: Any]? = (json["deltas"] as? [[String: Any]])?.first { $0["view"] as? String == "b" }
        #expect(delta?["to"] as? [String: Double] == ["x": 0, "y": 456, "width": 200, "height": 40])
        let failure: [String: Any] = try object(session.run("width x"))
        #expect(failure["ok"] as? Bool == false && failure["error"] is String)
        #expect(["events", "deltas", "warnings"].allSatisfy { (failure[$0] as? [Any])?.isEmpty == true })
    }

    @Test func anIdHasTheFrameAtItsPointOfTheChain() throws {
        var session = try Session(
            source: Fixtures.view("Color.red.frame(width: 10, height: 10).id(\"in\").padding(5).id(\"out\")"))
        let frames: [[String: Any]] = try #require(try object(session.play("frames"))["frames"] as? [[String: Any]])
        let widths: [Double?] = ["in", "out"].map { id in
            (frames.first { $0["id"] as? String == id }?["frame"] as? [String: Double])?["width"]
        }
        #expect(widths == [10, 20])
        for name in frames.compactMap({ $0["view"] as? String }) { try session.play("measure " + name) }
    }

    @Test func aUsersTextStaysText() throws {
        var session = try Session(source: Fixtures.view(#"Text("</script>\"\u{1B}[2J\u{9B}\n")"#))
        for command in ["frames", "tree", "find script", "print \"\\u{1B}]0;x\\u{7}\""] {
            let report: Report = try session.play(command)
            #expect(
                !(report.text + report.json).unicodeScalars.contains { ["\u{1B}", "\u{9B}", "\u{7}"].contains($0) })
        }
        let frames: [[String: Any]]? = try object(session.play("frames"))["frames"] as? [[String: Any]]
        #expect(frames?.last?["text"] as? String == "</script>\"\u{1B}[2J\u{9B}\n")
    }
}
