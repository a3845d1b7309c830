/// Carrying a change down a path and storing the result back up it.
///
/// Each function tells whether its value changed. A class, a cell or a nonmutating setter ends that: what holds it
/// stays as it was.
extension Interpreter {
    typealias Steps = ArraySlice<MemberChain.Step>

    func access(
        _ steps: Steps, of value: inout Value, type: RuntimeType?, _ change: Mutation, isInitializing: Bool = false
    ) throws -> Bool {
        guard let step = steps.first else { return try make(change, to: &value, type: type) }
        let rest: Steps = steps.dropFirst()
        var unwraps: Bool = false
        switch step {
        case .optional:
            if value.isNil { throw NilInChain() }
            unwraps = true
        case .member(let name) where name == .forceUnwrap:
            _ = try force(value)
            unwraps = true
        default: break
        }
        if case .wrapped(var inner) = value {
            value = .void
            defer { value = .wrapped(inner) }
            return try access(unwraps ? rest : steps, of: &inner, type: type?.nonOptional, change)
        }
        if unwraps { return try access(rest, of: &value, type: type?.nonOptional, change) }
        if value.isUnknown {
            if case .call(let call) = change { call.result = value }
            return false
        }
        switch step {
        case .member(let name):
            return try access(rest, member: name, of: &value, change, isInitializing: isInitializing)
        case .index(let arguments): return try access(rest, index: arguments, of: &value, type: type, change)
        default: return false
        }
    }

    func access(_ steps: Steps, in cell: Cell, type: RuntimeType?, _ change: Mutation, isInitializing: Bool = false)
        throws
    {
        var value: Value = read(cell)
        // A large value is changed where it lies. A small one is compared, so that a write may change nothing.
        if value.bulk > 16, !steps.isEmpty || !change.isAssignment, !holdsLeases(value) {
            value = .void
            _ = try modify(cell) { try access(steps, of: &$0, type: type, change, isInitializing: isInitializing) }
        } else if try access(steps, of: &value, type: type, change, isInitializing: isInitializing) {
            try charge(2)
            write(value, to: cell)
        }
    }

    func access(
        _ steps: Steps, through property: MemberGroup.Property, of owner: inout Value, _ change: Mutation,
        isInitializing: Bool = false
    ) throws -> Bool {
        let declaration: VariableDeclaration = property.declaration
        let type: RuntimeType? = writtenType(of: declaration, on: owner)
        if declaration.hasObservers, declaration.storage.isOverride {
            return try access(steps, overriding: declaration, of: &owner, change)
        }
        if let getter = declaration.storage.getter {
            let receiver: Value = owner
            guard
                let new = try changed(
                    steps, change, type: type, { try run(getter, on: receiver, named: declaration.name) }),
                let setter = declaration.storage.setter
            else { return false }
            var arguments: [Argument] = [Argument(new)]
            _ = try run(setter.code(in: program), named: declaration.name, self: &owner, arguments: &arguments)
            return setter.signature.isMutating && !owner.isObject
        }
        if declaration.storage.isEntry {
            return try access(
                [.index(entryArguments(declaration))] + steps, of: &owner, type: nil,
                try typed(change, steps, type))
        }
        guard declaration.hasObservers, !isInitializing, !observing.contains(declaration.key) else {
            return try store(steps, in: property, of: &owner, change)
        }
        let old: Value = try read(property, of: owner)
        var new: Value = old
        guard try access(steps, of: &new, type: type, change) else { return false }
        observing.append(declaration.key)
        defer { observing.removeLast() }
        try notify(declaration.storage.willSet, of: &owner, with: new)
        let isChanged: Bool = try store([], in: property, of: &owner, .assign(new))
        try notify(declaration.storage.didSet, of: &owner, with: old)
        return isChanged
    }

