import Foundation
import ReflowInterpreter

private struct KeyedEncoding: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "KeyedEncodingContainer"

    var container: KeyedEncodingContainer<AnyKey>
    let keys: RuntimeType?
    let run: CodingRun

    var nativeDescription: String { Self.typeName.text }

    func key(_ call: inout Call) throws -> AnyKey { try run.interpreter.codingKey(call.required("forKey"), of: keys) }

    /// Foundation stops the program when a key that holds one kind of value is asked for another.
    func key(_ call: inout Call, for form: Encoding.Form) throws -> AnyKey {
        let key = try key(&call)
        let old = run.forms.updateValue(form, forKey: container.codingPath.map(\.stringValue) + [key.stringValue])
        guard form == .single || old == nil || old == form else {
            throw call.interpreter.trap("the key '\(key.stringValue)' already holds another kind of value")
        }
        return key
    }
}

private struct UnkeyedEncoding: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "UnkeyedEncodingContainer"

    var container: any UnkeyedEncodingContainer
    let run: CodingRun

    var nativeDescription: String { Self.typeName.text }
}

extension Library {
    mutating func addEncodingContainers() {
        bridge(Encoding.self, conformances: ["SingleValueEncodingContainer"]) { type in
            type.method("container(keyedBy keys: Any) -> KeyedEncodingContainer") {
                try KeyedEncoding(
                    container: $0.encoder(for: .keyed).container(keyedBy: AnyKey.self), keys: $1.keyType(), run: $0.run)
            }
            type.query("unkeyedContainer() -> UnkeyedEncodingContainer") {
                try UnkeyedEncoding(container: $0.encoder(for: .unkeyed).unkeyedContainer(), run: $0.run)
            }
            type.query("singleValueContainer() -> Encoder") { $0 }
            type.reading("encode(_ value: Any); encodeNil()") { encoding, call in
                var container = try encoding.encoder(for: .single).singleValueContainer()
                try container.encode(Encoded(call.value() ?? .null, encoding.run))
                return Value.void
            }
            type.property("codingPath: [CodingKey]") { $0.encoder.codingPath.map { AnyKey($0) } }
            type.property("userInfo: [CodingUserInfoKey: Any]") { $0.run.userInfo }
        }
        bridge(KeyedEncoding.self) { $0.addMembers() }
        define(KeyedEncoding.typeName, generics: ["K"]) { $0.aliases("Key: K") }
        bridge(UnkeyedEncoding.self) { $0.addMembers() }
        bridge("Encodable", as: Value.self) { type in
            type.reading("inheritedEncode(of superclass: Any, to encoder: Encoder)") { value, call in
                guard case .type(.declared(let parent)) = call.value("of") else { throw Call.Mismatch() }
                let encoding: Encoding = try call.required("to")
                try Encoded(value, encoding.run).encode(parent, to: encoding.encoder(for: .keyed), call.interpreter)
                return Value.void
            }
            type.reading("encode(to encoder: Encoder)") { value, call in
                let encoding: Encoding = try call.required("to")
                let isKeyed = value.declaredType.map { call.interpreter.rawType(of: $0) == nil } ?? false
                try Encoded(value, encoding.run).synthesize(to: encoding.encoder(for: isKeyed ? .keyed : .single))
                return Value.void
            }
        }
    }
}

extension Bridge<KeyedEncoding> {
    fileprivate mutating func addMembers() {
        advancing(
            "encode(_ value: Any?, forKey: Any); encodeIfPresent(_ value: Any?, forKey: Any); encodeNil(forKey: Any)"
        ) { keyed, call in
            let (value, key) = try (call.value() ?? .null, keyed.key(&call, for: .single))
            if !value.isNil || call.name != "encodeIfPresent" {
                try keyed.container.encode(Encoded(value, keyed.run), forKey: key)
            }
            return Value.void
        }
        advancing("nestedContainer(keyedBy keys: Any, forKey: Any) -> KeyedEncodingContainer") {
            try KeyedEncoding(
                container: $0.container.nestedContainer(keyedBy: AnyKey.self, forKey: $0.key(&$1, for: .keyed)),
                keys: $1.keyType(), run: $0.run)
        }
        advancing("nestedUnkeyedContainer(forKey: Any) -> UnkeyedEncodingContainer") {
            try UnkeyedEncoding(
                container: $0.container.nestedUnkeyedContainer(forKey: $0.key(&$1, for: .unkeyed)), run: $0.run)
        }
        property("codingPath: [CodingKey]") { $0.container.codingPath.map { AnyKey($0) } }
    }
}

extension Bridge<UnkeyedEncoding> {
    fileprivate mutating func addMembers() {
        advancing("encode(_ value: Any?); encodeNil(); encode(contentsOf values: some Sequence)") { list, call in
            for value in try call.has("contentsOf") ? call.sequence("contentsOf") : [call.value() ?? .null] {
                try list.container.encode(Encoded(value, list.run))
            }
            return Value.void
        }
        advancing("nestedContainer(keyedBy keys: Any) -> KeyedEncodingContainer") {
            KeyedEncoding(
                container: $0.container.nestedContainer(keyedBy: AnyKey.self), keys: $1.keyType(), run: $0.run)
        }
        advancing("nestedUnkeyedContainer() -> UnkeyedEncodingContainer") { list, _ in
            UnkeyedEncoding(container: list.container.nestedUnkeyedContainer(), run: list.run)
        }
        property("count: Int") { $0.container.count }
    }
}
