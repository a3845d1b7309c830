extension Interpreter {
    /// Nil when the formula does not apply, and then nothing has changed.
    func evaluate(_ formula: Formula, _ frame: inout Frame) throws -> Value? {
        if formula.decides, isRecording { return nil }
        if let store = formula.store { return try perform(store, of: formula, &frame) ? .void : nil }
        return compute(formula.nodes.count - 1, of: formula, frame.slots).value
    }

    /// False when the formula does not apply.
    func perform(_ store: Formula.Store, of formula: Formula, _ frame: inout Frame) throws -> Bool {
        let (result, target) = (compute(store.value, of: formula, frame.slots), store.target)
        if case .other = result { return false }
        guard let index = target.index else {
            return write(result, to: &frame.slots[target.slot], by: store, of: formula)
        }
        guard let offset = compute(index, of: formula, frame.slots).offset,
            case .array(var elements, let form) = frame.slots[target.slot],
            form?.sliceStart == nil, elements.indices.contains(offset)
        else { return false }
        frame.slots[target.slot] = .void
        defer { frame.slots[target.slot] = .array(elements, form) }
        let address: Int = elements.storageAddress
        let isDone = write(result, to: &elements[offset], by: store, of: formula)
        if elements.storageAddress != address { try allocate(elements.count) }
        return isDone
    }

    /// Leaves, which most nodes are, need no call.
    @inline(__always) func compute(
        _ node: Int, of formula: Formula, _ slots: borrowing [Value], _ arguments: borrowing ScalarArguments = .none
    ) -> Scalar {
        switch formula.nodes[node] {
        case .constant(let scalar): scalar
        case .local(let slot): Scalar(slots[slot])
        case .parameter(let index): arguments[index]
        default: computeBranch(node, of: formula, slots, arguments)
        }
    }

    private func computeBranch(
        _ node: Int, of formula: Formula, _ slots: borrowing [Value], _ arguments: borrowing ScalarArguments
    ) -> Scalar {
        steps &+= 2
        switch formula.nodes[node] {
        case .constant, .local, .parameter: return .other
        case .read(let path): return read(path, of: formula, slots)
        case .ownField(let field):
            return arguments.selfSlot.map { read(Formula.Path(slot: $0, field: field), of: formula, slots) } ?? .other
        case .binary(let kind, let left, let right):
            let first: Scalar = compute(left, of: formula, slots, arguments)
            if case .other = first { return .other }
            guard kind == .and || kind == .or else {
                return first.applying(kind, compute(right, of: formula, slots, arguments))
            }
            guard case .bool(let holds) = first else { return .other }
            if holds == (kind == .or) { return first }
            return compute(right, of: formula, slots, arguments).converted(to: .bool)
        case .not(let operand):
            return if case .bool(let holds) = compute(operand, of: formula, slots, arguments) { .bool(!holds) } else {
                .other
            }
        case .toDouble(let operand):
            return switch compute(operand, of: formula, slots, arguments) {
            case .int(let number), .literal(let number): .double(Double(number))
            case .double(let number): .double(number)
            default: .other
            }
        case .choice(let test, let first, let second):
            guard case .bool(let holds) = compute(test, of: formula, slots, arguments) else { return .other }
            return compute(holds ? first : second, of: formula, slots, arguments)
        case .call(let index): return compute(formula.calls[index], of: formula, slots, arguments)
        }
    }

    private func read(_ path: Formula.Path, of formula: Formula, _ slots: borrowing [Value]) -> Scalar {
        guard let index = path.index else { return read(slots[path.slot], at: path, of: formula) }
        guard let offset = compute(index, of: formula, slots).offset,
            case .array(let elements, let form) = slots[path.slot],
            form?.sliceStart == nil, elements.indices.contains(offset)
        else { return .other }
        return read(elements[offset], at: path, of: formula)
    }

    @inline(__always) private func read(_ owner: Value, at path: Formula.Path, of formula: Formula) -> Scalar {
        guard let field = path.field else { return Scalar(owner) }
        guard case .record(let record) = owner, let index = plainField(formula.fields[field], of: record.type) else {
            return .other
        }
        return Scalar(record.fields[index])
    }

    @inline(__always) private func write(
        _ new: Scalar, to owner: inout Value, by store: Formula.Store, of formula: Formula
    ) -> Bool {
        steps &+= 1
        guard let field = store.target.field else {
            guard let value = new.replacing(Scalar(owner), widensLiterals: store.widensLiterals) else { return false }
            owner = value
            return true
        }
        guard case .record(var record) = owner, let index = plainField(formula.fields[field], of: record.type),
            let value = new.replacing(Scalar(record.fields[index]), widensLiterals: false)
        else { return false }
        owner = .void
        record.fields[index] = value
        owner = .record(record)
        return true
    }

    /// The place of a stored property that has no wrapper, observer or rival.
    @inline(__always) private func plainField(_ name: Symbol, of type: DeclaredType) -> Int? {
        let key: UInt64 = name.key &+ UInt64(UInt(bitPattern: ObjectIdentifier(type.declaration))) >> 4
        let index: Int = plainFields[key: key] ?? findPlainField(name, of: type, key: key)
        return index < 0 ? nil : index
    }

    @inline(never) private func findPlainField(_ name: Symbol, of type: DeclaredType, key: UInt64) -> Int {
        let table: MemberTable = resolver.memberTable(of: type)
        var found: Int = -1
        if table.omissions.isEmpty, let properties = table.members[name]?.properties, properties.count == 1,
            case .stored(let index) = properties[0].kind, !properties[0].declaration.hasObservers
        {
            found = index
        }
        plainFields[key: key] = found
        return found
    }
}
