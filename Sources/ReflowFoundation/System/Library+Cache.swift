import ReflowInterpreter

/// An `NSCache`, which here never evicts.
private struct ObjectCache: NativeValue, Equatable {
    static let typeName: Symbol = "NSCache"

    let entries: Cell

    var nativeDescription: String { "<NSCache: \(entries.serial)>" }

    static func == (left: ObjectCache, right: ObjectCache) -> Bool { left.entries === right.entries }

    func table(in interpreter: Interpreter) -> ValueTable {
        if case .dictionary(let table) = interpreter.read(entries) { table } else { ValueTable() }
    }
}

extension Library {
    mutating func addCache() {
        bridge(ObjectCache.self, conformances: ["AnyObject"]) { type in
            type.initializer("init()") { ObjectCache(entries: $0.interpreter.makeCell(.null)) }
            type.method("object(forKey: Any) -> Any?") { cache, call in
                try cache.table(in: call.interpreter)[call.interpreter.hash(of: call.required("forKey"))]?
                    .asOptional ?? .null
            }
            type.method("setObject(_ object: Any, forKey: Any, cost _: Int = 0); removeObject(forKey: Any)") {
                cache, call in
                let key: Value = try call.required("forKey")
                var table = cache.table(in: call.interpreter)
                try call.interpreter.charge(table.count)
                try table.set(call.value()?.settled ?? .null, for: key.settled, hash: call.interpreter.hash(of: key))
                call.interpreter.write(.dictionary(table), to: cache.entries)
                return Value.void
            }
            type.method("removeAllObjects()") { cache, call in
                call.interpreter.write(.null, to: cache.entries)
                return Value.void
            }
            type.members.property("countLimit: Int; totalCostLimit: Int", isMutating: false) { _ in
                .int(0)
            } set: { _, _ in
            }
        }
    }
}
