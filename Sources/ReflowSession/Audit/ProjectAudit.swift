import ReflowViews

/// The audits of all previews as one series, which knows what they share and ends with the totals.
///
/// Each report stays whole. What an earlier one has too is only marked, and a renderer may leave it out.
struct ProjectAudit {
    private let options: AuditOptions
    private let context: AppContext
    private var tried: [Finding.Origin: Fix?] = [:]
    private var origins: [Bool: Set<Finding.Origin>] = [:]
    private var crashSites: Set<Location> = []
    private var doubts: Set<String> = []
    private var audits: [Audit] = []
    private var failureCount: Int = 0

    init(_ options: AuditOptions, of project: Project) {
        self.options = options
        context = AppContext(project)
    }

    mutating func report(on root: Root, in session: Session, command: String) -> Report {
        var copy = session
        var report = Report(command: command, environment: session.environment)
        do {
            report.warnings = try copy.showForAudit(root)
            report.environment = copy.environment
            var audit = try Auditor(copy, options, context: context).advisedAudit(tried: &tried)
            markRepeats(in: &audit)
            audits.append(audit)
            report.detail = .audit(audit)
        } catch  where error.kind == .source && options.baseline.excusesFailure(of: root) {
            var audit = Audit(view: root.name, environmentCount: 0, options: options)
            audit.doubts = ["\((error.location ?? root.location).wording) it cannot be laid out: \(error.message)"]
            audit.knownCount = 1
            audits.append(audit)
            report.detail = .audit(audit)
        } catch {
            failureCount += 1
            report.failure = error
            report.title = Markup(root.name, .name)
            report.data = [("view", .text(root.name)), ("findings", .list([]))]
        }
        return report
    }

    func totals(skippedFiles: Int) -> [Block] {
        let count = audits.count + failureCount
        guard count > 1 || skippedFiles > 0 else { return [] }
        let faults = audits.map(\.newFaultCount).filter { $0 > 0 }
        let total = "\(faults.reduce(0, +).counting("finding")) in \(faults.count) of \(count.counting("preview"))"
        let notes = origins[false]?.count ?? 0
        let counts: [(Int, String)] = [
            (audits.count { $0.verdict == .inconclusive }, "inconclusive"), (failureCount, "not laid out"),
            (skippedFiles, skippedFiles == 1 ? "file skipped" : "files skipped"),
            (notes, (notes == 1 ? "note" : "notes") + (options.listsNotes ? "" : ", listed by --notes")),
        ]
        let line = ([total] + counts.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }).joined(separator: "; ")
        let hasUntried = origins[true]?.contains { tried[$0] == nil } == true
        let rest: Markup =
            "Edits were tried for the first \(Auditor.adviceLimit); \(typed: "reflow fix") tries them for all."
        return [.blank, .paragraph(Markup(line + ".", .strong))] + (hasUntried ? [.paragraph(rest)] : [])
    }

    private mutating func markRepeats(in audit: inout Audit) {
        for (place, finding) in audit.findings.enumerated() {
            audit.findings[place].isRepeat = !origins[finding.isError, default: []].insert(finding.origin).inserted
        }
        for (place, crash) in audit.crashes.enumerated() {
            if let site = crash.location { audit.crashes[place].isRepeat = !crashSites.insert(site).inserted }
        }
        audit.repeatsDoubts = doubts.isSuperset(of: audit.doubts)
        doubts.formUnion(audit.doubts)
    }
}
