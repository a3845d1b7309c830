import Foundation
import ReflowInterpreter

/// `Date.FormatStyle`.
struct DateStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "Date.FormatStyle"

    var base: Date.FormatStyle = Date.FormatStyle(locale: .posix, calendar: Locale.posix.deviceCalendar, timeZone: .gmt)
    var locale: Locale?
    var calendar: Calendar?

    func real(in locale: Locale) -> Date.FormatStyle {
        var style: Date.FormatStyle = base.locale(locale)
        style.calendar = calendar ?? locale.deviceCalendar
        return style
    }

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let date = try Date.convert(value, in: interpreter) else { throw Call.Mismatch() }
        return real(in: locale).format(interpreter.bounded(date))
    }
}

/// `Date.IntervalFormatStyle`.
struct IntervalStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "Date.IntervalFormatStyle"

    var base: Date.IntervalFormatStyle = Date.IntervalFormatStyle()
    var locale: Locale?
    var calendar: Calendar?
    var timeZone: TimeZone = .gmt

    /// Its base holds the host's time zone until it is used.
    var nativeDescription: String { "Date.IntervalFormatStyle" }

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let range = try interpreter.dates(in: value) else { throw Call.Mismatch() }
        var style: Date.IntervalFormatStyle = base.locale(locale)
        (style.calendar, style.timeZone) = (calendar ?? locale.deviceCalendar, timeZone)
        return style.format(range)
    }
}

extension Locale {
    static let posix: Locale = Locale(identifier: "en_US_POSIX")
}
