import Foundation
import ReflowInterpreter

/// SwiftUI's `Text.DateStyle`.
enum TextDateStyle: Choice {
    case date, time, relative, offset, timer

    static let choices: Choices<Self> = Choices(
        "Text.DateStyle", ["date": .date, "time": .time, "relative": .relative, "offset": .offset, "timer": .timer])

    func text(for date: Date, at present: Date, in locale: Locale) -> String {
        let calendar: Calendar = locale.deviceCalendar
        var span: TimeSpan {
            TimeSpan(
                from: min(date, present), to: max(date, present), units: TimeSpan.units.filter { $0 != .weekOfMonth },
                calendar: calendar)
        }
        switch self {
        case .date, .time:
            return Date.FormatStyle(
                date: self == .date ? .long : .omitted, time: self == .date ? .omitted : .shortened, locale: locale,
                calendar: calendar, timeZone: .gmt
            ).format(date)
        case .relative: return span.largest(2).text(.abbreviated, locale: locale)
        case .offset: return (date > present ? "-" : "+") + span.largest(1).text(.wide, locale: locale)
        case .timer: return Self.clock(abs(date.timeIntervalSince(present)), showsHours: true, in: locale)
        }
    }

    static func clock(_ seconds: Double, showsHours: Bool, in locale: Locale) -> String {
        let pattern: Duration.TimeFormatStyle.Pattern =
            showsHours && seconds >= 3600 ? .hourMinuteSecond : .minuteSecond
        return Duration.TimeFormatStyle(pattern: pattern, locale: locale).format(.seconds(seconds.rounded(.down)))
    }
}
