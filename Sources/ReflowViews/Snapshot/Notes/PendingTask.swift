import ReflowInterpreter

/// A `.task` that did not run.
package struct PendingTask: Sendable {
    package var location: Location
    package var view: Int
    /// The state that the task, or a method that it calls, mentions and so may be meant to fill.
    package var stateNames: [String]

    init(at position: SourcePosition, view: Int, in project: Project) {
        location = project.location(of: position)
        self.view = view
        let owner: DeclaredType? = project.program.types.last {
            $0.position.file == position.file && $0.lines.contains(position.line)
        }
        let holders: [Symbol?] = ["State", "StateObject", "ObservedObject", "Binding"]
        let reached: [StoredProperty] =
            owner.map { project.program.properties(of: $0, reachedByCallAt: position) } ?? []
        stateNames = reached.filter { holders.contains($0.wrapper) }.map(\.name.text)
    }
}
