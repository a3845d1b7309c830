import Foundation
import ReflowInterpreter

struct KeyedDecoding: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "KeyedDecodingContainer"

    let container: KeyedDecodingContainer<AnyKey>
    let keys: RuntimeType?
    let run: CodingRun

    var nativeDescription: String { Self.typeName.text }

    func key(_ call: inout Call, _ label: Symbol? = "forKey") throws -> AnyKey {
        try run.interpreter.codingKey(call.required(label), of: keys)
    }
}

private struct UnkeyedDecoding: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "UnkeyedDecodingContainer"

    var container: any UnkeyedDecodingContainer
    let run: CodingRun

    var nativeDescription: String { Self.typeName.text }
}

extension Library {
    mutating func addDecodingContainers() {
        bridge(Decoding.self, conformances: ["SingleValueDecodingContainer"]) { type in
            type.reading("container(keyedBy keys: Any) -> KeyedDecodingContainer") {
                try KeyedDecoding(
                    container: $0.decoder.container(keyedBy: AnyKey.self), keys: $1.keyType(), run: $0.run)
            }
            type.reading("unkeyedContainer() -> UnkeyedDecodingContainer") { decoding, _ in
                try UnkeyedDecoding(container: decoding.decoder.unkeyedContainer(), run: decoding.run)
            }
            type.query("singleValueContainer() -> Decoder") { $0 }
            type.reading("decodeNil() -> Bool") { decoding, _ in try decoding.decoder.singleValueContainer().decodeNil()
            }
            type.reading("decode<T>(_ type: T.Type) -> T") { try $0.value(of: $1.required()) }
            type.property("codingPath: [CodingKey]") { $0.decoder.codingPath.map { AnyKey($0) } }
            type.property("userInfo: [CodingUserInfoKey: Any]") { $0.run.userInfo }
        }
        bridge(KeyedDecoding.self) { $0.addMembers() }
        define(KeyedDecoding.typeName, generics: ["K"]) { $0.aliases("Key: K") }
        bridge(UnkeyedDecoding.self) { $0.addMembers() }
        bridge("Decodable", as: RuntimeType.self) { type in
            type.members.method("inheritedInit(of superclass: Any, from decoder: Decoder)") { call in
                guard case .object(let object) = call.receiver, case .type(.declared(let parent)) = call.value("of")
                else { throw Call.Mismatch() }
                let fields = try call.interpreter.rethrowing {
                    try (call.required("from") as Decoding).fields(of: parent)
                }
                for case (let cell, let field?) in zip(object.cells, fields) { call.interpreter.write(field, to: cell) }
                return .void
            }
            type.initializer("init(from decoder: Decoder)") { call in
                let (type, decoding): (RuntimeType, Decoding) = try (call.this(), call.required("from"))
                return try call.interpreter.rethrowing {
                    if case .declared(let declared) = type {
                        try decoding.synthesized(declared)
                    } else {
                        try decoding.value(of: type)
                    }
                }
            }
        }
    }
}

extension Bridge {
    /// A method of Foundation's whose errors source can catch.
    mutating func reading<Made: Output>(
        _ declarations: String, _ body: @escaping @Sendable (Host, inout Call) throws -> Made
    ) {
        method(declarations) { host, call in try call.interpreter.rethrowing { try body(host, &call) } }
    }

    /// The same, for one that moves on in its receiver.
    mutating func advancing<Made: Output>(
        _ declarations: String, _ body: @escaping @Sendable (inout Host, inout Call) throws -> Made
    ) {
        members.mutatingMethod(declarations) { call in
            var host: Host = try call.this()
            let made = try call.interpreter.rethrowing { try body(&host, &call) }
            call.receiver = host.asValue
            return made.asValue
        }
    }
}

extension Call {
    /// Nil for keys that the compiler would synthesize.
    mutating func keyType() -> RuntimeType? { value("keyedBy").flatMap { RuntimeType.convert($0, in: interpreter) } }
}

