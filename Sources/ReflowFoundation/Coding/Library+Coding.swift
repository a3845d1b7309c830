import Foundation
import ReflowInterpreter

extension JSONEncoder.OutputFormatting: Choice {
    package static let choices: Choices<Self> = Choices(
        "JSONEncoder.OutputFormatting",
        ["prettyPrinted": .prettyPrinted, "sortedKeys": .sortedKeys, "withoutEscapingSlashes": .withoutEscapingSlashes])
}

extension Library {
    mutating func addCoding() {
        define("CodingKey", isProtocol: true)
        addCodingKeys()
        addCodingErrors()
        addDecodingContainers()
        addEncodingContainers()
        addSerialization()
        define(options: JSONEncoder.OutputFormatting.self)
        for (name, cases) in Coder.strategies { define(name, cases: cases) }
        for (name, side) in [
            "JSONDecoder": "Decoding", "PropertyListDecoder": "Decoding", "JSONEncoder": "Encoding",
            "PropertyListEncoder": "Encoding",
        ] as KeyValuePairs<Symbol, String> {
            bridge(class: name) { _ in
                Coder(isJSON: name.text.hasPrefix("JSON"))
            } members: { type in
                type.addSettings(side: side)
                if side == "Decoding" {
                    type.method("decode<T>(_ type: T.Type, from data: Data) -> T", cost: .weighted(4)) {
                        try $0.decode($1.required(), from: $1.required("from"), in: $1.interpreter)
                    }
                } else {
                    type.method("encode(_ value: Any) -> Data", cost: .linear) {
                        try $0.encode($1.required(), in: $1.interpreter)
                    }
                }
            }
        }
    }

    private mutating func addCodingKeys() {
        bridge(AnyKey.self, conformances: ["CodingKey"]) { type in
            type.property("stringValue: String") { $0.stringValue }
            type.property("intValue: Int?") { $0.intValue }
        }
        bridge("CodingKey", as: Value.self) { type in
            type.dependentProperty("stringValue: String") { try $1.keyName(of: $0) }
            type.dependentProperty("intValue: Int?") { key, interpreter in
                try key.declaredType.flatMap(interpreter.rawType) == nil
                    ? nil : interpreter.member("rawValue", of: key)?.asInt
            }
            type.initializer("init?(stringValue: String)") { call in
                guard case .type(.declared(let keys)) = call.receiver, keys.kind == .enumeration else {
                    throw Call.Mismatch()
                }
                let (name, interpreter): (String, Interpreter) = (try call.required("stringValue"), call.interpreter)
                return try keys.caseNames.compactMap { interpreter.makeCase($0, of: keys) }.first {
                    try interpreter.keyName(of: $0) == name
                }
            }
        }
        bridge("CodingUserInfoKey", as: Value.self) {
            $0.initializer("init?(rawValue: String)") { try Optional($0.required("rawValue") as String) }
        }
    }
}

extension Interpreter {
    fileprivate func keyName(of key: Value) throws -> String {
        guard case .enumCase(let own) = key else { throw Call.Mismatch() }
        return try (rawType(of: own.type) == nil ? nil : member("rawValue", of: key)?.asString) ?? own.name.text
    }
}

extension ObjectBridge<Coder> {
    fileprivate mutating func addSettings(side: String) {
        setting("key\(side)Strategy: Any", \.keys)
        setting("date\(side)Strategy: Any", \.dates)
        setting("data\(side)Strategy: Any", \.data)
        setting("userInfo: [CodingUserInfoKey: Any]", \.userInfo)
        setting("outputFormatting: JSONEncoder.OutputFormatting", \.formatting)
        setting("allowsJSON5: Bool", \.allowsJSON5)
    }
}
