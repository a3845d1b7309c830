import Foundation
import ReflowInterpreter

/// One call of a coder's `decode` or `encode`. Foundation's decoders and containers are of use only while it lasts.
final class CodingRun: @unchecked Sendable {
    static let key: CodingUserInfoKey? = CodingUserInfoKey(rawValue: "reflow")

    let userInfo: Value
    /// What source has encoded under each path of keys.
    var forms: [[String]: Encoding.Form] = [:]
    private weak var running: Interpreter?
    /// What the next `Decoded` is to be.
    fileprivate var wanted: RuntimeType = .unresolved("Any")

    init(userInfo: Value, in interpreter: Interpreter) {
        self.userInfo = userInfo
        running = interpreter
    }

    var interpreter: Interpreter {
        get throws {
            guard let running else { throw Call.Mismatch() }
            return running
        }
    }

    func finish() { running = nil }

    /// Runs one of Foundation's `decode` methods, whose `Decoded` becomes a value of the type.
    func decoding<Output>(_ type: RuntimeType, _ work: () throws -> Output) throws -> Output {
        let outer = wanted
        wanted = type
        defer { wanted = outer }
        return try interpreter.rethrowing(work)
    }
}

/// A value of one of source's types, as Foundation decodes it.
struct Decoded: Decodable {
    let value: Value

    init(from decoder: any Decoder) throws {
        guard let run = CodingRun.key.flatMap({ decoder.userInfo[$0] }) as? CodingRun else { throw Call.Mismatch() }
        value = try Decoding(decoder: decoder, run: run).value(of: run.wanted)
    }
}

/// Any key of a container.
struct AnyKey: CodingKey, NativeValue, Equatable {
    static let typeName: Symbol = "AnyCodingKey"

    let stringValue: String
    var intValue: Int?

    init(stringValue: String) { self.stringValue = stringValue }

    init(intValue: Int) {
        stringValue = String(intValue)
        self.intValue = intValue
    }

    init(_ key: any CodingKey) { (stringValue, intValue) = (key.stringValue, key.intValue) }

    var nativeDescription: String {
        "CodingKeys(stringValue: \"\(stringValue)\", intValue: \(intValue.map(String.init) ?? "nil"))"
    }
}

extension Interpreter {
    /// One of source's keys. `type` is the container's, in which `.name` is looked up.
    func codingKey(_ value: Value, of type: RuntimeType?) throws -> AnyKey {
        let key = try type.map { try coerce(value, to: $0) } ?? value
        if case .implicit(let chain) = key, let name = chain.soleName { return AnyKey(stringValue: name.text) }
        guard let text = try member("stringValue", of: key)?.asString else { throw Call.Mismatch() }
        return AnyKey(stringValue: text)
    }

    /// The key for a property or a case, by the nested type of keys if there is one; nil when that leaves it out.
    func codingKey(_ name: Symbol, of type: DeclaredType, keys: Symbol = "CodingKeys") throws -> AnyKey? {
        guard case .declared(let keys) = self.type(named: keys, in: type) else { return AnyKey(stringValue: name.text) }
        return try (makeCase(name, of: keys) ?? makeCase(Symbol("_" + name.text), of: keys)).map {
            try codingKey($0, of: nil)
        }
    }

    /// The key for one of a case's associated values.
    func codingKey(at index: Int, of shape: CaseShape, in type: DeclaredType) throws -> AnyKey? {
        let keys = Symbol(shape.name.text.prefix(1).uppercased() + shape.name.text.dropFirst() + "CodingKeys")
        return try codingKey(shape.labels[index] ?? Symbol("_\(index)"), of: type, keys: keys)
    }
}
