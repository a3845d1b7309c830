import ReflowInterpreter

/// Gathers warnings so that each thing is said once.
struct WarningList: Sendable {
    private var all: [Warning] = []
    private var indices: [Warning: Int] = [:]

    /// An unknown name that became a placeholder is told as the placeholder only.
    var warnings: [Warning] {
        let placeholders: Set<Location> = Set(all.lazy.filter { $0.kind == .placeholder }.map(\.location))
        return all.filter { $0.kind != .unknownValue || !placeholders.contains($0.location) }
    }

    mutating func add(_ warnings: [Warning]) {
        for warning in warnings {
            // One made-up value serves every view that asks for it.
            var key: Warning = warning
            if warning.kind == .sampleValue { key.location = Location(file: "", line: 0) }
            if let index = indices[key] {
                if warning.isReliedOn { all[index].isReliedOn = true }
            } else {
                indices[key] = all.count
                all.append(warning)
            }
        }
    }

    mutating func add(_ warnings: [SourceWarning], in project: Project) {
        guard !warnings.isEmpty else { return }
        let advice: String = "load the source that declares it, or `set` the property that uses it"
        add(
            warnings.map { raised in
                var warning = Warning(
                    .unknownValue, raised.message, at: project.location(of: raised.position), advice: advice)
                warning.isReliedOn = raised.isReliedOn
                return warning
            })
    }
}
