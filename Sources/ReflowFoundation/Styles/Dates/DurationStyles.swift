import Foundation
import ReflowInterpreter

/// `Duration.TimeFormatStyle`.
struct ClockStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "Duration.TimeFormatStyle"

    var pattern: Duration.TimeFormatStyle.Pattern = .hourMinuteSecond
    var locale: Locale?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        try Duration.TimeFormatStyle(pattern: pattern, locale: locale).format(interpreter.duration(value))
    }
}

/// `Duration.UnitsFormatStyle`.
struct UnitsStyle: ValueStyle, Equatable {
    typealias Real = Duration.UnitsFormatStyle

    static let typeName: Symbol = "Duration.UnitsFormatStyle"

    var base: Real
    var locale: Locale?

    var nativeDescription: String { "Duration.UnitsFormatStyle" }

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        try interpreter.charge(Interpreter.formattingCost * 4)
        return try base.locale(locale).format(interpreter.duration(value))
    }
}

/// `Date.ComponentsFormatStyle`, which Linux lacks.
struct ComponentsStyle: ValueStyle {
    static let typeName: Symbol = "Date.ComponentsFormatStyle"

    var width: UnitWidth
    var units: [Calendar.Component]
    var locale: Locale?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let range = try interpreter.dates(in: value) else { throw Call.Mismatch() }
        try interpreter.charge(Interpreter.formattingCost * 10)
        return TimeSpan(from: range.lowerBound, to: range.upperBound, units: units, calendar: locale.deviceCalendar)
            .largest(.max).text(width, locale: locale)
    }
}

extension Duration.TimeFormatStyle.Pattern: Choice {
    package static let choices: Choices<Self> = Choices(
        "Duration.TimeFormatStyle.Pattern",
        ["hourMinute": .hourMinute, "hourMinuteSecond": .hourMinuteSecond, "minuteSecond": .minuteSecond])
}

extension Duration.UnitsFormatStyle.Unit: Choice {
    package static let choices: Choices<Self> = Choices(
        "Duration.UnitsFormatStyle.Unit",
        [
            "weeks": .weeks, "days": .days, "hours": .hours, "minutes": .minutes, "seconds": .seconds,
            "milliseconds": .milliseconds, "microseconds": .microseconds, "nanoseconds": .nanoseconds,
        ])
}

extension Duration.UnitsFormatStyle.UnitWidth: Choice {
    package static let choices: Choices<Self> = Choices(
        "Duration.UnitsFormatStyle.UnitWidth",
        ["wide": .wide, "abbreviated": .abbreviated, "condensedAbbreviated": .condensedAbbreviated, "narrow": .narrow])
}

extension Duration.UnitsFormatStyle.ZeroValueUnitsDisplayStrategy: Choice {
    package static let choices: Choices<Self> = Choices(
        "Duration.UnitsFormatStyle.ZeroValueUnitsDisplayStrategy", ["hide": .hide])
}

extension Duration.UnitsFormatStyle.FractionalPartDisplayStrategy: Choice {
    package static let choices: Choices<Self> = Choices(
        "Duration.UnitsFormatStyle.FractionalPartDisplayStrategy", ["hide": .hide])
}

extension Interpreter {
    fileprivate func duration(_ value: Value) throws -> Duration {
        guard let duration = try Duration.convert(value, in: self) else { throw Call.Mismatch() }
        let seconds: Double = bounded(seconds: duration.seconds)
        return seconds == duration.seconds ? duration : .seconds(seconds)
    }
}
