/// A part of a JSON document on its way to a type. It serves source as `Decoder` and as its containers.
struct Decoding: NativeValue {
    static let typeName: Symbol = "Decoder"

    var json: Value
    /// The `JSONDecoder`.
    let settings: PropertyBag
    /// The `CodingKeys` of a keyed container.
    var keys: RuntimeType?
    /// How far an unkeyed container has been read.
    var offset: Int = 0

    var nativeDescription: String { "Decoder" }

    func part(_ json: Value) -> Decoding { Decoding(json: json, settings: settings) }

    /// The member of an object; nil for `null` too.
    func member(_ key: String) -> Decoding? {
        guard case .dictionary(let table) = json else { return nil }
        var found: Value? = table[StableHash.of(key)]
        if found == nil, settings.option("keyDecodingStrategy") == "convertFromSnakeCase" {
            found =
                table.entries.first { $0.key.asString?.filter { $0 != "_" }.lowercased() == key.lowercased() }?.value
        }
        return found.flatMap { $0.isNil ? nil : part($0) }
    }

    func decode(_ type: RuntimeType, in interpreter: Interpreter) throws -> Value {
        try interpreter.charge(2)
        switch (type, json) {
        case (.optional, .null): return .null
        case (.optional(let wrapped), _): return .wrapped(try decode(wrapped, in: interpreter))
        case (.generic(let base, _), _): return try decode(base, in: interpreter)
        case (.array(let element), .array(let values, _)):
            return .array(try values.map { try part($0).decode(element, in: interpreter) })
        case (.set(let element), .array(let values, _)):
            return try interpreter.makeSet(try values.map { try part($0).decode(element, in: interpreter) })
        case (.dictionary(let key, let element), .dictionary(let table)):
            let pairs: [(Value, Value)] = try table.entries.map { (entry: ValueTable.Entry) in
                let number: Int? = key.name == "Int" ? entry.key.asString.flatMap { Int($0) } : nil
                return (number.map(Value.int) ?? entry.key, try part(entry.value).decode(element, in: interpreter))
            }
            return try interpreter.makeDictionary(pairs)
        case (.declared(let declared), _): return try interpreter.nested { try decode(declared, in: interpreter) }
        case (.native(let native), _): if let value = try decode(native.name.text, in: interpreter) { return value }
        case (.unresolved, _): return deferred(at: interpreter.position)
        default: break
        }
        throw interpreter.libraryError("cannot decode \(type.name) from \(json.summary)")
    }

    /// In `func load<T>() -> T`, only the caller knows `T`. So decoding waits, as a chain, until it meets a type.
    func deferred(at position: SourcePosition) -> Value {
        .implicit(MemberChain([.call("decoded", [Argument(asValue)])], at: position))
    }

    private func decode(_ name: String, in interpreter: Interpreter) throws -> Value? {
        switch (name, json) {
        case ("String", .string), ("Bool", .bool), ("Int", .int): return json
        case ("Double", _): return json.asDouble.map(Value.double)
        case ("URL", .string(let text)): return Value(URLValue(text: text))
        case ("UUID", .string(let text)): return Value(UUIDValue(text: text.uppercased()))
        case ("Date", .string(let text)):
            var formatter: PropertyBag?
            if case .implicit(let strategy) = settings["dateDecodingStrategy"] {
                formatter = strategy.firstArguments.first?.value.native()
            }
            return DateValue(parsing: text, pattern: formatter?["dateFormat"]?.asString)?.asValue
        case ("Date", _):
            let strategy: String? = settings.option("dateDecodingStrategy")
            return json.asDouble.map {
                Value(
                    DateValue(
                        seconds: strategy == nil
                            ? $0 + 978_307_200 : strategy == "millisecondsSince1970" ? $0 / 1000 : $0))
            }
        default: return json.wideInteger.flatMap { IntegerKind(rawValue: name)?.exactly($0) }
        }
    }

    private func decode(_ type: DeclaredType, in interpreter: Interpreter) throws -> Value {
        let table: MemberTable = interpreter.memberTable(of: type)
        if table.statics[.initializer]?.functions.contains(where: { $0.parameters.map(\.label) == ["from"] }) == true {
            var arguments: [Argument] = [Argument(asValue, label: "from")]
            return try interpreter.construct(.declared(type), &arguments)
        }
        if type.kind == .enumeration {
            guard let value = try interpreter.enumCase(of: type, rawValue: json) else {
                throw interpreter.libraryError("\(type.name) has no case \(json.summary)")
            }
            return value
        }
        let keys: [String?] = try interpreter.codingKeys(of: type)
        let given: [Value?] = try zip(type.storedProperties, keys).map { (property: StoredProperty, key: String?) in
            guard let key, !(property.isConstant && property.hasDefault) else { return nil }
            guard let member = member(key) else {
                guard property.type?.isOptional == true else {
                    throw interpreter.libraryError("the key '\(key)' of \(type.name) is missing")
                }
                return .null
            }
            let fieldType: RuntimeType =
                try interpreter.type(of: property)
                ?? interpreter.type(of: try interpreter.initialValue(of: property) ?? .void)
            return try member.decode(fieldType, in: interpreter)
        }
        return try interpreter.makeInstance(table, type, given: given)
    }
}

extension Interpreter {
    /// The key of each stored property; nil for one that `CodingKeys` leaves out.
    func codingKeys(of type: DeclaredType) throws -> [String?] {
        guard case .declared(let keys) = nestedType("CodingKeys", in: .declared(type)) else {
            return type.storedProperties.map(\.name.text)
        }
        return try type.storedProperties.map { (property: StoredProperty) in
            let found: CaseDeclaration? = keys.declaration.members.cases.first {
                $0.name == property.name || $0.name.text == "_\(property.name)"
            }
            return try found.flatMap { try rawValue(of: EnumCase(type: keys, declaration: $0, payload: [])).asString }
        }
    }
}
