import Foundation
import ReflowInterpreter

/// A `Decoder`, or its container for a single value. It also does what the compiler synthesizes for `Decodable`.
struct Decoding: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "Decoder"

    let decoder: any Decoder
    let run: CodingRun

    var nativeDescription: String { "Decoder" }

    func value(of type: RuntimeType) throws -> Value {
        let interpreter = try run.interpreter
        try interpreter.charge(12)
        return try interpreter.nested {
            switch type {
            case .optional(let wrapped):
                return try decoder.singleValueContainer().decodeNil() ? .null(wrapped) : .wrapped(value(of: wrapped))
            case .array(let element): return try .array(elements(of: element), interpreter.form(element))
            case .set(let element): return try interpreter.makeSet(elements(of: element))
            case .dictionary(let key, let element): return try interpreter.makeDictionary(entries(key, element))
            case .generic(let base, let bounds) where base.name == "Range" || base.name == "ClosedRange":
                let ends = try elements(of: bounds[0])
                guard ends.count == 2, try !interpreter.isLess(ends[1], ends[0]) else {
                    throw corrupted("These are not the bounds of a range.")
                }
                return .range(ValueRange(lower: ends[0], upper: ends[1], isClosed: base.name == "ClosedRange"))
            case .generic(let base, _): return try value(of: base)
            case .declared(let declared):
                return try interpreter.sendIfDeclared("init", to: .type(type), [Argument(asValue, label: "from")])
                    ?? synthesized(declared)
            default:
                return try leaf(named: type.name)
                    ?? interpreter.unknown(type.name, "\(type.name) cannot be decoded here")
            }
        }
    }

    func synthesized(_ type: DeclaredType) throws -> Value {
        let interpreter = try run.interpreter
        if let rawType = interpreter.rawType(of: type) {
            let raw = try value(of: rawType)
            var arguments = [Argument(raw, label: "rawValue")]
            let made = try interpreter.construct(.declared(type), &arguments).unwrapped
            guard made.isNil else { return made }
            throw try corrupted(
                "Cannot initialize \(type.name) from invalid \(rawType.name) value \(interpreter.describe(raw))")
        }
        if type.kind == .enumeration { return try enumCase(of: type, in: decoder.container(keyedBy: AnyKey.self)) }
        return try interpreter.makeInstance(of: type, fields: fields(of: type))
    }

    /// What each stored property is decoded as; nil for one that keeps its initial value.
    func fields(of type: DeclaredType) throws -> [Value?] {
        let (interpreter, container) = try (run.interpreter, decoder.container(keyedBy: AnyKey.self))
        return try zip(type.storedProperties, interpreter.fieldTypes(of: type)).map {
            property, fieldType -> Value? in
            guard !(property.isConstant && property.hasDefault),
                let key = try interpreter.codingKey(property.name, of: type)
            else { return nil }
            return try field(fieldType ?? .unresolved(property.name.text), key, in: container)
        }
    }

    private func field(_ type: RuntimeType, _ key: AnyKey, in container: KeyedDecodingContainer<AnyKey>) throws -> Value
    {
        // What the compiler writes calls source's own overloads too, as wrappers with default values rely on.
        let keyed = KeyedDecoding(container: container, keys: nil, run: run).asValue
        let arguments = [Argument(.type(type.nonOptional)), Argument(key.asValue, label: "forKey")]
        if let own = try run.interpreter.sendIfDeclared(
            type.isOptional ? "decodeIfPresent" : "decode", to: keyed, arguments)
        {
            return own
        }
        if case .optional(let wrapped) = type, !container.contains(key) { return .null(wrapped) }
        return try run.decoding(type) { try container.decode(Decoded.self, forKey: key).value }
    }

    private func enumCase(of type: DeclaredType, in container: KeyedDecodingContainer<AnyKey>) throws -> Value {
        let interpreter = try run.interpreter
        for shape in interpreter.cases(of: type) {
            guard let key = try interpreter.codingKey(shape.name, of: type), container.contains(key) else { continue }
            let inner = try container.nestedContainer(keyedBy: AnyKey.self, forKey: key)
            let payload = try shape.types.indices.map { index in
                try interpreter.codingKey(at: index, of: shape, in: type).map {
                    try field(shape.types[index], $0, in: inner)
                } ?? .null
            }
            if let value = interpreter.makeCase(shape.name, of: type, payload: payload) { return value }
        }
        throw DecodingError.typeMismatch(
            Decoded.self,
            .init(codingPath: decoder.codingPath, debugDescription: "Invalid number of keys found, expected one."))
    }

    private func elements(of type: RuntimeType) throws -> [Value] {
        try run.decoding(type) { try decoder.singleValueContainer().decode([Decoded].self).map(\.value) }
    }

    /// Only strings and integers are keys of an object. Other dictionaries are lists of keys and values in turn.
    private func entries(_ key: RuntimeType, _ element: RuntimeType) throws -> [(Value, Value)] {
        if case .declared(let named) = key, named.conforms(to: "CodingKeyRepresentable"),
            let raw = try run.interpreter.rawType(of: named)
        {
            return try entries(raw, element).map { name, value in
                var arguments = [Argument(name, label: "rawValue")]
                let own = try run.interpreter.construct(key, &arguments)
                guard !own.isNil else { throw corrupted("Could not convert key to type \(key.name)") }
                return (own.unwrapped, value)
            }
        }
        if key.name == "String" || key.name == "Int" {
            let entries = try run.decoding(element) {
                try decoder.singleValueContainer().decode([String: Decoded].self)
            }
            return try entries.sorted { $0.key < $1.key }.map { name, decoded in
                guard let own = key.name == "Int" ? Int(name).map(Value.int) : .string(name) else {
                    throw corrupted("Expected Int key but found String key instead.")
                }
                return (own, decoded.value)
            }
        }
        var container = try decoder.unkeyedContainer()
        var entries: [(Value, Value)] = []
        while !container.isAtEnd {
            let own = try run.decoding(key) { try container.decode(Decoded.self).value }
            entries.append((own, try run.decoding(element) { try container.decode(Decoded.self).value }))
        }
        return entries
    }

    /// False for a library type that only source's own overload could decode.
    static func knows(_ type: RuntimeType) -> Bool {
        guard case .native(let native) = type.base else { return true }
        let name = native.name.text
        return leaves[name] != nil || IntegerKind(rawValue: name) != nil || name.hasSuffix("Range")
    }

    private func leaf(named name: String) throws -> Value? {
        let container = try decoder.singleValueContainer()
        if let kind = IntegerKind(rawValue: name) {
            let number = try container.decode(Int128.self)
            guard let value = kind.exactly(number) else {
                throw corrupted("Number \(number) is not representable in Swift.")
            }
            return value
        }
        guard let type = Self.leaves[name] else { return nil }
        return try container.decode(type).asValue
    }

    private static let leaves: [String: any (Decodable & ValueConvertible & SendableMetatype).Type] = [
        "String": String.self, "Bool": Bool.self, "Int": Int.self, "Int64": Int.self, "Double": Double.self,
        "CGFloat": Double.self, "Float": Float.self, "Decimal": Decimal.self, "Date": Date.self, "Data": Data.self,
        "URL": URL.self, "UUID": UUID.self, "Locale": Locale.self, "TimeZone": TimeZone.self, "Duration": Duration.self,
        "DateInterval": DateInterval.self, "DateComponents": DateComponents.self, "CGPoint": CGPoint.self,
        "CGSize": CGSize.self, "CGRect": CGRect.self,
    ]

    private func corrupted(_ reason: String) -> DecodingError {
        .dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: reason))
    }
}
