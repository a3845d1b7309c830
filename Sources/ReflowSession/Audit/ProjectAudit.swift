import ReflowViews

/// The audits of all previews as one series, which knows what they share and ends with the totals.
///
/// Each report stays whole. What an earlier one has too is only marked, and a renderer may leave it out.
struct ProjectAudit {
    private(set) var reports: [Report]

    /// There is at least one report.
    init(_ reports: [Report], loadWarnings: [Warning], worstFirst: Bool) {
        self.reports = worstFirst ? reports.sorted { Self.rank(of: $0) < Self.rank(of: $1) } : reports
        self.reports[0].warnings = (loadWarnings + self.reports[0].warnings).distinct
        markRepeats()
        addTotals(skippedFiles: loadWarnings.count { $0.kind == .skippedFile })
    }

    /// Views that trap come first, then those with the gravest findings, then inconclusive and clean ones.
    private static func rank(of report: Report) -> Int {
        guard case .audit(let audit) = report.detail, audit.crashes.isEmpty else { return -1 }
        return audit.findings.first?.kind.rank ?? Finding.Kind.allCases.count + (audit.doubts.isEmpty ? 1 : 0)
    }

    private mutating func markRepeats() {
        var origins: Set<Finding.Origin> = []
        var crashSites: Set<Location> = []
        var doubts: Set<String> = []
        for index in reports.indices {
            guard case .audit(var audit) = reports[index].detail else { continue }
            for place in audit.findings.indices {
                audit.findings[place].isRepeat = !origins.insert(audit.findings[place].origin).inserted
            }
            for place in audit.crashes.indices {
                guard let site = audit.crashes[place].location else { continue }
                audit.crashes[place].isRepeat = !crashSites.insert(site).inserted
            }
            audit.repeatsDoubts = doubts.isSuperset(of: audit.doubts)
            doubts.formUnion(audit.doubts)
            reports[index].detail = .audit(audit)
            if audit.newFaultCount > 0, index < reports.count - 1 { reports[index].blocks.append(.blank) }
        }
    }

    private mutating func addTotals(skippedFiles: Int) {
        guard reports.count > 1 || skippedFiles > 0 else { return }
        let audits: [Audit] = reports.compactMap { if case .audit(let audit) = $0.detail { audit } else { nil } }
        let faults: [Int] = audits.map(\.newFaultCount).filter { $0 > 0 }
        let total: String =
            "\(faults.reduce(0, +).counting("finding")) in \(faults.count) of \(reports.count.counting("preview"))"
        let counts: [(Int, String)] = [
            (audits.count { $0.verdict == .inconclusive }, "inconclusive"),
            (reports.count - audits.count, "not laid out"),
            (skippedFiles, skippedFiles == 1 ? "file skipped" : "files skipped"),
        ]
        let line: String = ([total] + counts.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }).joined(separator: "; ")
        reports[reports.count - 1].blocks += [.blank, .paragraph(Markup(line + ".", .strong))]
    }
}
