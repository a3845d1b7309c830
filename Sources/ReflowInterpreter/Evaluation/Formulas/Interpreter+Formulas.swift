extension Interpreter {
    /// Nil when the formula does not apply, and then nothing has changed.
    func evaluate(_ formula: Formula, _ frame: inout Frame) throws -> Value? {
        if formula.decides, isRecording { return nil }
        let result: Scalar = compute(formula.nodes.count - 1, of: formula, frame.slots)
        if case .other = result { return nil }
        guard let target = formula.target else { return charging(formula, result.value) }
        guard let index = target.index else {
            return charging(formula, store(result, in: &frame.slots[target.slot], at: target, of: formula))
        }
        guard let offset = offset(at: index, of: formula, frame.slots),
            case .array(var elements, let form) = frame.slots[target.slot],
            form?.sliceStart == nil, elements.indices.contains(offset)
        else { return nil }
        frame.slots[target.slot] = .void
        defer { frame.slots[target.slot] = .array(elements, form) }
        let address: Int = elements.storageAddress
        let outcome: Value? = store(result, in: &elements[offset], at: target, of: formula)
        if elements.storageAddress != address { try allocate(elements.count) }
        return charging(formula, outcome)
    }

    @inline(__always) private func charging(_ formula: Formula, _ result: Value?) -> Value? {
        if result != nil { steps &+= formula.nodes.count }
        return result
    }

    private func compute(_ node: Int, of formula: Formula, _ slots: borrowing [Value]) -> Scalar {
        switch formula.nodes[node] {
        case .constant(let scalar): return scalar
        case .read(let path):
            guard let index = path.index else { return read(slots[path.slot], at: path, of: formula) }
            guard let offset = offset(at: index, of: formula, slots),
                case .array(let elements, let form) = slots[path.slot],
                form?.sliceStart == nil, elements.indices.contains(offset)
            else { return .other }
            return read(elements[offset], at: path, of: formula)
        case .binary(let kind, let left, let right):
            let first: Scalar = compute(left, of: formula, slots)
            guard kind == .and || kind == .or else { return first.applying(kind, compute(right, of: formula, slots)) }
            guard case .bool(let holds) = first else { return .other }
            if holds == (kind == .or) { return first }
            return if case .bool(let second) = compute(right, of: formula, slots) { .bool(second) } else { .other }
        case .not(let operand):
            return if case .bool(let holds) = compute(operand, of: formula, slots) { .bool(!holds) } else { .other }
        case .toDouble(let operand):
            return switch compute(operand, of: formula, slots) {
            case .int(let number), .literal(let number): .double(Double(number))
            case .double(let number): .double(number)
            default: .other
            }
        }
    }

    @inline(__always) private func offset(at node: Int, of formula: Formula, _ slots: borrowing [Value]) -> Int? {
        switch compute(node, of: formula, slots) {
        case .int(let offset), .literal(let offset): offset
        default: nil
        }
    }

    @inline(__always) private func read(_ owner: Value, at path: Formula.Path, of formula: Formula) -> Scalar {
        guard let field = path.field else { return Scalar(owner) }
        guard case .record(let record) = owner, let index = plainField(formula.fields[field], of: record.type) else {
            return .other
        }
        return Scalar(record.fields[index])
    }

    @inline(__always) private func store(
        _ new: Scalar, in owner: inout Value, at path: Formula.Path, of formula: Formula
    ) -> Value? {
        guard let field = path.field else {
            guard let value = new.replacing(Scalar(owner)) else { return nil }
            owner = value
            return .void
        }
        guard case .record(var record) = owner, let index = plainField(formula.fields[field], of: record.type),
            let value = new.replacing(Scalar(record.fields[index]))
        else { return nil }
        owner = .void
        record.fields[index] = value
        owner = .record(record)
        return .void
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
