/// How a number is written.
struct NumberStyle {
    enum Kind: Equatable {
        case decimal, percent, compact, ordinal
        case currency(String)
    }

    var kind: Kind = .decimal
    var fractionDigits: ClosedRange<Int>?
    var significantDigits: Int?
    var integerDigits: Int = 1
    var isGrouped: Bool = true
    var showsPlus: Bool = false
    var locale: LocaleValue

    /// The languages that write `1.234,5`, and those that write `1 234,5`.
    private static let pointGrouping: Set<String> = [
        "de", "es", "it", "nl", "pt", "tr", "da", "id", "el", "ca", "ro", "eu",
    ]
    private static let spaceGrouping: Set<String> = ["fr", "ru", "pl", "sv", "nb", "fi", "cs", "uk", "be", "hu"]
    /// The languages that write `1,234.5`.
    private static let commaGrouping: Set<String> = ["en", "ja", "ko", "zh", "th", "he"]
    private static let currencySymbols: [String: String] = [
        "USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "KRW": "₩", "CAD": "CA$", "AUD": "A$",
    ]

    static func currency(of locale: LocaleValue) -> String {
        let euro: [String] = ["de", "fr", "es", "it", "nl", "fi"]
        return locale.region == "GB"
            ? "GBP" : locale.language == "ja" ? "JPY" : euro.contains(locale.language) ? "EUR" : "USD"
    }

    /// As Foundation does, a percent style multiplies a `Double` by 100, but not an `Int`.
    func text(for value: Value) -> String {
        var number: Double = value.asDouble ?? 0
        guard number.isFinite else { return number.isNaN ? "NaN" : number < 0 ? "-∞" : "∞" }
        let sign: String = number < 0 ? "-" : showsPlus ? "+" : ""
        number = abs(number)
        switch kind {
        case .decimal:
            return sign
                + (value.wideInteger.flatMap {
                    fractionDigits == nil && significantDigits == nil ? punctuated(String($0.magnitude)) : nil
                } ?? digits(number, 0...6))
        case .percent:
            return sign + digits(value.asInt == nil ? number * 100 : number, 0...6) + (usesComma ? "\u{A0}%" : "%")
        case .ordinal:
            let last: Int = Int(number.truncatingRemainder(dividingBy: 100))
            return sign + digits(number, 0...0)
                + (last / 10 == 1 || last % 10 > 3 ? "th" : ["th", "st", "nd", "rd"][last % 10])
        case .compact:
            var suffixes: ArraySlice<String> = ["", "K", "M", "B", "T"]
            while number >= 999.5, suffixes.count > 1 { (number, suffixes) = (number / 1000, suffixes.dropFirst()) }
            return sign + digits(number, number < 10 ? 0...1 : 0...0) + (suffixes.first ?? "")
        case .currency(let code):
            let amount: String = digits(number, code == "JPY" || code == "KRW" ? 0...0 : 2...2)
            let symbol: String? = Self.currencySymbols[code]
            return usesComma ? "\(sign)\(amount)\u{A0}\(symbol ?? code)" : sign + (symbol ?? code + "\u{A0}") + amount
        }
    }

    var knowsSeparators: Bool { usesComma || Self.commaGrouping.contains(locale.language) }

    private var usesComma: Bool {
        Self.pointGrouping.contains(locale.language) || Self.spaceGrouping.contains(locale.language)
    }

    private func digits(_ number: Double, _ standard: ClosedRange<Int>) -> String {
        var (number, range): (Double, ClosedRange<Int>) = (number, (fractionDigits ?? standard).clamped(to: 0...30))
        if let significantDigits {
            number = Double(Interpreter.printed("%.\(min(max(significantDigits, 1), 17) - 1)e", number)) ?? number
            range = 0...12
        }
        var text: Substring = Interpreter.printed("%.\(range.upperBound)f", number)[...]
        for _ in range.dropFirst() where text.hasSuffix("0") { text.removeLast() }
        return punctuated(String(text))
    }

    private func punctuated(_ plain: String) -> String {
        let parts: [Substring] = plain.split(separator: ".")
        let whole: Substring = parts.first ?? ""
        let padded: String =
            String(repeating: "0", count: max(0, min(max(integerDigits, 0), 100) - whole.count)) + whole
        let separator: String =
            !isGrouped ? "" : Self.spaceGrouping.contains(locale.language) ? "\u{202F}" : usesComma ? "." : ","
        var text: String = ""
        for (index, digit) in padded.enumerated() {
            text += (index > 0 && (padded.utf8.count - index) % 3 == 0 ? separator : "") + String(digit)
        }
        return parts.count < 2 ? text : text + (usesComma ? "," : ".") + parts[1]
    }
}
