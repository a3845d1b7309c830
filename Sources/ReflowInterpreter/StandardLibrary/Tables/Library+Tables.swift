extension Library {
    mutating func addTables() {
        define("Dictionary", conformances: ["Collection", "Hashable", "Codable"]) { type in
            Self.addTableMembers(to: &type)
            Self.addDictionaryInitializers(to: &type)
            Self.addDictionaryMembers(to: &type)
        }
        alias("KeyValuePairs", for: "Dictionary")
        define("Set", conformances: ["Collection", "SetAlgebra", "Hashable", "Codable"]) { type in
            Self.addTableMembers(to: &type)
            Self.addSetMembers(to: &type)
            Self.addSetAlgebra(to: &type)
        }
    }

    private static func addTableMembers(to type: inout NativeMembers) {
        type.property("count") { .int(try $0.table().count) }
        type.property("isEmpty") { .bool(try $0.table().count == 0) }
        type.editingTable("removeAll") { _, table in
            table = ValueTable()
            return .void
        }
        type.method("reserveCapacity") { _ in .void }
    }
}

extension NativeMembers {
    /// A mutating method that works on the table of a dictionary or a set, in place.
    mutating func editingTable(
        _ name: Symbol, _ edit: @escaping @Sendable (inout Call, inout ValueTable) throws -> Value
    ) {
        mutatingMethod(name) { call in
            var table: ValueTable = try call.table()
            let isSet: Bool = if case .set = call.receiver { true } else { false }
            call.receiver = .void
            defer { call.receiver = isSet ? .set(table) : .dictionary(table) }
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
}
