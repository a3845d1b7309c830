import ReflowInterpreter

extension Library {
    /// Each operation with its twin that works in place, and whether it keeps what is in the left and the right set.
    static let setOperations: [(name: String, twin: String, keeps: @Sendable (Bool, Bool) -> Bool)] = [
        ("union", "formUnion", { $0 || $1 }), ("intersection", "formIntersection", { $0 && $1 }),
        ("subtracting", "subtract", { $0 && !$1 }), ("symmetricDifference", "formSymmetricDifference", { $0 != $1 }),
    ]

    /// Each relation, by whether anything is only in the left set, in both, and only in the right one.
    static let setRelations: [(name: String, label: Symbol, holds: @Sendable (Bool, Bool, Bool) -> Bool)] = [
        ("isSubset", "of", { left, _, _ in !left }), ("isSuperset", "of", { !$2 }),
        ("isStrictSubset", "of", { !$0 && $2 }), ("isStrictSuperset", "of", { $0 && !$2 }),
        ("isDisjoint", "with", { _, both, _ in !both }),
    ]

    mutating func addSet() {
        defineProtocols("SetAlgebra<Element>: Equatable")
        define("Set", conformances: ["Collection", "SetAlgebra", "Hashable", "Codable"], generics: ["Element"]) {
            type in
            type.addTableMembers()
            Self.addSetMembers(to: &type)
            Self.addSetAlgebra(to: &type)
        }
    }

    private static func addSetMembers(to type: inout NativeMembers) {
        type.initializer("init(minimumCapacity _: Int = 0)") { try $0.typed(.set(ValueTable())) }
        type.initializer("init<S: Sequence>(_ elements: S) where S.Element == Element; init(arrayLiteral: Element...)")
        { call in
            let elements: [Value] = call.has("arrayLiteral") ? call.rest().map(\.value) : try call.sequence()
            if case .type(.set) = call.receiver { return try call.typed(.array(elements)) }
            return try call.interpreter.makeSet(elements.map(\.settled))
        }
        type.method("contains(_ element: Element) -> Bool", cost: .constant) { call in
            guard call.peek() != nil else { throw Call.Mismatch() }
            let table: ValueTable = try call.table()
            return .bool(table[try call.key(in: table).hash] != nil)
        }
        type.editingTable("insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element)") { call, table in
            let (element, hash) = try call.key(in: table)
            let old: Value? = table.position(of: hash).map { table.entries[$0].key }
            try call.interpreter.charge(3)
            table.set(.void, for: element, hash: hash)
            return .tuple(Tuple([.bool(old == nil), old ?? element], labels: ["inserted", "memberAfterInsert"]))
        }
        type.editingTable("update(with: Element) -> Element?") { call, table in
            let (element, hash) = try call.key("with", in: table)
            try call.interpreter.charge(3)
            defer { table.set(.void, for: element, hash: hash) }
            return .optional(table.remove(hash)?.key)
        }
        type.editingTable("remove(_ element: Element) -> Element?") { call, table in
            let hash: UInt64 = try call.key(in: table).hash
            return .optional(table.remove(hash)?.key)
        }
    }

    private static func addSetAlgebra(to type: inout NativeMembers) {
        /// The entries of both sets, each with the sets that it is in.
        @Sendable func sides(_ call: inout Call) throws -> [(entry: ValueTable.Entry, inLeft: Bool, inRight: Bool)] {
            let (left, others) = (try call.table(), try call.sequence(call.arguments[0].label))
            guard case .set(let right) = try call.interpreter.makeSet(others.map(call.element)) else { return [] }
            return left.entries.map { ($0, true, right[$0.hash] != nil) }
                + right.entries.filter { left[$0.hash] == nil }.map { ($0, false, true) }
        }
        for (name, twin, keeps) in setOperations {
            type.method("\(name)(_ other: some Sequence<Element>) -> Self", inPlace: twin) { call in
                var table: ValueTable = try call.table().emptied
                for side in try sides(&call) where keeps(side.inLeft, side.inRight) {
                    table.set(.void, for: side.entry.key, hash: side.entry.hash)
                }
                return .set(table)
            }
        }
        for (name, label, holds) in setRelations {
            type.method("\(name)(\(label): some Sequence<Element>) -> Bool") { call in
                let all = try sides(&call)
                return .bool(
                    holds(
                        all.contains { !$0.inRight }, all.contains { $0.inLeft && $0.inRight },
                        all.contains { !$0.inLeft }))
            }
        }
    }
}
