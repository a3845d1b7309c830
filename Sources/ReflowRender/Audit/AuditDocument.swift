import ReflowSession
import ReflowViews

/// The audits of some views as one document, in which what they share stands once.
struct AuditDocument {
    /// A crash, or a view that could not be laid out at all.
    struct Breakdown {
        let title: String
        let message: String
        let location: Location?
        let reproduce: String?
    }

    let audits: [Audit]
    let breakdowns: [Breakdown]
    /// The gravest first, and notes last if they were asked for.
    let findings: [(preview: String, finding: Finding)]
    let skipped: [Warning]

    init(_ reports: [Report]) {
        audits = reports.compactMap { if case .audit(let audit) = $0.detail { audit } else { nil } }
        let failures = reports.compactMap { report in
            report.failure.map {
                let message = "\(report.title?.plain ?? ""): \($0.message)"
                return Breakdown(title: "failure", message: message, location: $0.location, reproduce: nil)
            }
        }
        breakdowns =
            failures
            + audits.flatMap(\.crashes).filter { !$0.isRepeat }.map {
                Breakdown(title: "crash", message: $0.message, location: $0.location, reproduce: $0.reproduce)
            }
        findings = audits.flatMap { audit in audit.listedFindings.map { (preview: audit.view, finding: $0) } }.sorted {
            ($0.finding.isError ? 0 : 1, $0.finding.kind.rank) < ($1.finding.isError ? 0 : 1, $1.finding.kind.rank)
        }
        skipped = reports.flatMap(\.warnings).filter { $0.kind == .skippedFile }
    }

    func blocks(in format: Audit.Format) -> [Block] {
        let lines: [String] =
            switch format {
            case .text, .github: annotations
            case .sarif: [sarif]
            case .html: page.split(separator: "\n").map(String.init)
            }
        return lines.map { .verbatim(Markup($0)) }
    }
}

extension Finding {
    /// All that a person needs, for a format that has one field for it.
    var lines: [String] {
        [
            "\(view) \(message)\(estimateNote)", "Where: \(range)",
            excuse.map { "Only a note: \($0.wording)" } ?? (diff == nil ? "Cause: " : "Fix: ") + fix,
            "See: \(reproduce)",
        ]
    }
}
