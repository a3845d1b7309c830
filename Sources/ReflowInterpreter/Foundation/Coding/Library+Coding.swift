extension Library {
    mutating func addCoding() {
        define("Decodable")
        define("Encodable")
        define("Codable", conformances: ["Decodable", "Encodable"])
        extend("Any") { type in
            type.staticMethod("decoded") {
                try ($0.required() as Decoding).decodeIfResolved($0.this(), in: $0.interpreter)
            }
        }
        defineBag("JSONDecoder") { type in
            type.method("decode") { call in
                let json: Value = try call.interpreter.value(ofJSON: (call.required("from") as DataValue).bytes)
                return try call.decode(Decoding(json: json, settings: try call.this()))
            }
        }
        define("JSONSerialization") {
            $0.staticMethod("jsonObject") {
                try $0.interpreter.value(ofJSON: ($0.required("with") as DataValue).bytes)
            }
        }
        defineBag("JSONEncoder") { type in
            type.method("encode") {
                Value(DataValue(bytes: Array(try $0.interpreter.encode(try $0.requiredValue()).utf8)))
            }
        }
        define("CodingKey") { type in
            type.property("stringValue") { call in
                guard case .enumCase(let key) = call.receiver else { throw Call.Mismatch() }
                return try call.interpreter.rawValue(of: key)
            }
        }
        define("DecodingError") { type in
            type.unknownStaticMember { Value(PropertyBag("NSError", ["localizedDescription": .string($0.name.text)])) }
        }
        define("Decoder", Self.addContainers)
    }

    @Sendable private static func addContainers(to type: inout NativeMembers) {
        type.method("container") { call in
            var decoding: Decoding = try call.this()
            guard case .dictionary = decoding.json else {
                throw call.interpreter.libraryError("expected a JSON object")
            }
            decoding.keys = try call.optional("keyedBy")
            return decoding.asValue
        }
        type.method("singleValueContainer") { $0.receiver }
        type.method("unkeyedContainer") { $0.receiver }
        type.property("codingPath") { _ in .array([]) }
        type.reading("isAtEnd") { (decoding: Decoding) in decoding.offset >= decoding.json.bulk }
        type.method("contains") { .bool(try $0.member(nil) != nil) }
        type.method("decodeNil") {
            .bool(try $0.has("forKey") ? $0.member("forKey") == nil : $0.this(Decoding.self).json.isNil)
        }
        type.method("decodeIfPresent") { call in
            .optional(try call.member("forKey").map { try call.decode($0) }?.unwrapped)
        }
        for name in ["nestedContainer", "nestedUnkeyedContainer"] as [Symbol] {
            type.method(name) { call in
                guard var member = try call.member("forKey") else {
                    throw call.interpreter.libraryError("a key is missing")
                }
                member.keys = try call.optional("keyedBy")
                return member.asValue
            }
        }
        type.mutatingMethod("decode") { call in
            var decoding: Decoding = try call.this()
            if call.has("forKey") { return try call.decode(try call.member("forKey") ?? decoding.part(.null)) }
            guard case .array(let elements, _) = decoding.json, decoding.offset < elements.count else {
                return try call.decode(decoding)
            }
            if case .type(.array) = call.peek() { return try call.decode(decoding) }
            let value: Value = try call.decode(decoding.part(elements[decoding.offset]))
            decoding.offset += 1
            call.receiver = decoding.asValue
            return value
        }
    }
}

extension Decoding {
    fileprivate func decodeIfResolved(_ type: RuntimeType, in interpreter: Interpreter) throws -> Value {
        guard !type.isUnresolved else { throw Call.Mismatch() }
        return try decode(type, in: interpreter)
    }
}

extension Call {
    /// Decodes as the type that is the first argument.
    fileprivate mutating func decode(_ decoding: Decoding) throws -> Value {
        guard case .type(let type) = arguments.first?.value else { return decoding.deferred(at: position) }
        return try decoding.decode(type, in: interpreter)
    }

    /// The part of the container that a coding key names.
    fileprivate mutating func member(_ label: Symbol?) throws -> Decoding? {
        let decoding: Decoding = try this()
        var key: Value = try requiredValue(label)
        if let keys = decoding.keys { key = try interpreter.coerce(key, to: keys) }
        if case .implicit(let chain) = key { return chain.firstName.flatMap { decoding.member($0.text) } }
        return try interpreter.member("stringValue", of: key)?.asString.flatMap(decoding.member)
    }
}

extension Interpreter {
    /// Compact JSON with sorted keys, as synthesized `Encodable` would write it.
    fileprivate func encode(_ value: Value) throws -> String {
        func object(_ pairs: [(key: String, value: Value)]) throws -> String {
            let present: [(key: String, value: Value)] = pairs.filter { !$0.value.isNil }.sorted { $0.key < $1.key }
            return "{"
                + (try present.map { try encode(.string($0.key)) + ":" + encode($0.value) }.joined(separator: ","))
                + "}"
        }
        let text: String = try nested {
            switch value.unwrapped {
            case .null: return "null"
            case .bool, .int, .number, .sized: return value.summary
            case .double(let number): return Int(exactly: number).map(String.init) ?? "\(number)"
            case .array, .set: return "[" + (try (values(of: value) ?? []).map(encode).joined(separator: ",")) + "]"
            case .dictionary(let table): return try object(try table.entries.map { (try describe($0.key), $0.value) })
            case .enumCase(let enumCase): return try encode(try rawValue(of: enumCase))
            case let other:
                if let date: DateValue = other.native() { return try encode(.double(date.seconds - 978_307_200)) }
                if let type = other.declaredType {
                    return try object(
                        try codingKeys(of: type).enumerated().compactMap { index, key in
                            key.map { ($0, field(index, of: other)) }
                        })
                }
                let escaped: [String] = try describe(other).unicodeScalars.map { (scalar: Unicode.Scalar) in
                    if scalar == "\n" { return "\\n" }
                    return scalar.value < 32
                        ? Self.printed("\\u%04x", scalar.value)
                        : "\"\\/".unicodeScalars.contains(scalar) ? "\\\(scalar)" : String(scalar)
                }
                return "\"" + escaped.joined() + "\""
            }
        }
        try allocate(text.utf8.count + 64, bytesEach: 2)
        return text
    }
}
