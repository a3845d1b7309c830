import ReflowFiles

extension Interpreter {
    /// Reads JSON into values: objects become dictionaries, and `null` nil.
    func value(ofJSON bytes: [UInt8]) throws -> Value {
        try allocate(bytes.count, bytesEach: 4)
        do {
            return Self.value(of: try JSONParser.parse(bytes))
        } catch {
            throw libraryError("the data is not valid JSON, at byte \(error.offset)")
        }
    }

    private static func value(of json: JSON) -> Value {
        switch json {
        case .null: return .null
        case .flag(let flag): return .bool(flag)
        case .integer(let integer): return .int(integer)
        case .number(let number): return .double(number)
        case .text(let text): return .string(text)
        case .list(let elements): return .array(elements.map(value(of:)))
        case .object(let members):
            var table: ValueTable = ValueTable()
            for (key, member) in members { table.set(value(of: member), for: .string(key), hash: StableHash.of(key)) }
            return .dictionary(table)
        }
    }
}
