import ReflowLayout
import ReflowViews

/// Lays the view out in every environment, on all cores, and gathers what goes wrong.
struct Auditor {
    private struct Batch: Sendable {
        var tallies: Tallies = Tallies()
        var doubts: [String] = []
        var failures: [(error: CommandError, environment: Environment)] = []
    }

    private static let batchSize: Int = 24
    private let session: Session
    private let options: AuditOptions
    private let start: Probe
    private let coverage: Coverage

    init(_ session: Session, _ options: AuditOptions) throws(CommandError) {
        self.session = session
        self.options = options
        start = try Probe(session)
        coverage = Coverage(options, from: session.environment)
    }

    func audit() throws(CommandError) -> Audit {
        let chunks: [[Environment]] = chunksOfPlaces()
        let workers: Workers = Workers(progress: session.configuration.progress)
        let batches: [Batch] = try workers.map(coverage.typeSizes.count * chunks.count) { job throws(CommandError) in
            try examine(chunks[job % chunks.count], at: coverage.typeSizes[job / chunks.count])
        }
        var tallies: Tallies = Tallies()
        for tally in batches.flatMap(\.tallies.all) { tallies.add(tally) }
        var audit: Audit = Audit(view: session.root?.name ?? "", environmentCount: coverage.count, options: options)
        audit.doubts = batches.flatMap(\.doubts).distinct
        audit.crashes = batches.flatMap(\.failures).grouped(by: \.error.location).map { group in
            Audit.Crash(
                message: group[0].error.message, location: group[0].error.location, environmentCount: group.count,
                reproduce: session.reproduction(through: [group[0].environment]))
        }
        file(tallies.all, in: &audit)
        return audit
    }

    /// Neighbours with the same size classes and scale run the same source, so they share a batch.
    private func chunksOfPlaces() -> [[Environment]] {
        let families: [[Environment]] = coverage.places.grouped {
            "\($0.horizontalSizeClass) \($0.verticalSizeClass) \($0.traits.scale) \($0.window.traits.idiom)"
        }
        return families.flatMap { family in
            let byWidth: [Environment] = family.grouped(by: \.size.width).flatMap { $0 }
            return stride(from: 0, to: byWidth.count, by: Self.batchSize).map {
                Array(byWidth[$0...].prefix(Self.batchSize))
            }
        }
    }

    private func examine(_ places: [Environment], at typeSize: TypeSize) throws(CommandError) -> Batch {
        var batch: Batch = Batch()
        var warnings: Set<Warning> = []
        var probe: Probe = start
        for var environment in places {
            environment.traits.typeSize = typeSize
            let approach: Environment = probe.shown.environment
            do {
                try probe.move(to: environment)
            } catch {
                guard error.kind != .interrupted else { throw error }
                probe = start
                batch.failures.append((error, environment))
                continue
            }
            let shown: NamedSnapshot = probe.shown
            for symptom in Checkup(shown).symptoms + lostState(in: shown) {
                batch.tallies.add(Tally(symptom, in: shown, comingFrom: approach))
            }
            for warning in shown.snapshot.warnings
            where warning.isReliedOn && warning.kind.castsDoubt && warnings.insert(warning).inserted {
                batch.doubts.append("\(warning.location.wording) \(warning.message)")
            }
        }
        return batch
    }

    private func lostState(in shown: NamedSnapshot) -> [Symptom] {
        let before: NamedSnapshot = start.shown
        func holders(_ side: NamedSnapshot) -> [Identity] {
            side.views.indices.filter { side.views[$0].body?.hasState == true && side.isShown($0) }.map {
                side.views[$0].identity
            }
        }
        guard holders(before) != holders(shown) else { return [] }
        return Change(from: before, to: shown).events.compactMap { event in
            guard case .stateReset = event.kind, let index = event.index else { return nil }
            // The best example is the one closest to the start: the same device, and then the same type size.
            let isSameDevice: Bool = shown.environment.device == before.environment.device
            let isSameType: Bool = shown.environment.traits.typeSize == before.environment.traits.typeSize
            return Symptom(
                index: index, detail: .stateReset(event), severity: (isSameDevice ? 2 : 0) + (isSameType ? 1 : 0))
        }
    }

    /// Words the tallies, and sorts them into findings, silenced ones and known ones.
    private func file(_ tallies: [Tally], in audit: inout Audit) {
        var writer: FindingWriter = FindingWriter(session: session, coverage: coverage)
        let bySource: [Tally] = tallies.sorted {
            ($0.key.position.line, $0.key.position.column) < ($1.key.position.line, $1.key.position.column)
        }
        var ranked: [(finding: Finding, rank: Int, severity: Double)] = []
        for var tally in bySource {
            tally.dropApproach(ifReachedFrom: start)
            let finding: Finding = writer.finding(for: tally)
            if writer.isSilenced(tally) {
                audit.silencedCount += 1
            } else if options.baseline.contains(finding.fingerprint) {
                audit.knownCount += 1
            } else {
                ranked.append((finding, finding.kind.rank, tally.worst.severity))
            }
        }
        audit.findings = ranked.sorted { ($0.rank, $1.severity) < ($1.rank, $0.severity) }.map(\.finding)
    }
}

extension Warning.Kind {
    /// Whether frames may be wrong because of it.
    fileprivate var castsDoubt: Bool {
        switch self {
        case .invalidValue, .skippedFile: false
        default: true
        }
    }
}
