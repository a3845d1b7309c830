import Foundation
import ReflowInterpreter

extension ISO8601DateFormatter.Options: Choice {
    package static let choices: Choices<Self> = Choices(
        "ISO8601DateFormatter.Options",
        [
            "withYear": .withYear, "withMonth": .withMonth, "withWeekOfYear": .withWeekOfYear, "withDay": .withDay,
            "withTime": .withTime, "withTimeZone": .withTimeZone,
            "withSpaceBetweenDateAndTime": .withSpaceBetweenDateAndTime,
            "withDashSeparatorInDate": .withDashSeparatorInDate, "withColonSeparatorInTime": .withColonSeparatorInTime,
            "withColonSeparatorInTimeZone": .withColonSeparatorInTimeZone,
            "withFractionalSeconds": .withFractionalSeconds,
            "withFullDate": .withFullDate, "withFullTime": .withFullTime, "withInternetDateTime": .withInternetDateTime,
        ])
}

extension Library {
    mutating func addISO8601Formatter() {
        define(options: ISO8601DateFormatter.Options.self)
        bridge(class: "ISO8601DateFormatter", conformances: ["Formatter"]) { _ in
            ISO8601DateFormatter()
        } members: { type in
            type.setting("formatOptions: ISO8601DateFormatter.Options", \.formatOptions)
            type.setting(
                "timeZone: TimeZone?", get: { Optional($0.timeZone ?? .gmt) }, set: { $0.timeZone = $1 ?? .gmt })
            type.formatting("string(from date: Date) -> String") { (formatter, date: Date, interpreter) in
                formatter.string(from: interpreter.bounded(date))
            }
            type.method("date(from text: String) -> Date?") { formatter, call in
                try call.interpreter.charge(Interpreter.dateParsingCost)
                return try formatter.date(from: call.required("from"))
            }
            type.members.staticMethod(
                "string(from date: Date, timeZone: TimeZone, formatOptions: ISO8601DateFormatter.Options = []) -> String"
            ) { call in
                try call.interpreter.charge(ObjectBridge<ISO8601DateFormatter>.setUpCost * 2)
                return try ISO8601DateFormatter.string(
                    from: call.date("from"), timeZone: call.required("timeZone"),
                    formatOptions: call.required("formatOptions")
                ).asValue
            }
        }
    }
}
