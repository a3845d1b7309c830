extension Commands {
    static let audit: Command<Session> = Command(
        "audit", AuditOptions.parameters, group: .explain, summary: "Check the view on every device and type size",
        help:
            "It tries each device, orientation and split at all 12 type sizes, with the screens behind the view, the keyboard "
            + "and the app's languages. Errors fail it; `--notes` lists what is only worth a look. `--baseline` takes the JSON of "
            + "an earlier audit and reports only what is new. "
            + "A comment `// reflow:ignore`, or `// reflow:ignore overflow`, on a view's line or the line above silences it.",
        examples: ["audit", "audit --device \"iPhone SE 3\" --type ax3"]
    ) { session, arguments, report in
        var tried: [Finding.Origin: Fix?] = [:]
        let audit = try Auditor(session, AuditOptions(arguments, in: session)).advisedAudit(tried: &tried)
        report.detail = .audit(audit)
        session.lastAudit = audit
    }

    static let fix: Command<Session> = Command(
        "fix", [.flag("--write"), .flag("--all")] + AuditOptions.scope, group: .explain,
        summary: "Propose proven edits for the audit's errors",
        help:
            "An edit is offered only if the error is gone in every environment, no preview gains another, and nothing moves "
            + "where it was fine. `--write` saves the edits, and `undo` takes them back. `--all` mends every preview.",
        examples: ["fix", "fix --kind tapTarget"]
    ) { session, arguments, report in
        let options = try AuditOptions(arguments, in: session)
        var plan = try Fixer.plan(for: session, options, everyPreview: arguments.has("--all"))
        if arguments.has("--write"), !plan.fixes.isEmpty {
            try session.apply(plan.fixes.map(\.edit), writing: true, &report)
            plan.isApplied = true
        }
        report.detail = .fixes(plan)
    }
}
