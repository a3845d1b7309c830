import Foundation
import ReflowInterpreter

/// One of source's values, as Foundation encodes it. It also does what the compiler synthesizes for `Encodable`.
struct Encoded: Encodable {
    let value: Value
    let run: CodingRun

    init(_ value: Value, _ run: CodingRun) {
        self.value = value.unwrapped
        self.run = run
    }

    func encode(to encoder: any Encoder) throws {
        let interpreter = try run.interpreter
        try interpreter.charge(20 + value.bulk)
        try interpreter.nested {
            let own = [Argument(Encoding(encoder: encoder, run: run).asValue, label: "to")]
            if try value.declaredType == nil || interpreter.sendIfDeclared("encode", to: value, own) == nil {
                try synthesize(to: encoder)
            }
        }
    }

    func synthesize(to encoder: any Encoder) throws {
        let interpreter = try run.interpreter
        if let type = value.declaredType { return try encode(type, to: encoder, interpreter) }
        var container = encoder.singleValueContainer()
        switch value.settled {
        case .null: try container.encodeNil()
        case .bool(let flag): try container.encode(flag)
        case .int(let number): try container.encode(number)
        case .sized(let bits, let kind): try container.encode(kind.widen(bits))
        case .double(let number): try container.encode(number)
        case .float(let number): try container.encode(number)
        case .array(let elements, _): try container.encode(elements.map { Encoded($0, run) })
        case .range(let range):
            try container.encode([range.lower, range.upper].compactMap { $0.map { Encoded($0, run) } })
        case .set(let table): try container.encode(table.keys.map { Encoded($0, run) })
        case .dictionary(let table):
            let names = try table.keys.compactMap { key in
                let isNamed = key.declaredType?.conforms(to: "CodingKeyRepresentable") == true
                let raw = try (isNamed ? interpreter.member("rawValue", of: key) : nil) ?? key
                return raw.asString ?? raw.asInt.map(String.init)
            }
            if names.count == table.count {
                try container.encode(Dictionary(zip(names, table.values.map { Encoded($0, run) })) { $1 })
            } else {
                try container.encode(zip(table.keys, table.values).flatMap { [Encoded($0, run), Encoded($1, run)] })
            }
        default:
            if let leaf: any Encodable = value.native() { return try container.encode(leaf) }
            if value.asString == nil, !value.isUnknown {
                interpreter.warn("\(value.summary) cannot be encoded here, so it is written as it prints")
            }
            try container.encode(interpreter.describe(value))
        }
    }

    func encode(_ type: DeclaredType, to encoder: any Encoder, _ interpreter: Interpreter) throws {
        if interpreter.rawType(of: type) != nil, let raw = try interpreter.member("rawValue", of: value) {
            return try Encoded(raw, run).encode(to: encoder)
        }
        var container = encoder.container(keyedBy: AnyKey.self)
        guard case .enumCase(let own) = value else {
            for (property, field) in zip(type.storedProperties, interpreter.fields(of: value)) where !field.isNil {
                if let key = try interpreter.codingKey(property.name, of: type) {
                    try container.encode(Encoded(field, run), forKey: key)
                }
            }
            return
        }
        guard let key = try interpreter.codingKey(own.name, of: type),
            let shape = interpreter.cases(of: type).first(where: { $0.name == own.name })
        else {
            throw EncodingError.invalidValue(
                own.name.text,
                .init(codingPath: encoder.codingPath, debugDescription: "The case is not among the CodingKeys."))
        }
        var inner = container.nestedContainer(keyedBy: AnyKey.self, forKey: key)
        for (index, part) in own.payload.enumerated() where !part.isNil {
            if let key = try interpreter.codingKey(at: index, of: shape, in: type) {
                try inner.encode(Encoded(part, run), forKey: key)
            }
        }
    }
}

/// An `Encoder`, or its container for a single value.
final class Encoding: NativeValue, @unchecked Sendable {
    enum Form {
        case keyed, unkeyed, single
    }

    static let typeName: Symbol = "Encoder"

    let encoder: any Encoder
    let run: CodingRun
    private var form: Form?

    init(encoder: any Encoder, run: CodingRun) {
        self.encoder = encoder
        self.run = run
    }

    var nativeDescription: String { "Encoder" }

    /// Foundation stops the program when one encoder is given two kinds of content.
    func encoder(for wanted: Form) throws -> any Encoder {
        let interpreter = try run.interpreter
        guard form == nil || form == wanted && wanted != .single else {
            throw interpreter.trap("this encoder already holds another kind of value")
        }
        form = wanted
        return encoder
    }
}
