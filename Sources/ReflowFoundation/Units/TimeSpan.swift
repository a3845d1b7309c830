import CICU
import Foundation
import ReflowFiles

/// The time between two dates in whole units, as the formatters that Linux lacks count it.
struct TimeSpan {
    typealias Part = (unit: Calendar.Component, amount: Int)

    /// In the order that ICU numbers them.
    static let units: [Calendar.Component] = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]

    /// Largest first.
    var parts: [Part]

    init(_ components: DateComponents, units: [Calendar.Component]) {
        parts = Self.units.filter(units.contains).map { ($0, components.value(for: $0) ?? 0) }
    }

    init(from start: Date, to end: Date, units: [Calendar.Component] = Self.units, calendar: Calendar) {
        self.init(calendar.dateComponents(Set(units), from: start, to: end), units: units)
    }

    /// The largest unit that is not zero, or else the smallest.
    var leading: Part { parts.first { $0.amount != 0 } ?? parts.last ?? (.second, 0) }

    /// Such as `1 hr, 5 min`.
    func text(_ width: UnitWidth, locale: Locale) -> String {
        let units: [Int32] = parts.map { Int32(Self.units.firstIndex(of: $0.unit) ?? 0) }
        let amounts: [Double] = parts.map { Double($0.amount) }
        return String(writtenByICU: {
            icu_duration(locale.identifier, width.rawValue, units, amounts, Int32(units.count), $0, $1)
        }) ?? ""
    }

    /// With no more than `count` units from the leading one on, and none that is zero.
    func largest(_ count: Int) -> TimeSpan {
        var span: TimeSpan = self
        span.parts = parts.drop { $0.amount == 0 }.prefix(count).filter { $0.amount != 0 }
        if span.parts.isEmpty { span.parts = [leading] }
        return span
    }
}
