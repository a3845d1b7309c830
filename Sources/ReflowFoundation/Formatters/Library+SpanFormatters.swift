import Foundation
import ReflowInterpreter

extension DateIntervalFormatter.Style: Choice {
    package static let choices: Choices<Self> = Choices(
        "DateIntervalFormatter.Style",
        ["none": .none, "short": .short, "medium": .medium, "long": .long, "full": .full])
}

/// `RelativeDateTimeFormatter`, which Linux lacks. Unlike the format style, it never rounds up.
private final class RelativeWriter {
    enum Units: Choice {
        case full, spellOut, short, abbreviated

        static let choices: Choices<Self> = Choices(
            "RelativeDateTimeFormatter.UnitsStyle",
            ["full": .full, "spellOut": .spellOut, "short": .short, "abbreviated": .abbreviated])
    }

    var locale: Locale
    var calendar: Calendar?
    var units: Units = .full
    var presentation: Date.RelativeFormatStyle.Presentation = .numeric
    var context: Formatter.Context = .unknown

    init(for locale: Locale) { self.locale = locale }

    func text(for date: Date, from origin: Date, in interpreter: Interpreter) throws -> String {
        try text(for: TimeSpan(from: origin, to: date, calendar: calendar ?? locale.deviceCalendar), in: interpreter)
    }

    func text(for span: TimeSpan, in interpreter: Interpreter) throws -> String {
        try interpreter.charge(Interpreter.formattingCost * 10)
        let styles: [Units: Date.RelativeFormatStyle.UnitsStyle] = [
            .spellOut: .spellOut, .short: .abbreviated, .abbreviated: .narrow,
        ]
        let contexts: [Formatter.Context: FormatStyleCapitalizationContext] = [
            .beginningOfSentence: .beginningOfSentence, .standalone: .standalone, .listItem: .listItem,
        ]
        return RelativeStyle(
            presentation: presentation, unitsStyle: styles[units] ?? .wide,
            capitalization: contexts[context] ?? .unknown
        )
        .text(for: span.leading, in: locale)
    }
}

extension Library {
    mutating func addIntervalFormatter() {
        define(choices: DateIntervalFormatter.Style.self)
        let make: @Sendable (Locale) -> DateIntervalFormatter = { locale in
            let formatter = DateIntervalFormatter()
            (formatter.locale, formatter.timeZone) = (locale, .gmt)
            return formatter
        }
        bridge(class: "DateIntervalFormatter", conformances: ["Formatter"], make: make) { type in
            type.setting("dateStyle: DateIntervalFormatter.Style", \.dateStyle)
            type.setting("timeStyle: DateIntervalFormatter.Style", \.timeStyle)
            type.setting("dateTemplate: String", get: { $0.dateTemplate ?? "" }, set: { $0.dateTemplate = $1 })
            type.setting("locale: Locale", get: { $0.locale ?? .posix }, set: { $0.locale = $1 })
            type.setting(
                "timeZone: TimeZone?", get: { Optional($0.timeZone ?? .gmt) }, set: { $0.timeZone = $1 ?? .gmt })
            type.formatting("string(from interval: DateInterval) -> String?") {
                (formatter, interval: DateInterval, _) in
                formatter.string(from: interval)
            }
            type.method("string(from start: Date, to end: Date) -> String") {
                try $0.string(from: $1.date("from"), to: $1.date("to"))
            }
        }
    }

    mutating func addRelativeFormatter() {
        define(choices: RelativeWriter.Units.self)
        alias("RelativeDateTimeFormatter.DateTimeStyle", for: Date.RelativeFormatStyle.Presentation.typeName)
        bridge(class: "RelativeDateTimeFormatter", conformances: ["Formatter"]) {
            RelativeWriter(for: $0)
        } members: { type in
            type.setting("locale: Locale", \.locale)
            type.setting("calendar: Calendar?", \.calendar)
            type.setting("unitsStyle: RelativeDateTimeFormatter.UnitsStyle", \.units)
            type.setting("dateTimeStyle: RelativeDateTimeFormatter.DateTimeStyle", \.presentation)
            type.setting("formattingContext: Formatter.Context", \.context)
            type.method("string(for date: Any?) -> String?") {
                try Optional($0.text(for: $1.date("for"), from: $1.interpreter.present, in: $1.interpreter))
            }
            type.method("localizedString(for date: Date, relativeTo origin: Date) -> String") {
                try $0.text(for: $1.date("for"), from: $1.date("relativeTo"), in: $1.interpreter)
            }
            type.method("localizedString(fromTimeInterval seconds: Double) -> String") { writer, call in
                let seconds: Double = try call.interpreter.bounded(seconds: call.required("fromTimeInterval"))
                return try writer.text(for: .opening + seconds, from: .opening, in: call.interpreter)
            }
            type.method("localizedString(from components: DateComponents) -> String") { writer, call in
                let parts: DateComponents = try call.dateComponents("from")
                let units: [Calendar.Component] = TimeSpan.units.filter { parts.value(for: $0) != nil }
                return try writer.text(for: TimeSpan(parts, units: units), in: call.interpreter)
            }
        }
    }
}
