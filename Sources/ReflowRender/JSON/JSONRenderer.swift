import ReflowSession
import ReflowViews

/// Writes a report as one line of JSON, with nothing folded.
package struct JSONRenderer: Sendable {
    package init() {}

    package func line(of report: Report) -> String {
        var json = JSONWriter()
        json.object { json in
            json.text("command", report.command)
            json.flag("ok", report.failure == nil)
            if let failure = report.failure { json.write(failure) }
            json.write(report.environment)
            json.array("events", report.events) { $0.write($1) }
            json.writeDeltas(of: report.change)
            json.array("warnings", report.warnings) { json, warning in
                json.object { json in
                    json.write(warning.location)
                    json.text("message", warning.message)
                }
            }
            if let detail = report.detail { json.write(detail) }
            for (key, value) in report.data { json.value(key, value) }
            let lines: [String] = (report.title.map { [$0.plain] } ?? []) + report.blocks.flatMap(\.plainLines)
            if !lines.isEmpty { json.text("text", lines.joined(separator: "\n")) }
        }
        return json.text
    }
}
