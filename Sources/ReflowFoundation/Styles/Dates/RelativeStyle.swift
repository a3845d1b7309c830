import Foundation
import ReflowInterpreter

/// `Date.RelativeFormatStyle`, which here counts from the virtual clock.
struct RelativeStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "Date.RelativeFormatStyle"

    var presentation: Date.RelativeFormatStyle.Presentation = .numeric
    var unitsStyle: Date.RelativeFormatStyle.UnitsStyle = .wide
    var locale: Locale?
    var calendar: Calendar?
    var capitalization: FormatStyleCapitalizationContext = .unknown

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let date = try Date.convert(value, in: interpreter) else { throw Call.Mismatch() }
        try interpreter.charge(Interpreter.formattingCost * 6)
        return real(for: interpreter.bounded(date), in: locale).format(interpreter.present)
    }

    /// So many units from now, with no rounding.
    func text(for part: TimeSpan.Part, in locale: Locale) -> String {
        let fields: [Calendar.Component: Date.RelativeFormatStyle.Field] = [
            .year: .year, .month: .month, .weekOfMonth: .week, .day: .day, .hour: .hour, .minute: .minute,
        ]
        let date: Date? = (calendar ?? locale.deviceCalendar).date(
            byAdding: part.unit, value: part.amount, to: .opening)
        var style: Date.AnchoredRelativeFormatStyle = real(for: date ?? .opening, in: locale)
        style.allowedFields = [fields[part.unit] ?? .second]
        return style.format(.opening)
    }

    private func real(for date: Date, in locale: Locale) -> Date.AnchoredRelativeFormatStyle {
        Date.AnchoredRelativeFormatStyle(
            anchor: date, presentation: presentation, unitsStyle: unitsStyle, locale: locale,
            calendar: calendar ?? locale.deviceCalendar, capitalizationContext: capitalization)
    }
}

extension Date.RelativeFormatStyle.Presentation: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.RelativeFormatStyle.Presentation", ["numeric": .numeric, "named": .named])
}

extension Date.RelativeFormatStyle.UnitsStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.RelativeFormatStyle.UnitsStyle",
        ["wide": .wide, "spellOut": .spellOut, "abbreviated": .abbreviated, "narrow": .narrow])
}

extension Library {
    mutating func addRelativeStyle() {
        let own: Symbol = RelativeStyle.typeName
        let options: String = "presentation: \(own).Presentation = .numeric, unitsStyle: \(own).UnitsStyle = .wide"
        define(choices: Date.RelativeFormatStyle.Presentation.self)
        define(choices: Date.RelativeFormatStyle.UnitsStyle.self)
        bridge("FormatStyle", as: Value.self) { type in
            type.staticMethod("relative(\(options)) -> \(own)") {
                try RelativeStyle(presentation: $0.required("presentation"), unitsStyle: $0.required("unitsStyle"))
            }
        }
        define(style: RelativeStyle.self) { type in
            type.initializer(
                """
                init(\(options), locale: Locale? = nil, calendar: Calendar? = nil,
                    capitalizationContext: FormatStyleCapitalizationContext = .unknown)
                """
            ) { call in
                try RelativeStyle(
                    presentation: call.required("presentation"), unitsStyle: call.required("unitsStyle"),
                    locale: call.optional("locale"), calendar: call.optional("calendar"),
                    capitalization: call.required("capitalizationContext"))
            }
            type.field("presentation: \(own).Presentation", \.presentation)
            type.field("unitsStyle: \(own).UnitsStyle", \.unitsStyle)
            type.field("calendar: Calendar?", \.calendar)
            type.field("capitalizationContext: FormatStyleCapitalizationContext", \.capitalization)
        }
    }
}
