import ReflowLayout
import ReflowViews

/// One fault across environments: where it shows, and where it is worst.
struct Tally: Sendable {
    let key: Symptom.Key
    private(set) var worst: Symptom
    private(set) var shown: NamedSnapshot
    private(set) var environments: [Environment]
    /// The environment that the audit was in just before the worst.
    private(set) var approach: Environment?
    /// The views made by the same source that have it.
    private(set) var instances: Set<Identity>

    init(_ symptom: Symptom, in shown: NamedSnapshot, comingFrom approach: Environment) {
        self.approach = approach
        key = symptom.key(in: shown)
        worst = symptom
        self.shown = shown
        environments = [shown.environment]
        instances = [shown.views[symptom.index].slot]
    }

    /// Forgets the approach unless the fault needs it, as it can where the source remembers earlier sizes.
    mutating func dropApproach(ifReachedFrom start: Probe) {
        var probe: Probe = start
        guard let direct = try? probe.move(to: shown.environment) else { return }
        if key.kind == .stateReset || Checkup(direct).symptoms.contains(where: { $0.key(in: direct) == key }) {
            approach = nil
        }
    }

    mutating func add(_ other: Tally) {
        // Of two that are as bad, the one at the usual type size needs the least explaining.
        let isPlainer: Bool =
            other.shown.environment.traits.typeSize == .large && shown.environment.traits.typeSize != .large
        if other.worst.severity > worst.severity + (isPlainer ? -1e-6 : 1e-6) {
            (worst, shown, approach) = (other.worst, other.shown, other.approach)
        }
        if other.environments.first != environments.last { environments += other.environments }
        instances.formUnion(other.instances)
    }
}
