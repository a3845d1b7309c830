extension Library {
    static func addDictionaryInitializers(to type: inout NativeMembers) {
        type.initializer { call in
            var table: ValueTable = ValueTable()
            if call.has("grouping") {
                let elements: [Value] = try call.sequence("grouping")
                let key: Function = try call.requiredClosure("by")
                for element in elements {
                    let key: Value = try call.interpreter.invoke(key, with: element).settled
                    let hash: UInt64 = try call.interpreter.hash(of: key)
                    var group: [Value] = if case .array(let group, _) = table.take(hash) { group } else { [] }
                    group.append(element.settled)
                    table.set(.array(group), for: key, hash: hash)
                }
            } else if call.has("uniqueKeysWithValues") {
                try call.merge(try call.sequence("uniqueKeysWithValues"), into: &table)
            } else if call.peek() != nil {
                try call.merge(try call.sequence(), into: &table)
            }
            return .dictionary(table)
        }
    }

    static func addDictionaryMembers(to type: inout NativeMembers) {
        type.subscripting { call in
            let found: Value? = try call.table()[call.interpreter.hash(of: try call.requiredValue())]
            guard let fallback = call.value("default") else { return .optional(found) }
            return try found ?? call.interpreter.element(fallback, of: call.receiver, type: nil)
        }
        for (name, wantsKeys) in [("keys", true), ("values", false)] as [(Symbol, Bool)] {
            type.property(name) { call in
                let table: ValueTable = try call.table()
                try call.interpreter.allocate(table.count)
                return .array(wantsKeys ? table.keys : table.values)
            }
        }
        for (name, dropsNil) in [("mapValues", false), ("compactMapValues", true)] as [(Symbol, Bool)] {
            type.method(name) { call in
                let transform: Function = try call.requiredClosure()
                var table: ValueTable = ValueTable()
                for entry in try call.table().entries {
                    let value: Value = try call.interpreter.invoke(transform, with: entry.value)
                    if !(dropsNil && value.isNil) {
                        table.set(dropsNil ? value.unwrappedOnce : value, for: entry.key, hash: entry.hash)
                    }
                }
                return .dictionary(table)
            }
        }
        type.editingTable("updateValue") { call, table in
            let (value, key): (Value, Value) = (try call.requiredValue(), try call.requiredValue("forKey"))
            let hash: UInt64 = try call.interpreter.hash(of: key)
            defer { table.set(value, for: key.settled, hash: hash) }
            return .optional(table[hash])
        }
        type.editingTable("removeValue") { call, table in
            .optional(table.remove(try call.interpreter.hash(of: try call.requiredValue("forKey")))?.value)
        }
        type.editingTable("merge") { call, table in
            try call.merge(try call.sequence(), into: &table)
            return .void
        }
        type.method("merging") { call in
            var table: ValueTable = try call.table()
            try call.interpreter.allocate(table.count * 3)
            try call.merge(try call.sequence(), into: &table)
            return .dictionary(table)
        }
    }
}

extension Call {
    fileprivate mutating func merge(_ pairs: [Value], into table: inout ValueTable) throws {
        let combine: Function? = closure("uniquingKeysWith")
        try interpreter.allocate(pairs.count * 3)
        for (key, value) in pairs.compactMap(\.pair) {
            let hash: UInt64 = try interpreter.hash(of: key)
            guard let old = table[hash] else {
                table.set(value.settled, for: key.settled, hash: hash)
                continue
            }
            guard let combine else { throw interpreter.trap("the key \(key.summary) occurs twice") }
            table.set(try interpreter.invoke(combine, with: old, value).settled, for: key, hash: hash)
        }
    }
}