    /// An override that only adds observers leaves the storing to the property that it overrides.
    private func access(
        _ steps: Steps, overriding declaration: VariableDeclaration, of owner: inout Value, _ change: Mutation
    ) throws -> Bool {
        let all: [MemberGroup.Property] = declaredMembers(declaration.name, of: owner)?.properties ?? []
        guard let inherited = all.drop(while: { $0.declaration !== declaration }).dropFirst().first else {
            return false
        }
        let old: Value = try read(inherited, of: owner)
        guard let new = try changed(steps, change, type: writtenType(of: declaration, on: owner), { old }) else {
            return false
        }
        try notify(declaration.storage.willSet, of: &owner, with: new)
        _ = try access([], through: inherited, of: &owner, .assign(new))
        try notify(declaration.storage.didSet, of: &owner, with: old)
        return false
    }

    private func notify(_ observer: LazyCode?, of owner: inout Value, with value: Value) throws {
        guard let observer else { return }
        var arguments: [Argument] = [Argument(value)]
        _ = try run(observer.code(in: program), self: &owner, arguments: &arguments)
    }

    /// The new value for a property that has a getter and a setter; nil when it needs none.
    func changed(_ steps: Steps, _ change: Mutation, type: RuntimeType?, _ get: () throws -> Value) throws -> Value? {
        if steps.isEmpty, case .assign(let new) = change, type != nil || !(new.isLoose || new.isArray) {
            return try type.map { try coerce(new, to: $0) } ?? new.settled
        }
        var value: Value = try get()
        // The getter's copy is a second reference, so a change copies the whole value.
        try charge(value.bulk / 4)
        if value.isLoose, let type { value = try coerce(value, to: type) }
        return try access(steps, of: &value, type: type, change) ? value : nil
    }

    /// Calls a host's setter, and tells whether the receiver changed.
    func set(
        _ new: Value, with accessor: NativeMembers.Accessor, _ name: Symbol, of owner: inout Value,
        _ arguments: [Argument] = []
    ) throws -> Bool {
        guard let setter = accessor.set else {
            if owner.asString != nil || owner.isCollection { warn("a change through '\(name)' is not kept here") }
            return false
        }
        var arguments: [Argument] = arguments
        let body: NativeFunction = { call in
            try setter(&call, new.unwrapped)
            return .void
        }
        let result: Value? = try attempt(
            NativeMembers.Method(body: body, isMutating: true), name, on: &owner, &arguments)
        if result == nil, !relying(on: new).isUnknown { warn("cannot set '\(name)' to \(new.summary)") }
        return result != nil && accessor.isMutating
    }

    private func access(
        _ steps: Steps, member name: Symbol, of owner: inout Value, _ change: Mutation, isInitializing: Bool
    ) throws -> Bool {
        if case .tuple(var tuple) = owner, let index = tuple.index(of: name) {
            owner = .void
            defer { owner = .tuple(tuple) }
            return try access(steps, of: &tuple.elements[index], type: nil, change)
        }
        if let group = declaredMembers(name, of: owner), let property = property(in: group, named: name, of: owner) {
            guard isInitializing, owner.isObject, group.properties.contains(where: \.declaration.hasObservers) else {
                return try access(steps, through: property, of: &owner, change, isInitializing: isInitializing)
            }
            // An initializer passes by the observers of its own class's properties, and of no others.
            let own: MemberGroup.Property? = group.properties.first { isOfRunningType($0.declaration.scope) }
            return try access(steps, through: own ?? property, of: &owner, change, isInitializing: own != nil)
        }
        let (table, isStatic): (MemberTable, Bool) = side(of: owner)
        let receiver: Value = owner
        if let accessor = table.nativeProperty(name, isStatic: isStatic) ?? (isStatic ? nil : table.dynamicMember) {
            guard let new = try changed(steps, change, type: nil, { try requireMember(name, of: receiver) }) else {
                return false
            }
            return try set(new, with: accessor, name, of: &owner)
        }
        if let arguments = dynamicArguments(for: name, of: owner) {
            return try access(steps, index: arguments, of: &owner, type: nil, change)
        }
        var value: Value = try requireMember(name, of: owner)
        if !steps.isEmpty || !change.isAssignment { _ = try access(steps, of: &value, type: nil, change) }
        return false
    }

