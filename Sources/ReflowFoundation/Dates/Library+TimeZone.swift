import Foundation
import ReflowInterpreter

extension TimeZone: NativeValue {
    package static let typeName: Symbol = "TimeZone"
}

extension TimeZone.NameStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "TimeZone.NameStyle",
        [
            "standard": .standard, "shortStandard": .shortStandard, "daylightSaving": .daylightSaving,
            "shortDaylightSaving": .shortDaylightSaving, "generic": .generic, "shortGeneric": .shortGeneric,
        ])
}

extension Library {
    mutating func addTimeZone() {
        define(choices: TimeZone.NameStyle.self)
        bridge(TimeZone.self, conformances: ["Hashable", "Codable"]) { type in
            type.constant("current: TimeZone; autoupdatingCurrent: TimeZone; gmt: TimeZone", TimeZone.gmt)
            type.initializer("init?(identifier: String)") { try TimeZone(identifier: $0.identifier("identifier")) }
            type.initializer("init?(abbreviation: String)") {
                try TimeZone(abbreviation: $0.identifier("abbreviation"))
            }
            type.initializer("init?(secondsFromGMT: Int)") { call in
                // Foundation traps on the least integer, and gives nil for all else beyond 18 hours.
                try TimeZone(secondsFromGMT: max(call.required("secondsFromGMT"), -Int.max))
            }
            type.staticProperty("knownTimeZoneIdentifiers: [String]") { interpreter in
                try interpreter.charge(5000)
                return TimeZone.knownTimeZoneIdentifiers
            }
            type.property("identifier: String") { $0.identifier }
            type.method("secondsFromGMT(for date: Date = .now) -> Int") { try $0.secondsFromGMT(for: $1.date("for")) }
            type.method("abbreviation(for date: Date = .now) -> String?") { try $0.abbreviation(for: $1.date("for")) }
            type.method("isDaylightSavingTime(for date: Date = .now) -> Bool") {
                try $0.isDaylightSavingTime(for: $1.date("for"))
            }
            type.method("daylightSavingTimeOffset(for date: Date = .now) -> Double") {
                try $0.daylightSavingTimeOffset(for: $1.date("for"))
            }
            type.method("nextDaylightSavingTimeTransition(after date: Date) -> Date?") {
                try $0.nextDaylightSavingTimeTransition(after: $1.date("after"))
            }
            type.method("localizedName(for style: TimeZone.NameStyle, locale: Locale?) -> String?") {
                try $1.interpreter.charge(Interpreter.formattingCost * 5)
                return try $0.localizedName(for: $1.required("for"), locale: $1.locale())
            }
        }
    }
}

extension Call {
    /// A name to look up in ICU's data, which has only short ones.
    mutating func identifier(_ label: Symbol? = nil) throws -> String {
        try interpreter.charge(Interpreter.formattingCost / 4)
        return String((try required(label) as String).unicodeScalars.prefix(120))
    }
}
