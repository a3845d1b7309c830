import ReflowInterpreter

/// What dictionaries and sets have in common.
extension NativeMembers {
    mutating func addTableMembers() {
        property("count: Int", cost: .constant) { .int(try $0.table().count) }
        property("isEmpty: Bool", cost: .constant) { .bool(try $0.table().count == 0) }
        method("reserveCapacity(_ _: Int)", cost: .constant) { _ in .void }
        method("filter(_ isIncluded: (Element) -> Bool) -> Self", Library.filter)
        editingTable("removeAll(keepingCapacity _: Bool = false)") { _, table in
            table = table.emptied
            return .void
        }
        editingTable("remove(at: Index) -> Element; removeFirst() -> Element; popFirst() -> Element?") { call, table in
            if call.name == "popFirst", table.count == 0 { return .null }
            let entry: ValueTable.Entry = table.entries[
                try call.interpreter.checked(call.optional("at") ?? 0, count: table.count)]
            table.remove(entry.hash)
            let element: Value =
                if case .set = call.receiver { entry.key } else {
                    .tuple(Tuple([entry.key, entry.value], labels: ["key", "value"]))
                }
            return call.name == "popFirst" ? .wrapped(element) : element
        }
    }

    /// A method that changes the table in place. Meanwhile the receiver is empty, but keeps its types.
    mutating func editingTable(
        _ declarations: String, cost: Cost = .constant,
        _ edit: @escaping @Sendable (inout Call, inout ValueTable) throws -> Value
    ) {
        mutatingMethod(declarations, cost: cost, keepsOptionals: true) { call in
            var table: ValueTable = try call.table()
            let make: (ValueTable) -> Value = if case .set = call.receiver { Value.set } else { Value.dictionary }
            call.receiver = make(table.emptied)
            defer { call.receiver = make(table) }
            return try edit(&call, &table)
        }
    }
}

extension Call {
    func table() throws -> ValueTable {
        switch receiver {
        case .dictionary(let table), .set(let table): return table
        default: throw Mismatch()
        }
    }

    /// Takes a key. One that is still loose, such as `.shared`, becomes what the table's keys are.
    mutating func key(_ label: Symbol? = nil, in table: ValueTable) throws -> (value: Value, hash: UInt64) {
        var key: Value = try knownValue(label)
        if key.isLoose || key.isArray {
            key =
                try table.keyType.map { try interpreter.coerce(key, to: $0) }
                ?? interpreter.coerce(key, like: table.entries.first?.key ?? .void)
        }
        return (key.settled, try interpreter.hash(of: key))
    }
}
