import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScrollVisibility() {
        modifier("onScrollVisibilityChange(threshold: Double = 0.5, _ action: (Bool) -> Void)") { call in
            let threshold = try call.length("threshold") ?? 0.5
            let action = try call.requiredClosure()
            return .each { element, scope in
                scope.observe(
                    element, changesOf: { .bool($0.isInSight($0.node, threshold: threshold)) }, firesAtFirst: true,
                    action: action)
            }
        }
        modifier("onScrollTargetVisibilityChange(idType: ID.Type, threshold: Double = 0.5, _ action: ([ID]) -> Void)") {
            call in
            let type: RuntimeType = try call.required("idType")
            let threshold = try call.length("threshold") ?? 0.5
            let action = try call.requiredClosure()
            @Sendable func visibleIDs(_ observed: ObservedLayout) -> Value? {
                let all = observed.outline.scrollTargets.filter {
                    observed.isInside($0.node, observed.node) && observed.isInSight($0.node, threshold: threshold)
                }.map(\.target)
                let typed = all.filter { observed.interpreter.type(of: $0.id).name == type.name }
                // A list marks both a row and its cell.
                var seen: Set<UInt64> = []
                return .array((typed.isEmpty ? all : typed).filter { seen.insert($0.hash).inserted }.map(\.id))
            }
            return .whole { content, scope in
                try scope.with { $0.style.marksScrollTargets = true }.expandContent(content).map {
                    scope.observe($0, changesOf: visibleIDs, firesAtFirst: true, action: action)
                }
            }
        }
    }
}

extension ObservedLayout {
    /// Whether at least this share of a node lies inside the scroll view around it.
    fileprivate func isInSight(_ target: NodeID, threshold: Double) -> Bool {
        guard engine.isPlaced(target) else { return false }
        guard
            let scrollView = sequence(first: target, next: engine.parent).dropFirst().first(where: {
                outline.scrollers[$0] != nil
            })
        else { return true }
        let (frame, sight) = (engine.frame(of: target), engine.frame(of: scrollView))
        return Axis.allCases.allSatisfy { axis in
            let shown =
                min(frame.origin[axis] + frame.size[axis], sight.origin[axis] + sight.size[axis])
                - max(frame.origin[axis], sight.origin[axis])
            return outline.scrollers[scrollView]?.axes.includes(axis) == false
                || shown >= frame.size[axis] * threshold - 1e-9
        }
    }
}
