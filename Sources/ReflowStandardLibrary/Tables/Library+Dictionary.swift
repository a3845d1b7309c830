import ReflowInterpreter

extension Library {
    mutating func addDictionary() {
        define("Dictionary", conformances: ["Collection", "Hashable", "Codable"], generics: ["Key", "Value"]) { type in
            type.aliases("Element: (key: Key, value: Value)")
            type.addTableMembers()
            Self.addDictionaryInitializers(to: &type)
            Self.addDictionaryReading(to: &type)
            Self.addDictionaryChanges(to: &type)
        }
        alias("KeyValuePairs", for: "Dictionary")
    }

    private static let combining: String = "uniquingKeysWith: (Value, Value) -> Value"

    private static func addDictionaryInitializers(to type: inout NativeMembers) {
        type.initializer("init(minimumCapacity _: Int = 0)") { try $0.typed(.dictionary(ValueTable())) }
        type.initializer("init(uniqueKeysWithValues: some Sequence); init(_ pairs: some Sequence, \(combining))") {
            call in
            var table = ValueTable()
            try call.merge(call.arguments[0].label, into: &table)
            return try call.typed(.dictionary(table))
        }
        type.initializer("init<S: Sequence>(grouping: S, by: (S.Element) -> Key) where Value == [S.Element]") { call in
            let (elements, keyOf, interpreter) = (
                try call.sequence("grouping"), try call.requiredClosure("by"), call.interpreter
            )
            var table = ValueTable()
            for element in elements {
                let key: Value = try interpreter.invoke(keyOf, with: element).settled
                let hash: UInt64 = try interpreter.hash(of: key)
                var group: [Value] = if case .array(let group, _) = table.take(hash) { group } else { [] }
                group.append(element.settled)
                table.set(.array(group), for: key, hash: hash)
            }
            return .dictionary(table)
        }
    }

    private static func addDictionaryReading(to type: inout NativeMembers) {
        type.subscripting("subscript(_ key: Key) -> Value?; subscript(_ key: Key, default fallback: Value) -> Value") {
            call in
            if case .sized(_, .tableIndex) = call.peek() { throw Call.Mismatch() }
            let table: ValueTable = try call.table()
            let found: Value? = table[try call.key(in: table).hash]
            guard let fallback = call.value("default") else {
                return found.map(Value.wrapped) ?? .null(table.valueType)
            }
            return try found ?? call.element(fallback)
        }
        type.method("index(forKey: Key) -> Index?", cost: .constant) { call in
            let table: ValueTable = try call.table()
            return .optional(table.position(of: try call.key("forKey", in: table).hash).map { .sized($0, .tableIndex) })
        }
        type.property("keys: [Key]") { try .array($0.table().keys, $0.interpreter.form($0.table().keyType)) }
        type.property("values: [Value]") { try .array($0.table().values, $0.interpreter.form($0.table().valueType)) }
        type.method(
            "mapValues<T>(_ transform: (Value) -> T) -> [Key: T]; compactMapValues<T>(_ transform: (Value) -> T?) -> [Key: T]"
        ) { call in
            let (transform, dropsNil) = (try call.requiredClosure(), call.name != "mapValues")
            var table = ValueTable()
            for entry in try call.table().entries {
                let value: Value = try call.interpreter.invoke(transform, with: entry.value)
                if !(dropsNil && value.isNil) {
                    table.set(dropsNil ? value.unwrappedOnce : value, for: entry.key, hash: entry.hash)
                }
            }
            return .dictionary(table)
        }
    }

    private static func addDictionaryChanges(to type: inout NativeMembers) {
        type.editingTable("updateValue(_ value: Value, forKey: Key) -> Value?") { call, table in
            let (value, key) = (try call.requiredValue(), try call.key("forKey", in: table))
            defer { table.set(value, for: key.value, hash: key.hash) }
            return .optional(table[key.hash])
        }
        type.editingTable("removeValue(forKey: Key) -> Value?") { call, table in
            let hash: UInt64 = try call.key("forKey", in: table).hash
            return .optional(table.remove(hash)?.value)
        }
        type.editingTable("merge(_ other: some Sequence, \(combining))") { call, table in
            try call.merge(nil, into: &table)
            return .void
        }
        type.method("merging(_ other: some Sequence, \(combining)) -> Self") { call in
            var table: ValueTable = try call.table()
            try call.merge(nil, into: &table)
            return .dictionary(table)
        }
    }
}

extension Call {
    fileprivate mutating func merge(_ label: Symbol?, into table: inout ValueTable) throws {
        let (pairs, combine) = (try sequence(label), closure("uniquingKeysWith"))
        try interpreter.allocate(pairs.count * 3)
        let model: Value? = table.entries.first?.value
        for (key, given) in pairs.compactMap(\.pair) {
            let hash: UInt64 = try interpreter.hash(of: key)
            var value: Value =
                try table.valueType.map { try interpreter.coerce(given, to: $0) }
                ?? interpreter.coerce(given, like: model ?? .void)
            if let old = table[hash] {
                guard let combine else { throw interpreter.trap("the key \(key.summary) occurs twice") }
                value = try interpreter.invoke(combine, with: old, value)
            }
            table.set(value.settled, for: key.settled, hash: hash)
        }
    }
}
