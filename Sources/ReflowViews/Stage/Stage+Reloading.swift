import ReflowInterpreter

extension Stage {
    /// Goes on with edited source. The root of the same name stays, with the pins, and the state that has changed.
    package mutating func replaceProject(_ edited: Project) {
        let before: Stage = self
        project = edited
        root = root?.kind == .expression ? root : root.flatMap { edited.root(named: $0.name) } ?? edited.defaultRoot
        (heap, store, graph, actionWarnings, pins) = (Heap(succeeding: heap), Store(), nil, WarningList(), [])
        var hasDroppedWork: Bool = !before.heap.schedule.waits.isEmpty
        let carried: (state: [Identity: Value], pins: [Pin])? = try? acting { (interpreter: Interpreter) in
            var migration = Migration(from: before.heap, to: interpreter)
            var state: [Identity: Value] = [:]
            before.graph?.root.visitAll { (component: Component) in
                for (identity, old) in component.cells.sorted(by: { $0.key.hash < $1.key.hash }) {
                    if migration.hasChanged(old.cell) { state[identity] = migration.migrate(before.heap[old.cell]) }
                }
            }
            for (key, cell) in before.store.cells where key.hasPrefix("storage ") && migration.hasChanged(cell) {
                state[Identity.root.appending(key)] = migration.migrate(before.heap[cell])
            }
            let pins: [Pin] = before.pins.compactMap { (pin: Pin) -> Pin? in
                migration.migrate(pin.value).map { Pin(owner: pin.owner, path: pin.path, value: $0) }
            }
            if migration.hasDroppedWork { hasDroppedWork = true }
            return (state, pins)
        }
        // Work under way ends with the old source, so the views that may have begun it appear again.
        store.attendance = hasDroppedWork ? Attendance() : before.store.attendance.afterReloading
        store.carried = carried?.state ?? [:]
        pins = carried?.pins ?? []
    }
}
