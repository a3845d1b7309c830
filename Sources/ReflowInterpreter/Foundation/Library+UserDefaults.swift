extension Library {
    /// Defaults start empty, and live in the heap like a global.
    mutating func addUserDefaults() {
        @Sendable func cell(_ call: inout Call) throws -> Cell {
            let key: UInt64 = StableHash.of("UserDefaults." + (try call.required("forKey") as String))
            let cell: Cell = call.interpreter.heap.globals[key] ?? call.interpreter.makeCell(.null)
            call.interpreter.heap.globals[key] = cell
            return cell
        }
        defineBag("UserDefaults") { type in
            type.constant("standard", PropertyBag("UserDefaults"))
            type.ignoring(["synchronize", "register"])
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
