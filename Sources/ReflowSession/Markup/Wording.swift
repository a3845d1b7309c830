import ReflowLayout
import ReflowViews

extension Double {
    /// To a tenth of a point, for reading: `103.3`, `−4`, `∞`.
    package var points: String { wording(decimals: 1) }

    /// With its sign, for a difference.
    package var signedPoints: String { self >= 0.05 ? "+" + points : points }

    /// For reading, without trailing zeros.
    package func wording(decimals: Int) -> String {
        if isNaN { return "NaN" }
        let digits: String = isInfinite ? "∞" : magnitude.literal(decimals: decimals)
        return self < 0 && digits != "0" ? "−" + digits : digits
    }

    /// As a command or JSON reads it, without trailing zeros.
    package func literal(decimals: Int = 6) -> String {
        guard magnitude < 1e12 else { return String(self) }
        var unit: Int = 1
        for _ in 0..<Swift.min(decimals, 6) { unit *= 10 }
        let scaled = Int((magnitude * Double(unit)).rounded())
        var text: String = (self < 0 && scaled > 0 ? "-" : "") + String(scaled / unit)
        guard scaled % unit > 0 else { return text }
        var (fraction, base): (Int, Int) = (scaled % unit, unit)
        while fraction.isMultiple(of: 10) { (fraction, base) = (fraction / 10, base / 10) }
        text += "."
        while base > 10, fraction * 10 < base {
            text += "0"
            base /= 10
        }
        return text + String(fraction)
    }
}

extension Size {
    package var wording: String { width.points + "×" + height.points }
}

extension Location {
    /// The file's name and the line: `Card.swift:12`.
    package var wording: String { "\(file.split(separator: "/").last ?? ""):\(line)" }
}

extension Int {
    /// `1 view`, `3 views`.
    package func counting(_ noun: String, plural: String? = nil) -> String {
        "\(self) " + (self == 1 ? noun : plural ?? noun + "s")
    }
}

extension [String] {
    /// `a, b and c`, or `a, b and 4 more` past the limit.
    package func listed(limit: Int = 6, conjunction: String = "and") -> String {
        guard count > 1, let last else { return first ?? "" }
        guard count > limit else { return dropLast().joined(separator: ", ") + " \(conjunction) " + last }
        let shown: Int = Swift.max(1, limit - 1)
        return prefix(shown).joined(separator: ", ") + " \(conjunction) \(count - shown) more"
    }
}

extension Axis {
    package var lengthName: String { self == .horizontal ? "width" : "height" }
    var adjective: String { self == .horizontal ? "wide" : "tall" }
}
