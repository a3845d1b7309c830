import ReflowInterpreter
import ReflowPackages

extension Project {
    /// Declarations to start from, for what some warnings say is missing.
    package func standIns(for warnings: [Warning]) -> [String] {
        var order: [String] = []
        var wanted: [String: (kind: StandIn.Kind, paths: Set<String>)] = [:]
        for warning in warnings {
            guard let name = warning.missingName else { continue }
            let kind: StandIn.Kind =
                warning.kind == .placeholder ? .view : warning.kind == .unknownModifier ? .modifier : .value
            let isWrapper: Bool = warning.message.hasSuffix(Scope.wrapperOutcome)
            if wanted[name] == nil { order.append(name) }
            wanted[name, default: (kind, [])].paths.insert(warning.location.file)
            if kind == .view { wanted[name]?.kind = isWrapper ? .wrapper : .view }
        }
        return order.compactMap { name in
            wanted[name].flatMap { kind, paths in
                StandIn.source(for: name, kind, usedIn: program.files.filter { paths.contains($0.path) })
            }
        }
    }
}

extension Warning {
    fileprivate var missingName: String? {
        missing
            ?? (message.hasPrefix("unknown name '")
                ? message.split(separator: "'").dropFirst().first.map(String.init) : nil)
    }
}
