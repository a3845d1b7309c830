import ReflowLayout
import ReflowViews

/// Puts a tally into words: what is wrong, where, how to see it and what to try.
struct FindingWriter {
    private let session: Session
    private let coverage: Coverage
    private var files: [String: [String]] = [:]
    private var fingerprints: [UInt64: UInt64] = [:]

    init(session: Session, coverage: Coverage) {
        self.session = session
        self.coverage = coverage
    }

    mutating func finding(for tally: Tally) -> Finding {
        let (shown, index): (NamedSnapshot, Int) = (tally.shown, tally.worst.index)
        let others: Int = tally.instances.count - 1
        let advice: Advice = Advice(for: tally.worst, in: shown)
        var location: Location = shown.location(of: index)
        if case .layoutLoop(let loop) = tally.worst.detail { location = loop.location }
        return Finding(
            kind: tally.key.kind, view: shown.name(of: shown.subject(of: index)), location: location,
            message: advice.message + (others > 0 ? " (and \(others) more like it)" : ""), fix: advice.fix,
            range: coverage.wording(of: tally.environments, along: tally.key.axis),
            environmentCount: tally.environments.count, reproduce: reproduction(of: tally),
            isEstimated: Self.isEstimated(tally.worst, in: shown), fingerprint: fingerprint(of: tally, at: location),
            origin: Finding.Origin(kind: tally.key.kind, axis: tally.key.axis, location: shown.location(of: index)))
    }

    /// Whether `// reflow:ignore` stands on or above a line of the view, or of one that encloses it.
    mutating func isSilenced(_ tally: Tally) -> Bool {
        let shown: NamedSnapshot = tally.shown
        let views: [ViewRecord] = ([tally.worst.index] + shown.ancestors(of: tally.worst.index)).map { shown.views[$0] }
        for place in views.flatMap({ [$0.position] + $0.modifiers.map(\.position) }).map(shown.snapshot.location) {
            let above: String = line(place.line - 1, of: place.file).trimmed
            let lines: [String] = [line(place.line, of: place.file)] + (above.hasPrefix("//") ? [above] : [])
            if lines.contains(where: { IgnoreComment(in: $0)?.silences(tally.key.kind) == true }) { return true }
        }
        return false
    }

    private mutating func line(_ number: Int, of file: String) -> String {
        if files[file] == nil { files[file] = session.project.text(ofFile: file)?.sourceLines ?? [] }
        return files[file].flatMap { $0.indices.contains(number - 1) ? $0[number - 1] : nil } ?? ""
    }

    private mutating func fingerprint(of tally: Tally, at location: Location) -> String {
        let shown: NamedSnapshot = tally.shown
        let owner: Int? = shown.ancestors(of: tally.worst.index).first { shown.views[$0].role == .component }
        let parts: [String] = [
            tally.key.kind.rawValue, tally.key.axis?.lengthName ?? "", String(location.wording.prefix { $0 != ":" }),
            owner.map { shown.views[$0].kind } ?? "",
            line(location.line, of: location.file).filter { !$0.isWhitespace },
        ]
        var hash: UInt64 = 0
        for byte in parts.joined(separator: "\n").utf8 { hash.mix(UInt64(byte)) }
        // Lines that read the same are told apart by their order.
        fingerprints[hash, default: 0] += 1
        hash.mix(fingerprints[hash] ?? 0)
        return String(hash >> 16 | 1 << 48, radix: 16).dropFirst().lowercased()
    }

    private func reproduction(of tally: Tally) -> String {
        let start: Environment? =
            tally.key.kind == .stateReset && session.environment != Environment() ? session.environment : nil
        return session.reproduction(through: [start, tally.approach, tally.shown.environment].compactMap { $0 })
    }

    private static func isEstimated(_ symptom: Symptom, in shown: NamedSnapshot) -> Bool {
        switch symptom.detail {
        case .stateReset(let event): event.isEstimated
        case .overlap(let other, _): shown.isEstimated(symptom.index) || shown.isEstimated(other)
        case .truncation: shown.restsOnEstimate(symptom.index)
        default: shown.isEstimated(symptom.index)
        }
    }
}
