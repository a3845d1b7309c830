extension Library {
    mutating func addProtocols() {
        define("Any") { type in
            type.property("hashValue") { .int(Int(truncatingIfNeeded: try $0.interpreter.hash(of: $0.receiver))) }
            type.property("description") { .string(try $0.interpreter.describe($0.receiver)) }
            type.property("debugDescription") { .string(try $0.interpreter.debugDescribe($0.receiver)) }
            // A host's optional values arrive unwrapped.
            for name in ["map", "flatMap"] as [Symbol] {
                type.method(name) { call in
                    guard case .function(let transform) = call.arguments.first?.value, !call.receiver.isUnknown else {
                        throw Call.Mismatch()
                    }
                    return try call.interpreter.invoke(transform, with: call.receiver).asOptional
                }
            }
            type.method("hash") { call in
                guard var hasher: HasherValue = try call.optional("into") else { throw Call.Mismatch() }
                hasher.state = StableHash.mix(hasher.state, try call.interpreter.hash(of: call.receiver))
                call.arguments[0].value = hasher.asValue
                return .void
            }
        }
        for name in [
            "AnyObject", "Equatable", "Sendable", "CustomStringConvertible", "Void", "Never", "NSObject", "KeyPath",
        ] as [Symbol] { define(name) }
        for name in ["WritableKeyPath", "ReferenceWritableKeyPath", "PartialKeyPath"] as [Symbol] {
            alias(name, for: "KeyPath")
        }
        define("Hashable", conformances: ["Equatable"])
        define("Comparable", conformances: ["Equatable"])
        define("AnyHashable") { $0.initializer { try $0.requiredValue().settled } }
        define("Identifiable") { type in
            type.property("id") { call in
                guard case .object(let instance) = call.receiver else { throw Call.Mismatch() }
                return .int(Int(truncatingIfNeeded: instance.serial))
            }
        }
        define("ObjectIdentifier") {
            $0.initializer { .int(Int(truncatingIfNeeded: try $0.interpreter.hash(of: try $0.requiredValue()))) }
        }
        define("Error") { type in
            type.property("localizedDescription") { call in
                let own: Value? =
                    call.interpreter.declares("errorDescription", on: call.receiver)
                    ? try call.interpreter.member("errorDescription", of: call.receiver) : nil
                let given: Value? = call.receiver.native(PropertyBag.self)?["localizedDescription"]
                return .string((own ?? given)?.asString ?? "The operation couldn’t be completed.")
            }
        }
        define("LocalizedError", conformances: ["Error"])
        define("Hasher") { type in
            type.initializer { _ in Value(HasherValue()) }
            type.mutatingMethod("combine") { call in
                let state: UInt64 = try call.this(HasherValue.self).state
                call.receiver = Value(
                    HasherValue(state: StableHash.mix(state, try call.interpreter.hash(of: try call.requiredValue()))))
                return .void
            }
            type.method("finalize") { .int(Int(truncatingIfNeeded: try $0.this(HasherValue.self).state)) }
        }
        addBool()
        addEnumProtocols()
        addOptionSet()
    }
}