    private func isOfRunningType(_ scope: LexicalScope) -> Bool {
        let owners: [RuntimeType] = [scope, generics.body?.scope].compactMap { $0?.typeScope.flatMap(resolver.owner) }
        return owners.count == 2 && owners[0].hasSameHead(as: owners[1])
    }

    private func store(_ steps: Steps, in property: MemberGroup.Property, of owner: inout Value, _ change: Mutation)
        throws -> Bool
    {
        let declaration: VariableDeclaration = property.declaration
        let type: RuntimeType? = writtenType(of: declaration, on: owner)
        switch property.kind {
        case .unstored:
            let isWrapped: Bool = wrapper(of: declaration) != nil
            try access(
                isWrapped ? [.member(.wrappedValue)] + steps : steps, in: try cell(for: declaration),
                type: isWrapped ? nil : type, change)
            return false
        case .stored(let index):
            if declaration.storage.isPublished, case .object(let object) = owner, isWatched(field: index, of: object) {
                var new: Value = read(object.cells[index])
                if try access(steps, of: &new, type: type, change) {
                    try publish(new, field: index, of: object)
                }
                return false
            }
            if declaration.storage.isLazy || declaration.wrapper != nil && !(steps.isEmpty && change.isAssignment),
                field(index, of: owner).isVoid
            {
                _ = try access([], field: index, of: &owner, type: nil, .assign(try read(property, of: owner)))
            }
            if declaration.storage.isWeak, steps.isEmpty, case .assign(let new) = change {
                if case .object(let old) = field(index, of: owner).unwrapped { heap.weaklyHeld.remove(old.serial) }
                holdWeakly(new)
            }
            return try access(steps, field: index, of: &owner, type: type, change)
        case .wrappedValue(let index, let wrapper):
            if field(index, of: owner).isVoid, case .assign(let new) = change {
                let made: Value? = try makeWrapper(
                    wrapper, for: declaration, around: try type.map { try coerce(new, to: $0) } ?? new.settled)
                return try access([], field: index, of: &owner, type: nil, .assign(made ?? .void))
            }
            let receiver: Value = owner
            guard let new = try changed(steps, change, type: type, { try read(property, of: receiver) })
            else { return false }
            return try access([.member(.wrappedValue)], field: index, of: &owner, type: nil, .assign(new))
        case .wrapper(let index, let wrapper):
            guard steps.isEmpty, case .assign(let new) = change else {
                return try access(steps, field: index, of: &owner, type: nil, change)
            }
            return try access([], field: index, of: &owner, type: nil, .assign(try coerce(new, to: wrapper)))
        case .projection(let index):
            return try access([.member(.projectedValue)] + steps, field: index, of: &owner, type: nil, change)
        case .opaque:
            try initializePublished(declaration, of: owner, as: type, change)
            return false
        }
    }

    private func access(_ steps: Steps, field index: Int, of owner: inout Value, type: RuntimeType?, _ change: Mutation)
        throws -> Bool
    {
        switch owner {
        case .record(var record) where index < record.fields.count:
            owner = .void
            defer { owner = .record(record) }
            return try access(steps, of: &record.fields[index], type: type, change)
        case .object(let instance) where index < instance.cells.count:
            let changesBefore: Int = changeCount
            try access(steps, in: instance.cells[index], type: type, change)
            if changeCount != changesBefore, instance.type.isObservable { observedChangeCount += 1 }
            return false
        default: return false
        }
    }

    private func typed(_ change: Mutation, _ steps: Steps, _ type: RuntimeType?) throws -> Mutation {
        guard steps.isEmpty, case .assign(let new) = change, let type else { return change }
        return .assign(try coerce(new, to: type))
    }

}