extension Bridge<KeyedDecoding> {
    fileprivate mutating func addMembers() {
        reading("decode<T>(_ type: T.Type, forKey: Any) -> T") { keyed, call in
            let (type, key): (RuntimeType, AnyKey) = try (call.required(), keyed.key(&call))
            guard Decoding.knows(type) else { throw Call.Mismatch() }
            return try keyed.run.decoding(type) {
                try keyed.container.decode(Decoded.self, forKey: key).value
            }
        }
        reading("decodeIfPresent<T>(_ type: T.Type, forKey: Any) -> T?") { keyed, call in
            let key = try keyed.key(&call)
            return try keyed.run.decoding(call.required()) {
                try keyed.container.decodeIfPresent(Decoded.self, forKey: key)?.value
            }
        }
        reading("decodeNil(forKey: Any) -> Bool") { try $0.container.decodeNil(forKey: $0.key(&$1)) }
        reading("contains(_ key: Any) -> Bool") { try $0.container.contains($0.key(&$1, nil)) }
        reading("nestedContainer(keyedBy keys: Any, forKey: Any) -> KeyedDecodingContainer") {
            try KeyedDecoding(
                container: $0.container.nestedContainer(keyedBy: AnyKey.self, forKey: $0.key(&$1)), keys: $1.keyType(),
                run: $0.run)
        }
        reading("nestedUnkeyedContainer(forKey: Any) -> UnkeyedDecodingContainer") {
            try UnkeyedDecoding(container: $0.container.nestedUnkeyedContainer(forKey: $0.key(&$1)), run: $0.run)
        }
        reading("superDecoder(forKey: Any? = nil) -> Decoder") {
            try Decoding(
                decoder: $1.has("forKey")
                    ? $0.container.superDecoder(forKey: $0.key(&$1)) : $0.container.superDecoder(), run: $0.run)
        }
        property("codingPath: [CodingKey]") { $0.container.codingPath.map { AnyKey($0) } }
        dependentProperty("allKeys: [CodingKey]") { keyed, interpreter in
            try keyed.container.allKeys.sorted { $0.stringValue < $1.stringValue }.compactMap { key -> Value? in
                guard let keys = keyed.keys else { return key.asValue }
                var arguments = [Argument(.string(key.stringValue), label: "stringValue")]
                let own = try interpreter.construct(keys, &arguments).unwrapped
                return own.isNil ? nil : own
            }
        }
    }
}

extension Bridge<UnkeyedDecoding> {
    fileprivate mutating func addMembers() {
        advancing("decode<T>(_ type: T.Type) -> T") { list, call in
            try list.run.decoding(call.required()) { try list.container.decode(Decoded.self).value }
        }
        advancing("decodeIfPresent<T>(_ type: T.Type) -> T?") { list, call in
            try list.run.decoding(call.required()) { try list.container.decodeIfPresent(Decoded.self)?.value }
        }
        advancing("decodeNil() -> Bool") { list, _ in try list.container.decodeNil() }
        advancing("nestedContainer(keyedBy keys: Any) -> KeyedDecodingContainer") {
            try KeyedDecoding(
                container: $0.container.nestedContainer(keyedBy: AnyKey.self), keys: $1.keyType(), run: $0.run)
        }
        advancing("nestedUnkeyedContainer() -> UnkeyedDecodingContainer") { list, _ in
            try UnkeyedDecoding(container: list.container.nestedUnkeyedContainer(), run: list.run)
        }
        advancing("superDecoder() -> Decoder") { list, _ in
            try Decoding(decoder: list.container.superDecoder(), run: list.run)
        }
        property("isAtEnd: Bool") { $0.container.isAtEnd }
        property("count: Int?") { $0.container.count }
        property("currentIndex: Int") { $0.container.currentIndex }
        property("codingPath: [CodingKey]") { $0.container.codingPath.map { AnyKey($0) } }
    }
}
