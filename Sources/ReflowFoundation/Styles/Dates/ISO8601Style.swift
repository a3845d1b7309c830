import Foundation
import ReflowInterpreter

struct ISO8601Style: ValueStyle, Equatable {
    typealias Real = Date.ISO8601FormatStyle

    static let typeName: Symbol = "Date.ISO8601FormatStyle"

    var base: Real = Real(timeZone: .gmt)
    var locale: Locale?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let date = try Date.convert(value, in: interpreter) else { throw Call.Mismatch() }
        return base.format(interpreter.bounded(date))
    }
}

extension Date.ISO8601FormatStyle.DateSeparator: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.ISO8601FormatStyle.DateSeparator", ["dash": .dash, "omitted": .omitted])
}

extension Date.ISO8601FormatStyle.TimeSeparator: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.ISO8601FormatStyle.TimeSeparator", ["colon": .colon, "omitted": .omitted])
}

extension Date.ISO8601FormatStyle.TimeZoneSeparator: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.ISO8601FormatStyle.TimeZoneSeparator", ["colon": .colon, "omitted": .omitted])
}

extension Date.ISO8601FormatStyle.DateTimeSeparator: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.ISO8601FormatStyle.DateTimeSeparator", ["standard": .standard, "space": .space])
}

extension Library {
    mutating func addISO8601Style() {
        define(choices: ISO8601Style.Real.DateSeparator.self)
        define(choices: ISO8601Style.Real.TimeSeparator.self)
        define(choices: ISO8601Style.Real.TimeZoneSeparator.self)
        define(choices: ISO8601Style.Real.DateTimeSeparator.self)
        bridge("FormatStyle", as: Value.self) { $0.constant("iso8601: Date.ISO8601FormatStyle", ISO8601Style()) }
        define(style: ISO8601Style.self) { $0.addMembers() }
        bridge("Date", as: Value.self) { type in
            type.method("ISO8601Format(_ style: Date.ISO8601FormatStyle = .iso8601) -> String") {
                try $1.interpreter.text(for: $0, in: $1.required() as ISO8601Style)
            }
        }
    }
}

extension Bridge<ISO8601Style> {
    fileprivate mutating func addMembers() {
        let own: Symbol = ISO8601Style.typeName
        initializer(
            """
            init(dateSeparator: \(own).DateSeparator = .dash, dateTimeSeparator: \(own).DateTimeSeparator = .standard,
                timeSeparator: \(own).TimeSeparator = .colon, timeZoneSeparator: \(own).TimeZoneSeparator = .omitted,
                includingFractionalSeconds: Bool = false, timeZone: TimeZone = .gmt)
            """
        ) { call in
            try ISO8601Style(
                base: ISO8601Style.Real(
                    dateSeparator: call.required("dateSeparator"),
                    dateTimeSeparator: call.required("dateTimeSeparator"),
                    timeSeparator: call.required("timeSeparator"),
                    timeZoneSeparator: call.required("timeZoneSeparator"),
                    includingFractionalSeconds: call.required("includingFractionalSeconds"),
                    timeZone: call.required("timeZone")))
        }
        field("timeZone: TimeZone", \.base.timeZone)
        modifier("year() -> \(own)") { style, _ in style.base = style.base.year() }
        modifier("month() -> \(own)") { style, _ in style.base = style.base.month() }
        modifier("weekOfYear() -> \(own)") { style, _ in style.base = style.base.weekOfYear() }
        modifier("day() -> \(own)") { style, _ in style.base = style.base.day() }
        modifier("time(includingFractionalSeconds: Bool) -> \(own)") {
            $0.base = try $0.base.time(includingFractionalSeconds: $1.required("includingFractionalSeconds"))
        }
        modifier("timeZone(separator: \(own).TimeZoneSeparator) -> \(own)") {
            $0.base = try $0.base.timeZone(separator: $1.required("separator"))
        }
        modifier("dateSeparator(_ separator: \(own).DateSeparator) -> \(own)") {
            $0.base = try $0.base.dateSeparator($1.required())
        }
        modifier("timeSeparator(_ separator: \(own).TimeSeparator) -> \(own)") {
            $0.base = try $0.base.timeSeparator($1.required())
        }
        modifier("dateTimeSeparator(_ separator: \(own).DateTimeSeparator) -> \(own)") {
            $0.base = try $0.base.dateTimeSeparator($1.required())
        }
        modifier("timeZoneSeparator(_ separator: \(own).TimeZoneSeparator) -> \(own)") {
            $0.base = try $0.base.timeZoneSeparator($1.required())
        }
        method("parse(_ text: String) -> Date") { style, call in
            let text: String = try call.required()
            try call.interpreter.charge(Interpreter.formattingCost)
            return try call.interpreter.rethrowing { try style.base.parse(text) }
        }
    }
}
