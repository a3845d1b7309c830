import ReflowInterpreter
import ReflowLayout
import ReflowViews

extension Session {
    /// Audits the view on show, or each preview in turn, and gives one report for each.
    package func audit(options words: [String], everyPreview: Bool, worstFirst: Bool = true) -> [Report] {
        let command: String = (["audit"] + words.map(CommandText.quoted)).joined(separator: " ")
        let previews: [Root] = everyPreview ? project.previews : []
        var session: Session = self
        guard everyPreview, !previews.isEmpty else { return [session.run(command)] }
        let loadWarnings: [ReflowViews.Warning] = session.report(for: command).warnings + project.checkMembers()
        var reports: [Report] = []
        for root in previews {
            let report: Report = session.audit(root, command: command)
            if let failure = report.failure, failure.kind != .source { return [report] }
            reports.append(report)
        }
        return ProjectAudit(reports, loadWarnings: loadWarnings, worstFirst: worstFirst).reports
    }

    private func audit(_ root: Root, command: String) -> Report {
        var copy: Session = self
        let shown: Report =
            copy.root == root ? copy.report(for: command) : copy.run("view " + CommandText.quoted(root.name))
        var report: Report = shown.failure == nil ? copy.run(command) : shown
        (report.command, report.warnings) = (command, shown.warnings)
        if report.failure?.kind == .source {
            report.title = Markup(root.name, .name)
            report.data = [("view", .text(root.name)), ("findings", .list([]))]
        }
        return report
    }

    /// A command line that shows the view, in its state, in each environment in turn.
    func reproduction(through environments: [Environment]) -> String {
        let changes: [String] = history.journal.stateCommands
        var lines: [String] = []
        if let root, root != project.defaultRoot || !changes.isEmpty {
            lines = [Self.viewCommand(Word(root.name))] + changes
        }
        for goal in environments {
            let type: [String] =
                goal.traits.typeSize == environment.traits.typeSize ? [] : [goal.traits.typeSize.command]
            lines += ([goal.deviceCommand] + goal.commands + type).distinct
        }
        return lines.joined(separator: "; ")
    }

    /// After a reload, runs the last audit again and says which of its findings are gone and which are new.
    mutating func reviewLastAudit(_ report: inout Report) throws {
        guard let earlier = lastAudit, !earlier.findings.isEmpty, shown != nil else { return }
        let audit: Audit = try auditNowAndLater(earlier.options)
        func missing(_ findings: [Finding], from others: [Finding]) -> [Finding] {
            findings.filter { one in
                !others.contains { $0.kind == one.kind && ($0.fingerprint == one.fingerprint || $0.view == one.view) }
            }
        }
        let fixed: [Finding] = missing(earlier.findings, from: audit.findings)
        let new: [Finding] = missing(audit.findings, from: earlier.findings)
        report.blocks += fixed.prefix(8).map {
            .item(label: Markup("fixed", .good), "\($0.kind.rawValue) of \($0.view, .name)")
        }
        report.blocks += new.prefix(8).map { .item(label: Markup("new  ", .bad), "\($0.view, .name) \($0.message)") }
        report.say("The audit has \(audit.hasFaults ? audit.faultCount.counting("finding") : "no findings") left.")
        report.data.append(
            ("fixed", .list(fixed.map { .record(["kind": .text($0.kind.rawValue), "view": .text($0.view)]) })))
        lastAudit = audit
    }
}
