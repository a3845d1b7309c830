/// From an expression to the place that it names, and changes to that place's root.
extension Interpreter {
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
            position = target.position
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
        case .member(let base, let name): return try step(base) { _ in .member(name) }
        case .index(let base, let arguments): return try step(base) { .index(try evaluate(arguments, &$0)) }
        case .unwrap(let base): return try step(base) { _ in .optional }
        case .force(let base): return try step(base) { _ in .member(.forceUnwrap) }
        case .name(let name, let selfSlot):
            if let place = place(named: name, selfSlot: selfSlot, frame) { return place }
        default: break
        }
        return Place(root: .temporary(try evaluate(expression, &frame)))
    }

    func read(_ place: Place, _ frame: borrowing Frame) throws -> Value {
        var value: Value
        switch place.root {
        case .slot(let slot, _): value = local(slot, frame)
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
        let value: Value = try read(place, frame)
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
        let call: Change.MethodCall = Change.MethodCall(name, usesHooks: usesHooks)
        swap(&call.arguments, &arguments)
        defer { swap(&call.arguments, &arguments) }
        try perform(.call(call), on: place, &frame)
        return call.result
    }

    func perform(_ change: Change, on place: Place, _ frame: inout Frame) throws {
        self.steps &+= place.steps.count * 4
        let steps: ArraySlice<MemberChain.Step> = place.steps[...]
        switch place.root {
        case .slot(let slot, let type):
            let isInitializing: Bool = frame.code.signature.isInitializer && slot == frame.code.layout.selfSlot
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
        let (lineage, isStatic): (Lineage, Bool) = side(of: receiver)
        return lineage.nativeProperty(name, isStatic: isStatic) != nil ? member : nil
    }
}
