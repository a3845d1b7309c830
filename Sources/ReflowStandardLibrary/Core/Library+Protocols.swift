import ReflowInterpreter

extension Library {
    mutating func addProtocols() {
        defineProtocols(
            "Any", "AnyObject", "Sendable", "Equatable", "Hashable: Equatable", "Comparable: Equatable", "Error",
            "CustomStringConvertible", "CustomDebugStringConvertible",
            "LosslessStringConvertible: CustomStringConvertible",
            "Encodable", "Decodable", "Codable: Encodable, Decodable", "Identifiable<ID>", "CVarArg",
            "TextOutputStream",
            "RandomNumberGenerator", "Actor: AnyObject", "ExpressibleByNilLiteral", "ExpressibleByBooleanLiteral",
            "ExpressibleByIntegerLiteral", "ExpressibleByFloatLiteral", "ExpressibleByStringLiteral",
            "ExpressibleByStringInterpolation: ExpressibleByStringLiteral", "ExpressibleByArrayLiteral",
            "ExpressibleByDictionaryLiteral")
        define("Void")
        define("Never", conformances: ["Error", "Hashable"])
        extend("Any") { type in
            type.property("description: String") { .string(try $0.interpreter.describe($0.receiver)) }
            type.property("debugDescription: String") { .string(try $0.interpreter.debugDescribe($0.receiver)) }
            // A host's optional values arrive unwrapped.
            type.method("map(_ transform: (Self) -> Wrapped); flatMap(_ transform: (Self) -> Wrapped)") { call in
                guard !call.receiver.isUnknown else { throw Call.Mismatch() }
                return try call.interpreter.invoke(call.requiredClosure(), with: call.receiver).asOptional
            }
        }
        extend("Identifiable") { type in
            type.property("id: ObjectIdentifier") { try ObjectIdentity(of: $0.receiver, in: $0.interpreter).asValue }
        }
        define("KeyPath", conformances: ["Hashable"], generics: ["Root", "Value"]) { type in
            type.method("appending(path: AnyKeyPath)") { call in
                let (head, tail): (MemberChain, MemberChain) = (try call.this(), try call.required("path"))
                try call.interpreter.allocate((head.steps.count + tail.steps.count) * 4)
                return MemberChain(head.steps + tail.steps, at: head.position).asValue
            }
        }
        for name in ["WritableKeyPath", "ReferenceWritableKeyPath", "PartialKeyPath", "AnyKeyPath"] as [Symbol] {
            alias(name, for: "KeyPath")
        }
    }

    mutating func addEnumProtocols() {
        defineProtocols("CaseIterable<AllCases>", "RawRepresentable<RawValue>")
        extend("CaseIterable") { type in
            type.aliases("AllCases: [Self]")
            type.staticProperty("allCases: [Self]") { call in
                guard case .type(.declared(let type)) = call.receiver, type.kind == .enumeration else {
                    throw Call.Mismatch()
                }
                return .array(try call.interpreter.allCases(of: type), call.interpreter.form(.declared(type)))
            }
        }
        extend("RawRepresentable") { type in
            type.property("rawValue: RawValue") { call in
                guard case .enumCase(let value) = call.receiver else { throw Call.Mismatch() }
                return try call.interpreter.rawValue(of: value)
            }
            type.initializer("init?(rawValue: RawValue)") { call in
                guard case .type(.declared(let type)) = call.receiver, type.kind == .enumeration else {
                    throw Call.Mismatch()
                }
                return .optional(try call.interpreter.enumCase(of: type, rawValue: call.knownValue("rawValue")))
            }
        }
    }

    mutating func addBool() {
        define("Bool", conformances: ["Hashable", "Codable", "LosslessStringConvertible"]) { type in
            type.initializer("init(); init(_ value: Bool); init(booleanLiteral: Bool)") { call in
                .bool(call.arguments.isEmpty ? false : try call.required(call.arguments[0].label))
            }
            type.initializer("init?(_ description: String)") { Bool(try $0.required() as String).asValue }
            type.staticMethod("random() -> Bool; random(using: inout some RandomNumberGenerator) -> Bool") { call in
                .bool(call.has("using") ? try call.randomBits() >> 17 & 1 == 0 : try call.randomBits() & 1 == 1)
            }
            type.replacing("toggle()") { .bool($0.receiver.asBool != true) }
        }
    }
}
