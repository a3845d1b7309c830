import Foundation
import ReflowInterpreter

/// `DateComponentsFormatter`, which Linux lacks.
final class ComponentsWriter {
    enum Units: Choice {
        case positional, abbreviated, short, full, spellOut, brief

        static let choices: Choices<Self> = Choices(
            "DateComponentsFormatter.UnitsStyle",
            [
                "positional": .positional, "abbreviated": .abbreviated, "short": .short, "full": .full,
                "spellOut": .spellOut, "brief": .brief,
            ])
    }

    struct Zeros: Choice, OptionSet {
        static let dropLeading: Zeros = Zeros(rawValue: 2)
        static let dropMiddle: Zeros = Zeros(rawValue: 4)
        static let dropTrailing: Zeros = Zeros(rawValue: 8)
        static let pad: Zeros = Zeros(rawValue: 1 << 16)
        static let standard: Zeros = Zeros(rawValue: 1)
        static let all: Zeros = [.dropLeading, .dropMiddle, .dropTrailing]
        static let choices: Choices<Self> = Choices(
            "DateComponentsFormatter.ZeroFormattingBehavior",
            [
                "default": .standard, "dropLeading": .dropLeading, "dropMiddle": .dropMiddle,
                "dropTrailing": .dropTrailing, "dropAll": .all, "pad": .pad,
            ])

        let rawValue: Int
    }

    var calendar: Calendar
    var style: Units = .positional
    var allowed: NSCalendar.Unit = []
    var zeros: Zeros = .standard
    var maximumUnitCount: Int = 0

    init(for locale: Locale) { calendar = locale.deviceCalendar }

    func text(from start: Date, to end: Date, in interpreter: Interpreter) throws -> String {
        try interpreter.charge(Interpreter.formattingCost * 10)
        let flags: [NSCalendar.Unit] = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]
        let units: [Calendar.Component] = zip(TimeSpan.units, flags).filter { allowed.isEmpty || allowed.contains($1) }
            .map(\.0)
        var span = TimeSpan(from: min(start, end), to: max(start, end), units: units, calendar: calendar)
        if let rounded = rounding(span, from: min(start, end), to: max(start, end)) {
            span = TimeSpan(from: min(start, end), to: rounded, units: units, calendar: calendar)
        }
        span.parts = shown(of: span)
        if style == .spellOut { interpreter.warn("the numbers of a duration are written in digits, not spelled out") }
        return (end < start ? "-" : "") + text(for: span, locale: calendar.locale ?? interpreter.currentLocale)
    }

    /// The end that rounding to the last unit on show gives, when the count of units cuts others off.
    private func rounding(_ span: TimeSpan, from start: Date, to end: Date) -> Date? {
        let kept: [TimeSpan.Part] = shown(of: span)
        guard maximumUnitCount > 0, let last = kept.last, last.unit != span.parts.last?.unit else { return nil }
        let floor: Date = kept.reduce(start) { calendar.date(byAdding: $1.unit, value: $1.amount, to: $0) ?? $0 }
        guard let ceiling = calendar.date(byAdding: last.unit, value: 1, to: floor) else { return nil }
        return ceiling.timeIntervalSince(end) <= end.timeIntervalSince(floor) ? ceiling : floor
    }

    private func shown(of span: TimeSpan) -> [TimeSpan.Part] {
        let dropped: Zeros = zeros == .standard ? (style == .positional ? .dropLeading : .all) : zeros
        let first: Int = span.parts.firstIndex { $0.amount != 0 } ?? span.parts.count
        let last: Int = span.parts.lastIndex { $0.amount != 0 } ?? span.parts.count
        let parts: [TimeSpan.Part] = span.parts.enumerated().filter { index, part in
            part.amount != 0
                || !dropped.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
        }.map(\.element)
        return parts.isEmpty ? [span.leading] : Array(parts.prefix(maximumUnitCount > 0 ? maximumUnitCount : .max))
    }

    private func text(for span: TimeSpan, locale: Locale) -> String {
        let widths: [Units: UnitWidth] = [.abbreviated: .narrow, .short: .abbreviated, .brief: .brief]
        guard style == .positional else { return span.text(widths[style] ?? .wide, locale: locale) }
        let clock: [Calendar.Component] = [.hour, .minute, .second]
        var days: TimeSpan = span
        days.parts.removeAll { clock.contains($0.unit) }
        let digits: [String] = span.parts.filter { clock.contains($0.unit) }.enumerated().map { index, part in
            let length: Int = index > 0 || zeros.contains(.pad) ? 2 : 1
            return IntegerFormatStyle<Int>(locale: locale).precision(.integerLength(length...)).format(part.amount)
        }
        return [days.text(.narrow, locale: locale), digits.joined(separator: ":")].filter { !$0.isEmpty }.joined(
            separator: " ")
    }
}

extension NSCalendar.Unit: Choice {
    package static let choices: Choices<Self> = Choices(
        "NSCalendar.Unit",
        [
            "year": .year, "month": .month, "weekOfMonth": .weekOfMonth, "day": .day, "hour": .hour, "minute": .minute,
            "second": .second,
        ])
}

extension Library {
    mutating func addComponentsFormatter() {
        define(choices: ComponentsWriter.Units.self)
        define(options: ComponentsWriter.Zeros.self)
        define(options: NSCalendar.Unit.self)
        bridge(class: "DateComponentsFormatter", conformances: ["Formatter"]) {
            ComponentsWriter(for: $0)
        } members: { type in
            type.setting(
                "calendar: Calendar?", get: { Optional($0.calendar) }, set: { $0.calendar = $1 ?? $0.calendar })
            type.setting("unitsStyle: DateComponentsFormatter.UnitsStyle", \.style)
            type.setting("allowedUnits: NSCalendar.Unit", \.allowed)
            type.setting("zeroFormattingBehavior: DateComponentsFormatter.ZeroFormattingBehavior", \.zeros)
            type.count("maximumUnitCount", \.maximumUnitCount)
            // From the first of January, as Foundation counts months.
            let origin = Date(timeIntervalSinceReferenceDate: 0)
            type.formatting("string(from seconds: Double) -> String?") { (writer, seconds: Double, interpreter) in
                try writer.text(from: origin, to: origin + interpreter.bounded(seconds: seconds), in: interpreter)
            }
            type.formatting("string(from components: DateComponents) -> String?") {
                (writer, parts: DateComponents, interpreter) in
                try writer.calendar.date(byAdding: parts.bounded(in: interpreter), to: origin)
                    .map { try writer.text(from: origin, to: $0, in: interpreter) }
            }
            type.method("string(from start: Date, to end: Date) -> String?") {
                try Optional($0.text(from: $1.date("from"), to: $1.date("to"), in: $1.interpreter))
            }
        }
    }
}
