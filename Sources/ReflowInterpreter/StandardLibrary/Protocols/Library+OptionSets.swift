extension Library {
    mutating func addOptionSet() {
        @Sendable func bits(_ value: Value, _ call: borrowing Call) throws -> Int {
            let typed: Value = try call.interpreter.coerce(value, like: call.receiver)
            guard typed.declaredType != nil, let bits = try call.interpreter.member("rawValue", of: typed)?.asInt else {
                throw Call.Mismatch()
            }
            return bits
        }
        @Sendable func combined(_ call: inout Call, _ combine: (Int, Int) -> Int) throws -> Value {
            let other: Value = try call.requiredValue()
            var arguments: [Argument] = [
                Argument(.int(combine(try bits(call.receiver, call), try bits(other, call))), label: "rawValue")
            ]
            return try call.interpreter.construct(call.interpreter.type(of: call.receiver), &arguments)
        }
        define("OptionSet", conformances: ["Hashable"]) { type in
            type.property("isEmpty") { .bool(try bits($0.receiver, $0) == 0) }
            type.method("contains") { call in
                let wanted: Int = try bits(try call.requiredValue(), call)
                return .bool(try bits(call.receiver, call) & wanted == wanted)
            }
            let operations: [(Symbol, [Symbol], @Sendable (Int, Int) -> Int)] = [
                ("union", ["insert", "formUnion"], { $0 | $1 }), ("intersection", ["formIntersection"], { $0 & $1 }),
                ("subtracting", ["remove", "subtract"], { $0 & ~$1 }),
            ]
            for (name, mutating, combine) in operations {
                type.method(name) { try combined(&$0, combine) }
                for name in mutating { type.replacing(name) { try combined(&$0, combine) } }
            }
        }
    }
}
