/// From an expression to the place that it names, and changes to that place's root.
extension Interpreter {
    /// The target's indices are evaluated first, and a `nil` in its chain spares the source.
    func assign(_ source: Expression, to target: Expression, using operation: Operator?, _ frame: inout Frame) throws {
        guard target.isPlace, !source.isPure, frame.progress == nil else {
            return try assign(try evaluate(source, &frame), to: target, using: operation, &frame)
        }
        let place: Place = try place(target, &frame)
        if let last = place.steps.lastIndex(where: { if case .optional = $0 { true } else { false } }) {
            _ = try read(Place(root: place.root, steps: Array(place.steps[...last])), &frame)
        }
        let value: Value = try evaluate(source, &frame)
        (position, callSite) = (target.position, target)
        try perform(operation.map { .compound($0, value) } ?? .assign(value), on: place, &frame)
    }

    func assign(_ value: Value, to target: Expression, using operation: Operator?, _ frame: inout Frame) throws {
        switch target.kind {
        case .discard: return
        case .tuple(let targets, _):
            guard case .tuple(let tuple) = value.unwrapped else { return }
            for (target, element) in zip(targets, tuple.elements) {
                try assign(element, to: target, using: nil, &frame)
            }
        default:
            let place: Place = try place(target, &frame)
            (position, callSite) = (target.position, target)
            try perform(operation.map { .compound($0, value) } ?? .assign(value), on: place, &frame)
        }
    }

    func place(_ expression: Expression, _ frame: inout Frame) throws -> Place {
        func step(_ base: Expression, _ make: (inout Frame) throws -> MemberChain.Step) throws -> Place {
            var place: Place = try self.place(base, &frame)
            place.steps.append(try make(&frame))
            return place
        }
        switch expression.kind {
        case .local(let slot, let type): return Place(root: .slot(slot, type))
        case .superValue(let slot): return Place(root: .slot(slot, nil))
        case .accessors(let accessors): return Place(root: .accessors(accessors))
        case .member(let base, let name):
            if case .superValue(let slot) = base.kind,
                let property = inherited(name, by: local(slot, frame), in: frame)?.properties.first
            {
                return Place(root: .inherited(property, of: local(slot, frame)))
            }
            return try step(base) { _ in .member(name) }
        case .index(let base, let arguments): return try step(base) { .index(try evaluate(arguments, &$0)) }
        case .unwrap(let base): return try step(base) { _ in .optional }
        case .force(let base): return try step(base) { _ in .member(.forceUnwrap) }
        case .name(let name, let selfSlot):
            if let place = place(named: name, selfSlot: selfSlot, frame) { return place }
        default: break
        }
        return Place(root: .temporary(try evaluate(expression, &frame)))
    }

    func read(_ place: Place, _ frame: inout Frame) throws -> Value {
        var value: Value
        switch place.root {
        case .slot(let slot, _): value = local(slot, frame)
        case .accessors(let accessors): value = try read(accessors, &frame)
        case .inherited(let property, let owner): value = try read(property, of: owner)
        case .global(let declaration): value = try readUnstored(declaration, of: .void)
        case .temporary(let root): value = root
        }
        for index in place.steps.indices {
            guard case .optional = place.steps[index] else {
                value = try follow(place.steps[index...index], from: value)
                continue
            }
            if value.isNil { throw NilInChain() }
            value = value.unwrappedOnce
        }
        return value
    }

    /// Reads a place that is about to be written. A plain local is moved out, so that it is not copied.
    func take(_ place: Place, _ frame: inout Frame) throws -> Value {
        let value: Value = try read(place, &frame)
        if case .slot(let slot, _) = place.root, place.steps.isEmpty {
            if case .captured = frame.slots[slot] { return value }
            frame.slots[slot] = .void
        }
        return value
    }

    func mutate(
        _ place: Place, calling name: Symbol, _ arguments: inout [Argument], usesHooks: Bool, _ frame: inout Frame
    ) throws -> Value? {
        try charge(8)
        let call = Mutation.MethodCall(name, usesHooks: usesHooks)
        swap(&call.arguments, &arguments)
        defer { swap(&call.arguments, &arguments) }
        try perform(.call(call), on: place, &frame)
        return call.result
    }

    func perform(_ change: Mutation, on place: Place, _ frame: inout Frame) throws {
        self.steps &+= place.steps.count * 4
        let steps: ArraySlice<MemberChain.Step> = place.steps[...]
        switch place.root {
        case .accessors(let accessors): try perform(change, steps, through: accessors, &frame)
        case .inherited(let property, var owner): _ = try access(steps, through: property, of: &owner, change)
        case .slot(let slot, let written):
            // A change inside the value finds its own type, and `Self` is that of the value itself.
            let isSelf: Bool = slot == frame.code.layout.selfSlot && (!steps.isEmpty || !change.isAssignment)
            let type: RuntimeType? =
                isSelf ? nil : written.map { resolver.resolve($0, in: generics, usesDefaults: false) }
            let isInitializing: Bool =
                frame.code.signature.isInitializer && slot == frame.code.layout.selfSlot && !frame.isInDefer
            if case .captured(let cell) = frame.slots[slot] {
                try access(steps, in: cell, type: type, change, isInitializing: isInitializing)
            } else {
                _ = try access(steps, of: &frame.slots[slot], type: type, change, isInitializing: isInitializing)
            }
        case .global(let declaration):
            var none: Value = .void
            _ = try access(
                steps, through: MemberGroup.Property(declaration: declaration, kind: .unstored), of: &none, change)
        case .temporary(var value): _ = try access(steps, of: &value, type: nil, change)
        }
    }

    func read(_ accessors: LocalAccessors, _ frame: inout Frame) throws -> Value {
        guard let get = accessors.get else { return try accessors.storage.map { try evaluate($0, &frame) } ?? .void }
        var none: [Argument] = []
        return try invoke(try evaluate(get, &frame), &none)
    }

    private func perform(_ change: Mutation, _ steps: Steps, through accessors: LocalAccessors, _ frame: inout Frame)
        throws
    {
        func call(_ accessor: Expression?, with value: Value) throws {
            var arguments: [Argument] = [Argument(value)]
            if let accessor { _ = try invoke(try evaluate(accessor, &frame), &arguments) }
        }
        let old: Value =
            steps.isEmpty && change.isAssignment && accessors.get != nil ? .void : try read(accessors, &frame)
        var new: Value = old
        guard try access(steps, of: &new, type: accessors.type.map(resolve), change) else { return }
        try call(accessors.willSet, with: new)
        try call(accessors.set, with: new)
        if accessors.get == nil, let storage = accessors.storage { try assign(new, to: storage, using: nil, &frame) }
        try call(accessors.didSet, with: old)
    }

    private func place(named name: Symbol, selfSlot: Int?, _ frame: borrowing Frame) -> Place? {
        let receiver: Value = selfSlot.map { local($0, frame) } ?? .void
        let member: Place? = selfSlot.map { Place(root: .slot($0, nil), steps: [.member(name)]) }
        if !receiver.isVoid, declaredMembers(name, of: receiver) != nil { return member }
        if let owner = enclosingType(declaring: name, in: frame.code.scope) {
            return Place(root: .temporary(owner), steps: [.member(name)])
        }
        if let declaration = globals(named: name, from: frame.code.scope)?.properties.first?.declaration {
            return Place(root: .global(declaration))
        }
        let (table, isStatic): (MemberTable, Bool) = side(of: receiver)
        return table.nativeProperty(name, isStatic: isStatic) != nil ? member : nil
    }
}
