import ReflowInterpreter

extension Library {
    mutating func addHashing() {
        extend("Any") { type in
            type.property("hashValue: Int") { .int(Int(truncatingIfNeeded: try $0.interpreter.hash(of: $0.receiver))) }
            type.method("hash(into: inout Hasher)") { call in
                let own: UInt64 = try call.interpreter.hash(of: call.receiver)
                try call.update("into") { try Self.mix(own, into: &$0) }
                return .void
            }
        }
        define(HasherValue.typeName) { type in
            type.initializer("init()") { _ in HasherValue().asValue }
            type.mutatingMethod("combine(_ value: some Hashable)") { call in
                let added: UInt64 = try call.interpreter.hash(of: call.requiredValue())
                try Self.mix(added, into: &call.receiver)
                return .void
            }
            type.method("finalize() -> Int") { .int(Int(truncatingIfNeeded: try $0.this(HasherValue.self).state)) }
        }
        define("AnyHashable", conformances: ["Hashable"]) { type in
            type.initializer("init(_ base: some Hashable)", cost: .constant) { try $0.requiredValue().settled }
        }
        define(ObjectIdentity.typeName, conformances: ["Hashable"]) { type in
            type.initializer("init(_ object: Any)") {
                try ObjectIdentity(of: $0.requiredValue(), in: $0.interpreter).asValue
            }
        }
    }

    private static func mix(_ hash: UInt64, into value: inout Value) throws {
        guard var hasher: HasherValue = value.native() else { throw Call.Mismatch() }
        hasher.state = StableHash.mix(hasher.state, hash)
        value = hasher.asValue
    }
}
