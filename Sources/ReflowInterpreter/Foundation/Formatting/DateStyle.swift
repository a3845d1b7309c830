/// Date patterns as American English has them.
enum DateStyle {
    private static let dates: [String: String] = [
        "numeric": "M/d/y", "short": "M/d/yy", "abbreviated": "MMM d, y", "medium": "MMM d, y", "long": "MMMM d, y",
        "complete": "EEEE, MMMM d, y", "full": "EEEE, MMMM d, y",
    ]
    private static let times: [String: String] = [
        "shortened": "h:mm\u{202F}a", "short": "h:mm\u{202F}a", "standard": "h:mm:ss\u{202F}a",
        "medium": "h:mm:ss\u{202F}a",
        "long": "h:mm:ss\u{202F}a z", "complete": "h:mm:ss\u{202F}a z", "full": "h:mm:ss\u{202F}a z",
    ]
    private static let units: [(name: String, short: String, seconds: Double)] = [
        ("year", "yr", 31_536_000), ("month", "mth", 2_592_000), ("week", "wk", 604_800), ("day", "day", 86_400),
        ("hour", "hr", 3600),
        ("minute", "min", 60), ("second", "sec", 1),
    ]

    /// The steps of a format style that `pattern(fields:)` reads, or has no need of.
    static let knownSteps: Set<String> = [
        "dateTime", "init", "locale", "year", "month", "day", "weekday", "hour", "minute", "second",
    ]

    static let iso8601: String = "yyyy-MM-dd'T'HH:mm:ssX"

    static func pattern(date: String?, time: String?) -> String {
        join(date.flatMap { dates[$0] } ?? "", time.flatMap { times[$0] } ?? "")
    }

    /// For `.dateTime.month(.wide).day()`: the fields by name, each with its width.
    static func pattern(fields: [String: String]) -> String {
        func part(_ name: String, _ widths: [String: String], _ standard: String) -> String? {
            fields[name].map { widths[$0] ?? standard }
        }
        let month: String? = part(
            "month", ["wide": "MMMM", "narrow": "MMMMM", "twoDigits": "MM", "defaultDigits": "M"], "MMM")
        let day: String? = part("day", ["twoDigits": "dd"], "d")
        let year: String? = part("year", ["twoDigits": "yy"], "y")
        var date: String = [month, day, year].compactMap { $0 }.joined(separator: "/")
        if let month, month.count > 2 {
            date = month + (day.map { " " + $0 } ?? "") + (year.map { (day == nil ? " " : ", ") + $0 } ?? "")
        }
        date = [part("weekday", ["wide": "EEEE", "narrow": "EEEEE"], "EEE"), date.isEmpty ? nil : date].compactMap {
            $0
        }.joined(separator: ", ")
        let clock: [String] = [part("hour", [:], "h"), part("minute", [:], "mm"), part("second", [:], "ss")].compactMap
        { $0 }
        let pattern: String = join(date, clock.joined(separator: ":") + (fields["hour"] == nil ? "" : "\u{202F}a"))
        return pattern.isEmpty ? self.pattern(date: "numeric", time: "shortened") : pattern
    }

    /// `2 hours ago`, `in 3 days`.
    static func relative(_ seconds: Double) -> String {
        let amount: String = span(abs(seconds), units: 1, isShort: false)
        return seconds < 0 ? "\(amount) ago" : "in \(amount)"
    }

    /// `2 hr, 5 min`.
    static func span(_ seconds: Double, units count: Int, isShort: Bool) -> String {
        var rest: Double = seconds.isFinite ? min(abs(seconds), 1e15) : 0
        var parts: [String] = []
        for unit in units where parts.count < count && (rest >= unit.seconds || (unit.seconds == 1 && parts.isEmpty)) {
            let amount: Int = Int(rest / unit.seconds)
            rest -= Double(amount) * unit.seconds
            let name: String = isShort ? unit.short : unit.name
            parts.append("\(amount) \(name)" + (amount != 1 && name == unit.name ? "s" : ""))
        }
        return parts.joined(separator: ", ")
    }

    /// `1:05` or `2:01:05`.
    static func clock(_ seconds: Double, showsHours: Bool) -> String {
        let total: Int = seconds.isFinite ? Int(min(abs(seconds), 1e15)) : 0
        let padded: [String] = [total / 60 % 60, total % 60].map { $0 < 10 ? "0\($0)" : "\($0)" }
        return showsHours ? "\(total / 3600):\(padded[0]):\(padded[1])" : "\(total / 60):\(padded[1])"
    }

    private static func join(_ date: String, _ time: String) -> String {
        date.isEmpty || time.isEmpty ? date + time : date + (date.contains("/") ? ", " : " 'at' ") + time
    }
}
