extension Library {
    static func addSetMembers(to type: inout NativeMembers) {
        type.initializer { call in
            let elements: [Value] = call.peek() == nil ? [] : try call.sequence()
            guard case .type(let type) = call.receiver, case .set = type else {
                return try call.interpreter.makeSet(elements.map(\.settled))
            }
            return try call.interpreter.coerce(.array(elements), to: type)
        }
        type.method("contains") { call in
            var element: Value = try call.requiredValue()
            if element.isImplicit { element = try call.interpreter.element(element, of: call.receiver, type: nil) }
            return .bool(try call.table()[call.interpreter.hash(of: element)] != nil)
        }
        type.editingTable("insert") { call, table in
            let element: Value = try call.requiredValue()
            let hash: UInt64 = try call.interpreter.hash(of: element)
            let isNew: Bool = table[hash] == nil
            try call.interpreter.charge(3)
            table.set(.void, for: element, hash: hash)
            return .tuple(Tuple([.bool(isNew), element], labels: ["inserted", "memberAfterInsert"]))
        }
        type.editingTable("update") { call, table in
            let element: Value = try call.requiredValue("with")
            let hash: UInt64 = try call.interpreter.hash(of: element)
            try call.interpreter.charge(3)
            defer { table.set(.void, for: element, hash: hash) }
            return .optional(table.remove(hash)?.key)
        }
        type.editingTable("remove") { call, table in
            .optional(table.remove(try call.interpreter.hash(of: try call.requiredValue()))?.key)
        }
        type.editingTable("popFirst") { _, table in
            .optional(table.entries.first.flatMap { table.remove($0.hash)?.key })
        }
    }

    static func addSetAlgebra(to type: inout NativeMembers) {
        /// The entries of both sets, each with the sets that it is in.
        @Sendable func sides(_ call: inout Call) throws -> [(entry: ValueTable.Entry, inLeft: Bool, inRight: Bool)] {
            let left: ValueTable = try call.table()
            let others: [Value] = try call.sequence(call.arguments.first?.label).map {
                try call.interpreter.element($0, of: call.receiver, type: nil)
            }
            guard case .set(let right) = try call.interpreter.makeSet(others) else { return [] }
            try call.interpreter.allocate(left.count * 3)
            return left.entries.map { ($0, true, right[$0.hash] != nil) }
                + right.entries.filter { left[$0.hash] == nil }.map { ($0, false, true) }
        }
        let operations: [(Symbol, Symbol, @Sendable (Bool, Bool) -> Bool)] = [
            ("union", "formUnion", { $0 || $1 }), ("intersection", "formIntersection", { $0 && $1 }),
            ("subtracting", "subtract", { $0 && !$1 }),
            ("symmetricDifference", "formSymmetricDifference", { $0 != $1 }),
        ]
        for (name, mutatingName, keeps) in operations {
            type.method(name, inPlace: mutatingName.text) { call in
                var table: ValueTable = ValueTable()
                for side in try sides(&call) where keeps(side.inLeft, side.inRight) {
                    table.set(.void, for: side.entry.key, hash: side.entry.hash)
                }
                return .set(table)
            }
        }
        type.method("isSubset") { .bool(try sides(&$0).allSatisfy(\.inRight)) }
        type.method("isSuperset") { .bool(try sides(&$0).allSatisfy(\.inLeft)) }
        type.method("isDisjoint") { .bool(try sides(&$0).allSatisfy { $0.inLeft != $0.inRight }) }
    }
}
