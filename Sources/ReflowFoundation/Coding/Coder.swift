import Foundation
import ReflowInterpreter

/// The settings of an encoder or a decoder. Strategies stay source's values, since they may hold its closures.
final class Coder {
    private static let keyStrategy: Symbol = "JSONDecoder.KeyDecodingStrategy"
    private static let dateStrategy: Symbol = "JSONDecoder.DateDecodingStrategy"
    private static let dataStrategy: Symbol = "JSONDecoder.DataDecodingStrategy"
    private static let keyCases: String =
        "useDefaultKeys; convertFromSnakeCase; convertToSnakeCase; custom(_ convert: Any)"
    private static let dateCases: String =
        "deferredToDate; secondsSince1970; millisecondsSince1970; iso8601; formatted(_ formatter: DateFormatter); custom(_ code: Any)"
    private static let dataCases: String = "base64; deferredToData"
    static let strategies: [(Symbol, String)] = [
        (keyStrategy, keyCases), ("JSONEncoder.KeyEncodingStrategy", keyCases), (dateStrategy, dateCases),
        ("JSONEncoder.DateEncodingStrategy", dateCases), (dataStrategy, dataCases),
    ]

    var keys: Value = .null
    var dates: Value = .null
    var data: Value = .null
    var userInfo: Value = .dictionary(ValueTable())
    var formatting: JSONEncoder.OutputFormatting = []
    var allowsJSON5: Bool = false
    private let isJSON: Bool

    init(isJSON: Bool) { self.isJSON = isJSON }

    func decode(_ type: RuntimeType, from bytes: Data, in interpreter: Interpreter) throws -> Value {
        let run = CodingRun(userInfo: userInfo, in: interpreter)
        defer { run.finish() }
        let info: [CodingUserInfoKey: any Sendable] = CodingRun.key.map { [$0: run] } ?? [:]
        guard isJSON else {
            let decoder = PropertyListDecoder()
            decoder.userInfo = info
            return try run.decoding(type) { try decoder.decode(Decoded.self, from: bytes).value }
        }
        let decoder = JSONDecoder()
        (decoder.userInfo, decoder.allowsJSON5) = (info, allowsJSON5)
        if try choice(keys, of: Self.keyStrategy, in: interpreter)?.caseName == "convertFromSnakeCase" {
            decoder.keyDecodingStrategy = .convertFromSnakeCase
        }
        if try choice(data, of: Self.dataStrategy, in: interpreter)?.caseName == "deferredToData" {
            decoder.dataDecodingStrategy = .deferredToData
        }
        if let dates = try choice(dates, of: Self.dateStrategy, in: interpreter) {
            decoder.dateDecodingStrategy = Self.decoding(dates, run)
        }
        return try run.decoding(type) { try decoder.decode(Decoded.self, from: bytes).value }
    }

    func encode(_ value: Value, in interpreter: Interpreter) throws -> Data {
        let run = CodingRun(userInfo: userInfo, in: interpreter)
        defer { run.finish() }
        // Without sorted keys, their order would change from run to run.
        guard isJSON else {
            let encoder = PropertyListEncoder()
            encoder.outputFormat = .xml
            return try interpreter.rethrowing { try encoder.encode(Encoded(value, run)) }
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = formatting.union(.sortedKeys)
        if try choice(keys, of: Self.keyStrategy, in: interpreter)?.caseName == "convertToSnakeCase" {
            encoder.keyEncodingStrategy = .convertToSnakeCase
        }
        if try choice(data, of: Self.dataStrategy, in: interpreter)?.caseName == "deferredToData" {
            encoder.dataEncodingStrategy = .deferredToData
        }
        if let dates = try choice(dates, of: Self.dateStrategy, in: interpreter) {
            encoder.dateEncodingStrategy = Self.encoding(dates, run)
        }
        return try interpreter.rethrowing { try encoder.encode(Encoded(value, run)) }
    }

    private func choice(_ setting: Value, of type: Symbol, in interpreter: Interpreter) throws -> CaseValue? {
        guard !setting.isNil else { return nil }
        let chosen: CaseValue? = try interpreter.resolved(setting, as: type).native()
        if chosen == nil || type == Self.keyStrategy && chosen?.caseName == "custom" {
            interpreter.warn("the coder ignores the strategy \(setting.summary)")
        }
        return chosen
    }

    private static func decoding(_ strategy: CaseValue, _ run: CodingRun) -> JSONDecoder.DateDecodingStrategy {
        switch (strategy.caseName, strategy.payload.first) {
        case ("secondsSince1970", _): .secondsSince1970
        case ("millisecondsSince1970", _): .millisecondsSince1970
        case ("iso8601", _): .iso8601
        case (_, let reader?):
            .custom { decoder in
                let interpreter = try run.interpreter
                let date =
                    try Function.convert(reader, in: interpreter).map {
                        try interpreter.invoke($0, with: Decoding(decoder: decoder, run: run).asValue)
                    }
                    ?? interpreter.send("date", to: reader, [Argument(.string(String(from: decoder)), label: "from")])
                if let date = try date.flatMap({ try Date.convert($0.unwrapped, in: interpreter) }) { return date }
                throw DecodingError.dataCorrupted(
                    .init(
                        codingPath: decoder.codingPath,
                        debugDescription: "Date string does not match format expected by formatter."))
            }
        default: .deferredToDate
        }
    }

    private static func encoding(_ strategy: CaseValue, _ run: CodingRun) -> JSONEncoder.DateEncodingStrategy {
        switch (strategy.caseName, strategy.payload.first) {
        case ("secondsSince1970", _): .secondsSince1970
        case ("millisecondsSince1970", _): .millisecondsSince1970
        case ("iso8601", _):
            .custom { date, encoder in try run.interpreter.bounded(date).formatted(.iso8601).encode(to: encoder) }
        case (_, let writer?):
            .custom { date, encoder in
                let interpreter = try run.interpreter
                guard let function = Function.convert(writer, in: interpreter) else {
                    return try interpreter.formatted(date.asValue, by: writer).encode(to: encoder)
                }
                _ = try interpreter.invoke(function, with: date.asValue, Encoding(encoder: encoder, run: run).asValue)
            }
        default: .deferredToDate
        }
    }
}
