extension Library {
    /// Defaults start empty, and live in the heap like a global.
    mutating func addUserDefaults() {
        @Sendable func cell(named name: String, in interpreter: Interpreter) -> Cell {
            let key: UInt64 = StableHash.of("UserDefaults." + name)
            let cell: Cell = interpreter.heap.globals[key] ?? interpreter.makeCell(.null)
            interpreter.heap.globals[key] = cell
            return cell
        }
        @Sendable func cell(_ call: inout Call) throws -> Cell {
            cell(named: try call.required("forKey"), in: call.interpreter)
        }
        defineBag("UserDefaults") { type in
            type.constant("standard", PropertyBag("UserDefaults"))
            type.ignoring(["synchronize"])
            type.method("register") { call in
                for (key, value) in try call.sequence("defaults").compactMap(\.pair) {
                    let stored: Cell = cell(named: key.asString ?? "", in: call.interpreter)
                    if call.interpreter.read(stored).isNil { call.interpreter.write(value.settled, to: stored) }
                }
                return .void
            }
            for name in ["set", "setValue", "removeObject"] as [Symbol] {
                type.method(name) { call in
                    call.interpreter.write(call.value()?.settled ?? .null, to: try cell(&call))
                    return .void
                }
            }
            for name in ["object", "value", "string", "data", "array", "stringArray", "dictionary", "url"] as [Symbol] {
                type.method(name) { $0.interpreter.read(try cell(&$0)).asOptional }
            }
            type.method("bool") { .bool($0.interpreter.read(try cell(&$0)).asBool ?? false) }
            type.method("integer") { .int($0.interpreter.read(try cell(&$0)).asInt ?? 0) }
            type.method("double") { .double($0.interpreter.read(try cell(&$0)).asDouble ?? 0) }
        }
    }
}
