import ReflowViews

extension Session {
    /// How long a view gets to load its content.
    private static let patience: Double = 5

    /// Audits the view as it is, and again once it is quiet or its time is up, if it shows anything else by then.
    func auditNowAndLater(_ options: AuditOptions) throws(CommandError) -> Audit {
        var audit: Audit = try Auditor(self, options).audit()
        guard state.stage.waits.contains(where: { $0.isDue(within: Self.patience) }) else { return audit }
        var later: Session = self
        let command: String = "wait \(Self.patience.literal())"
        let report: Report = later.run(command)
        if let failure = report.failure {
            guard failure.kind != .interrupted else { throw failure }
            let reproduce: [String] = [reproduction(through: []), command].filter { !$0.isEmpty }
            audit.crashes.append(
                Audit.Crash(
                    message: failure.message, location: failure.location, environmentCount: 1,
                    reproduce: reproduce.joined(separator: "; ")))
        } else if later.shown?.snapshot.outline !== shown?.snapshot.outline {
            audit.add(later: try Auditor(later, options).audit())
        }
        return audit
    }
}

extension Audit {
    fileprivate mutating func add(later: Audit) {
        let origins = Set(findings.map(\.origin))
        findings += later.findings.filter { !origins.contains($0.origin) }
        findings.sort { $0.kind.rank < $1.kind.rank }
        crashes += later.crashes.filter { crash in !crashes.contains { $0.location == crash.location } }
        doubts = (doubts + later.doubts).distinct
        (silencedCount, knownCount) = (max(silencedCount, later.silencedCount), max(knownCount, later.knownCount))
    }
}
