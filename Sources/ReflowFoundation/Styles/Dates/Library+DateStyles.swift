import Foundation
import ReflowInterpreter

extension Library {
    mutating func addDateStyles() {
        let lengths: String = "date: Date.FormatStyle.DateStyle? = nil, time: Date.FormatStyle.TimeStyle? = nil"
        let setting: String = "locale: Locale? = nil, calendar: Calendar? = nil, timeZone: TimeZone = .gmt"
        bridge("FormatStyle", as: Value.self) { type in
            type.constant("dateTime: Date.FormatStyle", DateStyle())
            type.constant("interval: Date.IntervalFormatStyle", IntervalStyle())
        }
        define(style: DateStyle.self) { type in
            type.initializer(
                "init(\(lengths), \(setting), capitalizationContext: FormatStyleCapitalizationContext = .unknown)"
            ) { call in
                var style = try DateStyle(&call)
                (style.locale, style.calendar) = try (call.optional("locale"), call.optional("calendar"))
                style.base.timeZone = try call.required("timeZone")
                style.base.capitalizationContext = try call.required("capitalizationContext")
                return style
            }
            type.field("calendar: Calendar?", \.calendar)
            type.field("timeZone: TimeZone", \.base.timeZone)
            type.field("capitalizationContext: FormatStyleCapitalizationContext", \.base.capitalizationContext)
            type.addFields()
            type.method("parse(_ text: String) -> Date", cost: .weighted(16)) { style, call in
                let (text, interpreter): (String, Interpreter) = (try call.required(), call.interpreter)
                try interpreter.charge(Interpreter.formattingCost * 4)
                return try interpreter.rethrowing {
                    try style.real(in: style.locale ?? interpreter.currentLocale).parse(text)
                }
            }
        }
        define(style: IntervalStyle.self) { type in
            type.initializer("init(\(lengths), \(setting))") { call in
                try IntervalStyle(
                    base: Date.IntervalFormatStyle(date: call.optional("date"), time: call.optional("time")),
                    locale: call.optional("locale"), calendar: call.optional("calendar"),
                    timeZone: call.required("timeZone"))
            }
            type.addFields()
        }
        let shorthand: String =
            "formatted(date: Date.FormatStyle.DateStyle, time: Date.FormatStyle.TimeStyle) -> String"
        bridge("Date", as: Value.self) { type in
            type.method(shorthand) { try $1.interpreter.text(for: $0, in: DateStyle(&$1)) }
            type.initializer("init(_ text: String, strategy: FormatStyle)") { call in
                let text: Value = try call.required()
                let strategy: Value = try call.interpreter.resolved(call.required("strategy"), as: "FormatStyle")
                guard !strategy.isImplicit,
                    let date = try call.interpreter.send("parse", to: strategy, [Argument(text)])
                else {
                    throw Call.Mismatch()
                }
                return date
            }
        }
        bridge("Range", as: Value.self) { type in
            type.method(shorthand) { range, call in
                let base = try Date.IntervalFormatStyle(date: call.optional("date"), time: call.optional("time"))
                return try call.interpreter.text(for: range, in: IntervalStyle(base: base))
            }
        }
    }
}

extension DateStyle {
    fileprivate init(_ call: inout Call) throws {
        self.init()
        base = try Date.FormatStyle(
            date: call.optional("date"), time: call.optional("time"), locale: .posix, calendar: base.calendar,
            timeZone: .gmt)
    }
}

extension Bridge where Host: ValueStyle {
    /// A method such as `month(_:)`.
    fileprivate mutating func symbol<Field: Choice>(
        _ name: String, default standard: String, _ apply: @escaping @Sendable (inout Host, Field) -> Void
    ) {
        modifier("\(name)(_ format: \(Field.typeName) = \(standard)) -> \(Host.typeName)") {
            try apply(&$0, $1.required())
        }
    }
}

extension Bridge<DateStyle> {
    fileprivate mutating func addFields() {
        symbol("era", default: ".abbreviated") { $0.base = $0.base.era($1) }
        symbol("year", default: ".defaultDigits") { $0.base = $0.base.year($1) }
        symbol("quarter", default: ".abbreviated") { $0.base = $0.base.quarter($1) }
        symbol("month", default: ".abbreviated") { $0.base = $0.base.month($1) }
        symbol("week", default: ".defaultDigits") { $0.base = $0.base.week($1) }
        symbol("day", default: ".defaultDigits") { $0.base = $0.base.day($1) }
        symbol("dayOfYear", default: ".defaultDigits") { $0.base = $0.base.dayOfYear($1) }
        symbol("weekday", default: ".abbreviated") { $0.base = $0.base.weekday($1) }
        symbol("hour", default: ".defaultDigits(amPM: .abbreviated)") { $0.base = $0.base.hour($1) }
        symbol("minute", default: ".defaultDigits") { $0.base = $0.base.minute($1) }
        symbol("second", default: ".defaultDigits") { $0.base = $0.base.second($1) }
        symbol("secondFraction", default: ".fractional(3)") { $0.base = $0.base.secondFraction($1) }
        symbol("timeZone", default: ".specificName(.short)") { $0.base = $0.base.timeZone($1) }
    }
}

extension Bridge<IntervalStyle> {
    fileprivate mutating func addFields() {
        modifier("year() -> Date.IntervalFormatStyle") { style, _ in style.base = style.base.year() }
        modifier("day() -> Date.IntervalFormatStyle") { style, _ in style.base = style.base.day() }
        modifier("minute() -> Date.IntervalFormatStyle") { style, _ in style.base = style.base.minute() }
        modifier("second() -> Date.IntervalFormatStyle") { style, _ in style.base = style.base.second() }
        symbol("month", default: ".abbreviated") { $0.base = $0.base.month($1) }
        symbol("weekday", default: ".abbreviated") { $0.base = $0.base.weekday($1) }
        symbol("hour", default: ".defaultDigits(amPM: .abbreviated)") { $0.base = $0.base.hour($1) }
        symbol("timeZone", default: ".specificName(.short)") { $0.base = $0.base.timeZone($1) }
    }
}
