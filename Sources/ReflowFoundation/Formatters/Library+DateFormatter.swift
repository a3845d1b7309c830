import Foundation
import ReflowInterpreter

extension DateFormatter.Style: Choice {
    package static let choices: Choices<Self> = Choices(
        "DateFormatter.Style", ["none": .none, "short": .short, "medium": .medium, "long": .long, "full": .full])
}

/// A `DateFormatter`. The real one would tell "Today" by the host's clock, so that setting is kept apart.
final class DateWriter {
    let real: DateFormatter = DateFormatter()
    var isRelative: Bool = false

    init(for locale: Locale) {
        real.locale = locale
        real.timeZone = .gmt
        real.twoDigitStartDate = Date(timeIntervalSince1970: -631_152_000)
    }

    func string(from date: Date, at present: Date = .opening) -> String {
        let text: String = real.string(from: date)
        guard isRelative, real.dateStyle != .none else { return text }
        let locale: Locale = real.locale
        var calendar: Calendar = locale.deviceCalendar
        calendar.timeZone = real.timeZone
        let days: Int? = calendar.dateComponents(
            [.day], from: calendar.startOfDay(for: present), to: calendar.startOfDay(for: date)
        ).day
        guard let days, abs(days) <= 1 else { return text }
        let plain = DateWriter(for: locale)
        (plain.real.timeZone, plain.real.dateStyle) = (real.timeZone, real.dateStyle)
        let word: String = RelativeStyle(presentation: .named, capitalization: .beginningOfSentence).text(
            for: (.day, days), in: locale)
        return text.replacingOccurrences(of: plain.string(from: date), with: word)
    }
}

extension Library {
    mutating func addDateFormatter() {
        define(choices: DateFormatter.Style.self)
        bridge(class: "DateFormatter", conformances: ["Formatter"]) {
            DateWriter(for: $0)
        } members: { type in
            type.addSettings()
            type.addSymbols()
            type.addMethods()
        }
    }
}

extension ObjectBridge<DateWriter> {
    fileprivate mutating func addSettings() {
        setting("dateFormat: String", get: { $0.real.dateFormat ?? "" }, set: { $0.real.dateFormat = $1 })
        setting("dateStyle: DateFormatter.Style", \.real.dateStyle)
        setting("timeStyle: DateFormatter.Style", \.real.timeStyle)
        setting("locale: Locale", get: { $0.real.locale ?? .posix }, set: { $0.real.locale = $1 })
        setting(
            "timeZone: TimeZone?", get: { Optional($0.real.timeZone ?? .gmt) }, set: { $0.real.timeZone = $1 ?? .gmt })
        setting(
            "calendar: Calendar",
            get: { writer in
                var calendar: Calendar = writer.real.calendar ?? writer.real.locale.calendar
                calendar.timeZone = writer.real.timeZone
                return calendar
            }, set: { $0.real.calendar = $1 })
        setting("defaultDate: Date?", \.real.defaultDate)
        setting("isLenient: Bool", \.real.isLenient)
        setting("doesRelativeDateFormatting: Bool", \.isRelative)
    }

    fileprivate mutating func addSymbols() {
        setting("amSymbol: String", get: { $0.real.amSymbol }, set: { $0.real.amSymbol = $1 })
        setting("pmSymbol: String", get: { $0.real.pmSymbol }, set: { $0.real.pmSymbol = $1 })
        let lists: KeyValuePairs<String, ReferenceWritableKeyPath<DateFormatter, [String]> & Sendable> = [
            "monthSymbols": \.monthSymbols, "shortMonthSymbols": \.shortMonthSymbols,
            "veryShortMonthSymbols": \.veryShortMonthSymbols, "standaloneMonthSymbols": \.standaloneMonthSymbols,
            "shortStandaloneMonthSymbols": \.shortStandaloneMonthSymbols, "weekdaySymbols": \.weekdaySymbols,
            "shortWeekdaySymbols": \.shortWeekdaySymbols, "veryShortWeekdaySymbols": \.veryShortWeekdaySymbols,
            "standaloneWeekdaySymbols": \.standaloneWeekdaySymbols,
            "shortStandaloneWeekdaySymbols": \.shortStandaloneWeekdaySymbols,
            "veryShortStandaloneWeekdaySymbols": \.veryShortStandaloneWeekdaySymbols,
        ]
        for (name, path) in lists {
            setting("\(name): [String]", get: { $0.real[keyPath: path] }, set: { $0.real[keyPath: path] = $1 })
        }
    }

    fileprivate mutating func addMethods() {
        formatting("string(from date: Date) -> String") { (writer, date: Date, interpreter) in
            if writer.isRelative { try interpreter.charge(Self.setUpCost * 4) }
            return writer.string(from: interpreter.bounded(date), at: interpreter.present)
        }
        method("date(from text: String) -> Date?") { writer, call in
            try call.interpreter.charge(Interpreter.dateParsingCost)
            return try writer.real.date(from: call.required("from"))
        }
        members.method("setLocalizedDateFormatFromTemplate(_ template: String)") { call in
            let template: String = try call.identifier()
            try call.interpreter.charge(Self.setUpCost * 4)
            try call.this(Object.self).set("dateFormat", to: .array([.string(template)]), in: call.interpreter) {
                (writer: DateWriter) in
                writer.real.setLocalizedDateFormatFromTemplate(template)
            }
            return .void
        }
        members.staticMethod("dateFormat(fromTemplate: String, options _: Int, locale: Locale?) -> String?") { call in
            try call.interpreter.charge(Self.setUpCost * 4)
            return try DateFormatter.dateFormat(
                fromTemplate: call.identifier("fromTemplate"), options: 0, locale: call.locale()
            ).asValue
        }
        members.staticMethod(
            "localizedString(from date: Date, dateStyle: DateFormatter.Style, timeStyle: DateFormatter.Style) -> String"
        ) { call in
            try call.interpreter.charge(Self.setUpCost * 2)
            let writer = DateWriter(for: call.interpreter.currentLocale)
            (writer.real.dateStyle, writer.real.timeStyle) = try (
                call.required("dateStyle"), call.required("timeStyle")
            )
            return try .string(writer.string(from: call.date("from")))
        }
    }
}
