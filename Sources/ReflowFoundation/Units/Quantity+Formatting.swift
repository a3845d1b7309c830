import CICU
import Foundation
import ReflowFiles
import ReflowInterpreter

/// How much of a unit's name is written. The raw values are ICU's.
enum UnitWidth: Int32, Choice {
    case wide, abbreviated, narrow
    case brief = 4

    static let choices: Choices<Self> = Choices(
        "Measurement.FormatStyle.UnitWidth", ["wide": .wide, "abbreviated": .abbreviated, "narrow": .narrow])

    fileprivate var skeleton: String {
        "unit-width-" + (self == .wide ? "full-name" : self == .narrow ? "narrow" : "short")
    }
}

/// On Linux, Foundation formats no measurements. These ask its ICU for the same thing.
extension Quantity {
    /// `usage` is one of CLDR's, such as `road`, and chooses the unit. Without one, the unit stays.
    func formatted(usage: String?, width: UnitWidth, number: String, locale: Locale, in interpreter: Interpreter) throws
        -> String
    {
        try interpreter.charge(Interpreter.formattingCost * 10)
        func attempt(_ parts: String...) -> String? {
            let skeleton: [UInt16] = Array(parts.joined(separator: " ").utf16)
            return String(writtenByICU: {
                icu_number(locale.identifier, skeleton, Int32(skeleton.count), value, $0, $1)
            })
        }
        if let name = unit.identifier {
            // Some dimensions have no preferred units.
            let preferred: String? = usage.flatMap { attempt("unit/" + name, "usage/" + $0, width.skeleton, number) }
            if let text = preferred ?? attempt("unit/" + name, width.skeleton, number) { return text }
        }
        interpreter.warn("there is no local name for \(unit.name), so its symbol is written")
        return (attempt(number) ?? "\(value)") + " " + unit.unit.symbol
    }
}
