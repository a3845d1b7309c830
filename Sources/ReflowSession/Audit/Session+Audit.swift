import ReflowInterpreter
import ReflowLayout
import ReflowViews

extension Session {
    /// Audits the view on show, or each preview in turn, and hands each report over as soon as it is ready.
    ///
    /// A format that is one document comes as one report at the end, unless `isForPrograms` wants one for each view.
    package func audit(
        options words: [String], everyPreview: Bool, isForPrograms: Bool = false, emit: (Report) -> Void
    ) {
        let command = (["audit"] + words.map(CommandText.quoted)).joined(separator: " ")
        var session = self
        let listed = everyPreview ? project.previews : []
        guard !listed.isEmpty else {
            return emit(session.run(command))
        }
        var whole = session.report(for: command)
        let options: AuditOptions
        do {
            options = try AuditOptions(Commands.audit.signature.parse(command), in: self)
        } catch {
            whole.failure = CommandError(error)
            return emit(whole)
        }
        let loadWarnings = whole.warnings + project.checkMembers()
        let previews = listed.filter { !options.excludes($0) }
        let streams = options.format == .text || isForPrograms
        var series = ProjectAudit(options, of: project)
        var reports: [Report] = []
        for (number, root) in previews.enumerated() {
            session.configuration.progress = configuration.progress(ofPart: number, among: previews.count)
            var report = LargeStack.run { series.report(on: root, in: session, command: command) }
            if report.failure?.kind == .interrupted { return emit(report) }
            if number == 0 { report.warnings = (loadWarnings + report.warnings).distinct }
            if number == previews.count - 1 {
                report.blocks += series.totals(skippedFiles: loadWarnings.count { $0.kind == .skippedFile })
            } else if case .audit(let audit) = report.detail, audit.newFaultCount > 0 {
                report.blocks.append(.blank)
            }
            if streams { emit(report) } else { reports.append(report) }
        }
        if previews.isEmpty { whole.failure = CommandError("--exclude leaves no preview to audit.") }
        whole.detail = previews.isEmpty ? nil : .audits(reports, options.format)
        if !streams || previews.isEmpty { emit(whole) }
    }

    /// Shows a root unless it is on show already, and gives what it had to guess.
    mutating func showForAudit(_ other: Root) throws(CommandError) -> [ReflowViews.Warning] {
        guard root != other else { return [] }
        let report = run("view " + CommandText.quoted(other.name))
        if let failure = report.failure { throw failure }
        return report.warnings
    }

    /// After a reload, runs the last audit again and says which of its findings are gone and which are new.
    mutating func reviewLastAudit(_ report: inout Report) throws {
        guard let earlier = lastAudit, !earlier.errors.isEmpty, shown != nil else { return }
        let audit: Audit = try Auditor(self, earlier.options).audit
        func missing(_ findings: [Finding], from others: [Finding]) -> [Finding] {
            findings.filter { one in
                !others.contains { $0.kind == one.kind && ($0.fingerprint == one.fingerprint || $0.view == one.view) }
            }
        }
        let fixed: [Finding] = missing(earlier.errors, from: audit.errors)
        let new: [Finding] = missing(audit.errors, from: earlier.errors)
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

extension Configuration {
    /// The progress of one of several parts of equal length, as progress of the whole.
    func progress(ofPart part: Int, among count: Int) -> (@Sendable (Int, Int) -> Void)? {
        progress.map { show in { @Sendable done, total in show(part * 1000 + done * 999 / total, count * 1000) } }
    }
}
