import ReflowInterpreter
import ReflowViews
import Synchronization

/// Compares what an edit leads to with what was there before.
final class ProofCheck: Sendable {
    private let edit: SourceEdit
    private let targets: Set<Symptom.Key>
    private let before: Survey
    private let project: Project
    /// What may go on being an error: those there were, and layers that are meant to lie on each other.
    private let tolerated: Set<Symptom.Key>
    private let origins: Mutex<[SourcePosition: SourcePosition]> = Mutex([:])
    private let objections: Mutex<Trial?> = Mutex(nil)

    init(_ edit: SourceEdit, targets: Set<Symptom.Key>, before: Survey, project: Project) {
        self.edit = edit
        self.targets = targets
        self.before = before
        self.project = project
        tolerated = Set(before.outcomes.values.flatMap { $0.symptoms.filter { $0.excuse == nil }.map(\.key) })
    }

    /// A trial in which the edit failed.
    var objection: Trial? { objections.withLock { $0 } }

    func allows(_ outcome: TrialResult, in trial: Trial) -> Bool {
        let isAllowed = isHarmless(outcome, in: trial)
        if !isAllowed { objections.withLock { $0 = $0 ?? trial } }
        return isAllowed
    }

    func allows(_ after: Survey) -> Bool {
        let errors = Set(before.tallies.filter(\.isError).map(\.key)).subtracting(targets)
        return after.failures.count <= before.failures.count && after.doubts.count <= before.doubts.count
            && after.tallies.allSatisfy { !$0.isError || errors.contains(original($0.key)) }
    }

    private func isHarmless(_ outcome: TrialResult, in trial: Trial) -> Bool {
        let symptoms = outcome.symptoms.map { (key: original($0.key), excuse: $0.excuse) }
        for (key, excuse) in symptoms {
            if excuse == nil, targets.contains(key) || !tolerated.contains(key) { return false }
            // A guess is no cure.
            if targets.contains(key), excuse == .guess { return false }
        }
        guard let earlier = before.outcomes[trial], earlier.layout != outcome.layout else { return true }
        if outcome.crampedCount < earlier.crampedCount { return true }
        return earlier.symptoms.contains { old in
            targets.contains(old.key) || !symptoms.contains { $0.key == old.key }
        }
    }

    private func original(_ key: Symptom.Key) -> Symptom.Key {
        var key = key
        let position = key.position
        key.position = origins.withLock { origins in
            if let known = origins[position] { return known }
            let origin = edit.origin(of: project.location(of: position)).map {
                SourcePosition(file: position.file, line: $0.line, column: $0.column)
            }
            origins[position] = origin ?? .nowhere
            return origin ?? .nowhere
        }
        return key
    }
}
