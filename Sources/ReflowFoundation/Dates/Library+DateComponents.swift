import Foundation
import ReflowInterpreter

extension DateComponents: NativeValue {
    package static let typeName: Symbol = "DateComponents"

    /// The components that are numbers, in the order of the initializer's parameters.
    static let numeric: [Calendar.Component] = [
        .era, .year, .month, .day, .hour, .minute, .second, .nanosecond, .weekday, .weekdayOrdinal, .quarter,
        .weekOfMonth, .weekOfYear, .yearForWeekOfYear,
    ]

    /// With amounts that a calendar can work with.
    func bounded(in interpreter: Interpreter) -> DateComponents {
        var copy: DateComponents = self
        for component in Self.numeric + [.dayOfYear] {
            guard let amount = value(for: component) else { continue }
            copy.setValue(interpreter.bounded(amount, to: component.amounts), for: component)
        }
        return copy
    }
}

extension Calendar.Component: Choice {
    package static let choices: Choices<Self> = Choices(
        "Calendar.Component",
        [
            "era": .era, "year": .year, "month": .month, "day": .day, "hour": .hour, "minute": .minute,
            "second": .second, "weekday": .weekday, "weekdayOrdinal": .weekdayOrdinal, "quarter": .quarter,
            "weekOfMonth": .weekOfMonth, "weekOfYear": .weekOfYear, "yearForWeekOfYear": .yearForWeekOfYear,
            "nanosecond": .nanosecond, "calendar": .calendar, "timeZone": .timeZone, "dayOfYear": .dayOfYear,
        ])

    /// Amounts that keep a date within some thousands of years.
    var amounts: ClosedRange<Int> {
        switch self {
        case .era: -300...300
        case .year, .yearForWeekOfYear, .quarter, .weekdayOrdinal: -20_000...20_000
        case .month, .weekOfMonth, .weekOfYear: -200_000...200_000
        case .hour: -50_000_000...50_000_000
        case .minute, .second, .nanosecond: -2_147_483_647...2_147_483_647
        default: -2_000_000...2_000_000
        }
    }
}

extension Library {
    mutating func addDateComponents() {
        define(choices: Calendar.Component.self)
        bridge(DateComponents.self, conformances: ["Hashable", "Codable"]) { type in
            let parameters: String = DateComponents.numeric.map { ", \($0.nativeDescription): Int? = nil" }.joined()
            type.initializer("init(calendar: Calendar? = nil, timeZone: TimeZone? = nil\(parameters))") { call in
                var parts = try DateComponents(calendar: call.optional("calendar"), timeZone: call.optional("timeZone"))
                for (name, component) in Calendar.Component.choices.options
                where DateComponents.numeric.contains(component) {
                    parts.setValue(try call.optional(Symbol(name)), for: component)
                }
                return parts
            }
            for component in DateComponents.numeric + [.dayOfYear] {
                type.field(
                    "\(component.nativeDescription): Int?", get: { $0.value(for: component) },
                    set: { parts, amount, _ in parts.setValue(amount, for: component) })
            }
            type.field("calendar: Calendar?", \.calendar)
            type.field("timeZone: TimeZone?", \.timeZone)
            type.field("isLeapMonth: Bool?", \.isLeapMonth)
            type.dependentProperty("date: Date?") { $0.bounded(in: $1).date }
            type.dependentProperty("isValidDate: Bool") { $0.bounded(in: $1).isValidDate }
            type.method("isValidDate(in calendar: Calendar) -> Bool") {
                try $0.bounded(in: $1.interpreter).isValidDate(in: $1.required("in"))
            }
            type.method("value(for component: Calendar.Component) -> Int?") { try $0.value(for: $1.required("for")) }
            type.mutatingMethod("setValue(_ value: Int?, for component: Calendar.Component)") {
                try $0.setValue($1.optional(), for: $1.required("for"))
            }
        }
    }
}
