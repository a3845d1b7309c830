import Foundation
import ReflowSession
import ReflowViews

extension AuditDocument {
    /// SARIF 2.1.0, which code scanning services read.
    var sarif: String {
        let rules =
            Finding.Kind.allCases.map { ($0.rawValue, $0.summary) }
            + [("crash", "The source traps in some environments"), ("failure", "A preview cannot be laid out")]
        let driver: Datum = .record([
            "name": .text("reflow"),
            "rules": .list(rules.map { .record(["id": .text($0), "shortDescription": Self.message($1)]) }),
        ])
        let notifications: [Datum] =
            skipped.map { Self.notification("\($0.location.wording) \($0.message)") }
            + audits.flatMap(\.doubts).distinct.map(Self.notification)
        let invocation: Datum = .record([
            "executionSuccessful": .flag(true), "toolExecutionNotifications": .list(notifications),
        ])
        let run: Datum = .record([
            "tool": .record(["driver": driver]), "invocations": .list([invocation]), "results": .list(results),
        ])
        var json = JSONWriter()
        json.object {
            $0.text("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
            $0.text("version", "2.1.0")
            $0.value("runs", .list([run]))
        }
        return json.text
    }

    private var results: [Datum] {
        let broken: [Datum] = breakdowns.map {
            .record([
                "ruleId": .text($0.title), "level": .text("error"), "message": Self.message($0.message),
                "locations": Self.locations($0.location),
            ])
        }
        return broken
            + findings.map { _, finding in
                .record([
                    "ruleId": .text(finding.kind.rawValue), "level": .text(finding.isError ? "error" : "note"),
                    "message": Self.message(finding.lines.joined(separator: "\n")),
                    "locations": Self.locations(finding.location),
                    "partialFingerprints": .record(["reflow/v1": .text(finding.fingerprint)]),
                ])
            }
    }

    private static func message(_ text: String) -> Datum { .record(["text": .text(text)]) }

    private static func notification(_ text: String) -> Datum {
        .record(["level": .text("note"), "message": message(text)])
    }

    private static func locations(_ place: Location?) -> Datum {
        guard let place else { return .list([]) }
        let path = place.pathInRepository
        let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path
        let physical: Datum = .record([
            "artifactLocation": .record(["uri": .text(uri)]),
            "region": .record(["startLine": .count(max(1, place.line))]),
        ])
        return .list([.record(["physicalLocation": physical])])
    }
}
