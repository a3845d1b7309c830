/// A moment as a calendar and a clock show it.
struct CivilDate {
    static let months: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    static let weekdays: [String] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]

    var year: Int = 1
    var month: Int = 1
    var day: Int = 1
    var hour: Int = 0
    var minute: Int = 0
    var second: Int = 0

    init() {}

    init(_ date: DateValue) {
        let total: Int = date.seconds.isFinite ? Int(min(max(date.seconds, -1e13), 1e13).rounded(.down)) : 0
        let days: Int = Self.floorDivide(total, 86_400)
        let time: Int = total - days * 86_400
        (hour, minute, second) = (time / 3600, time / 60 % 60, time % 60)
        year = 1970 + Self.floorDivide(days * 400, 146_097) + 1
        while Self.daysSince1970(year: year, month: 1) > days { year -= 1 }
        month = 12
        while Self.daysSince1970(year: year, month: month) > days { month -= 1 }
        day = days - Self.daysSince1970(year: year, month: month) + 1
    }

    /// Fields past their range carry over, as day 32 does into the next month.
    var date: DateValue {
        let days: Double = Double(Self.daysSince1970(year: year, month: month)) + Double(day) - 1
        let time: Double = Double(hour) * 3600 + Double(minute) * 60 + Double(second)
        return DateValue(seconds: days * 86_400 + time)
    }

    /// From 1 for Sunday.
    var weekday: Int { ((Self.daysSince1970(year: year, month: month) + day + 3) % 7 + 7) % 7 + 1 }
    var daysInMonth: Int {
        Self.daysSince1970(year: year, month: month + 1) - Self.daysSince1970(year: year, month: month)
    }
    var dayOfYear: Int { Self.daysSince1970(year: year, month: month) + day - Self.daysSince1970(year: year, month: 1) }

    /// By a Unicode date pattern such as `MMM d, yyyy`, in English.
    func formatted(_ pattern: String) -> String {
        Self.fields(of: pattern).map { $0.count == 0 ? String($0.letter) : text(for: $0.letter, count: $0.count) }
            .joined()
    }

    /// Whether a pattern spells out a month, a weekday or the half of the day.
    static func hasWords(_ pattern: String) -> Bool {
        fields(of: pattern).contains {
            $0.count > 2 && "MLce".contains($0.letter) || $0.count > 0 && "Ea".contains($0.letter)
        }
    }

    /// Runs of one pattern letter. A literal character has a count of 0.
    static func fields(of pattern: String) -> [(letter: Character, count: Int)] {
        var fields: [(letter: Character, count: Int)] = []
        var isQuoted: Bool = false
        for character in pattern.prefix(200) {
            if character == "'" {
                isQuoted.toggle()
            } else if isQuoted || !(character.isASCII && character.isLetter) {
                fields.append((character, 0))
            } else if let last = fields.last, last.letter == character, last.count > 0 {
                fields[fields.count - 1].count += 1
            } else {
                fields.append((character, 1))
            }
        }
        return fields
    }

    private func text(for letter: Character, count: Int) -> String {
        func padded(_ number: Int) -> String {
            String(repeating: "0", count: max(0, count - String(number).count)) + String(number)
        }
        func name(_ full: String) -> String { count == 4 ? full : String(full.prefix(count == 5 ? 1 : 3)) }
        switch letter {
        case "y", "Y": return padded(count == 2 ? year % 100 : year)
        case "M", "L": return count < 3 ? padded(month) : name(Self.months[month - 1])
        case "d": return padded(day)
        case "D": return padded(dayOfYear)
        case "E", "c", "e": return name(Self.weekdays[weekday - 1])
        case "H": return padded(hour)
        case "h": return padded((hour + 11) % 12 + 1)
        case "m": return padded(minute)
        case "s": return padded(second)
        case "S": return padded(0)
        case "a": return hour < 12 ? "AM" : "PM"
        case "Z": return count == 5 ? "Z" : "+0000"
        case "X": return "Z"
        case "z", "v": return "GMT"
        default: return ""
        }
    }

    private static func daysSince1970(year: Int, month: Int) -> Int {
        let bound: Int = 100_000_000
        let months: Int = min(max(year, -bound), bound) * 12 + min(max(month, -bound), bound) - 3
        // Years are counted from March, which puts the leap day last.
        let years: Int = floorDivide(months, 12)
        let leapDays: Int = floorDivide(years, 4) - floorDivide(years, 100) + floorDivide(years, 400)
        let sinceMarch: Int = (153 * (months - years * 12) + 2) / 5
        return years * 365 + leapDays + sinceMarch - 719_468
    }

    private static func floorDivide(_ a: Int, _ b: Int) -> Int { a / b - (a % b < 0 ? 1 : 0) }
}
