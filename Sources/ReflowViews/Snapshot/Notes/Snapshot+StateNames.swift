import ReflowInterpreter

extension Snapshot {
    /// The state that the work, or a method that it calls, mentions and so may be meant to fill.
    package func stateNames(filledBy work: PendingWork) -> [String] {
        let owner: DeclaredType? = project.program.types.last {
            $0.position.file == work.position.file && $0.lines.contains(work.position.line)
        }
        let holders: [Symbol?] = ["State", "StateObject", "ObservedObject", "Binding"]
        let reached: [StoredProperty] =
            owner.map { project.program.properties(of: $0, reachedByCallAt: work.position) } ?? []
        return reached.filter { holders.contains($0.wrapper) }.map(\.name.text)
    }
}
