/// `@Published` is a plain stored property until something subscribes to it. Combine itself is a library's.
extension Interpreter {
    /// The subject that is sent each new value of a `@Published` property's cell, or each change to an object.
    package func watcher(of serial: UInt64, make: () -> Value) -> Value {
        let subject: Value = heap.schedule.watchers[serial] ?? make()
        heap.schedule.watchers[serial] = subject
        return subject
    }

    /// Counts as a change that SwiftUI hears of.
    package func noteObservedChange() { observedChangeCount += 1 }

    /// `$name`, which the library makes from the object and the index of the property.
    func publisher(for declaration: VariableDeclaration, of owner: Value) throws -> Value? {
        guard let index = publishedIndex(of: declaration, in: owner), let make = library.functions["#published"]?.first
        else { return nil }
        var (none, arguments): (Value, [Argument]) = (.void, [Argument(owner), Argument(.int(index))])
        return try attempt(make, "#published", on: &none, &arguments)
    }

    /// `_name = Published(initialValue: …)`. What `assign(to: &$name)` writes back is no new value.
    func initializePublished(
        _ declaration: VariableDeclaration, of owner: Value, as type: RuntimeType?, _ change: Mutation
    )
        throws
    {
        guard case .assign(let given) = change, case .object(let object) = owner,
            let index = publishedIndex(of: declaration, in: owner), given.native((any LiveValue).self) == nil
        else { return }
        guard case .implicit(let chain) = given, chain.firstName == .initializer,
            let value = chain.firstArguments.first?.value
        else { return }
        write(try type.map { try coerce(value, to: $0) } ?? value.settled, to: object.cells[index])
    }

    func isWatched(field index: Int, of object: Instance) -> Bool {
        !heap.schedule.watchers.isEmpty && index < object.cells.count
            && (heap.schedule.watchers[object.serial] ?? heap.schedule.watchers[object.cells[index].serial]) != nil
    }

    /// Subscribers hear of a value before it is stored, even where it is the same as the old one.
    package func publish(_ new: Value, field index: Int, of object: Instance) throws {
        let messages: [(UInt64, [Argument])] = [(object.serial, []), (object.cells[index].serial, [Argument(new)])]
        for (serial, message) in messages {
            guard var subject = heap.schedule.watchers[serial] else { continue }
            var arguments: [Argument] = message
            _ = try invokeMethod("send", on: &subject, &arguments)
        }
        write(new, to: object.cells[index])
        noteObservedChange()
    }

    private func publishedIndex(of declaration: VariableDeclaration, in owner: Value) -> Int? {
        guard declaration.storage.isPublished, owner.isObject else { return nil }
        for property in declaredMembers(declaration.name, of: owner)?.properties ?? [] {
            if case .stored(let index) = property.kind, property.declaration === declaration { return index }
        }
        return nil
    }
}
