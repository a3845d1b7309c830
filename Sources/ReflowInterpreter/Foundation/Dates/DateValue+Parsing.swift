extension DateValue {
    /// Reads the numbers and month names of a text in the order of a date pattern; ISO 8601 without one.
    init?(parsing text: String, pattern: String?) {
        var civil: CivilDate = CivilDate(DateValue(seconds: 946_684_800))
        var rest: Substring = text[...]
        for (letter, count) in CivilDate.fields(of: pattern ?? "yyyy-MM-dd HH:mm:ss")
        where count > 0 && "yYMLdHhmsa".contains(letter) {
            rest = rest.drop { !$0.isNumber && !($0.isLetter && (letter == "a" || (letter == "M" && count > 2))) }
            if rest.isEmpty, pattern == nil, letter == "H" { break }
            let word: Substring =
                rest.first?.isLetter == true
                ? rest.prefix(while: \.isLetter) : rest.prefix(while: \.isNumber).prefix(letter == "y" ? 4 : 2)
            rest = rest.dropFirst(word.count)
            if letter == "a" {
                civil.hour = civil.hour % 12 + (word.uppercased() == "PM" ? 12 : 0)
                continue
            }
            guard !word.isEmpty,
                let number = Int(word) ?? CivilDate.months.firstIndex(where: { $0.hasPrefix(word) }).map({ $0 + 1 })
            else { return nil }
            switch letter {
            case "y", "Y": civil.year = number
            case "M", "L": civil.month = number
            case "d": civil.day = number
            case "H", "h": civil.hour = number
            case "m": civil.minute = number
            default: civil.second = number
            }
        }
        self = civil.date
    }
}
