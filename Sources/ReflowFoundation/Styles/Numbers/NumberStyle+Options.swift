import Foundation
import ReflowInterpreter

extension NumberFormatStyleConfiguration.Grouping: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatStyleConfiguration.Grouping", ["automatic": .automatic, "never": .never])
}

extension NumberFormatStyleConfiguration.Notation: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatStyleConfiguration.Notation",
        ["automatic": .automatic, "scientific": .scientific, "compactName": .compactName])
}

extension NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy", ["automatic": .automatic, "always": .always])
}

extension CurrencyFormatStyleConfiguration.Presentation: Choice {
    package static let choices: Choices<Self> = Choices(
        "CurrencyFormatStyleConfiguration.Presentation",
        ["standard": .standard, "narrow": .narrow, "isoCode": .isoCode, "fullName": .fullName])
}

/// The sign strategies of plain numbers and of currencies.
struct SignDisplay: Choice {
    static let choices: Choices<Self> = Choices(
        "NumberFormatStyleConfiguration.SignDisplayStrategy",
        [
            "automatic": SignDisplay(), "never": SignDisplay(isHidden: true),
            "accounting": SignDisplay(isAccounting: true),
        ])

    var isHidden: Bool = false
    var isAccounting: Bool = false
    /// Set where positive numbers have a sign too.
    var includesZero: Bool?

    var plain: NumberFormatStyleConfiguration.SignDisplayStrategy {
        includesZero.map { .always(includingZero: $0) } ?? (isHidden ? .never : .automatic)
    }

    var monetary: CurrencyFormatStyleConfiguration.SignDisplayStrategy {
        if isAccounting { return includesZero.map { .accountingAlways(showZero: $0) } ?? .accounting }
        return includesZero.map { .always(showZero: $0) } ?? (isHidden ? .never : .automatic)
    }
}

/// How many digits a number has. Foundation's own type does not tell, and a measurement has to know.
struct Precision: NativeValue, Equatable {
    struct Limits: Equatable {
        let least: Int?
        let most: Int?

        var range: ClosedRange<Int> { (least ?? 0)...(most ?? 999) }
    }

    static let typeName: Symbol = "NumberFormatStyleConfiguration.Precision"

    var significant: Limits?
    var integer: Limits?
    var fraction: Limits?

    var real: NumberFormatStyleConfiguration.Precision {
        if let significant { return .significantDigits(significant.range) }
        guard let integer else { return .fractionLength(fraction?.range ?? 0...6) }
        return fraction.map { .integerAndFractionLength(integerLimits: integer.range, fractionLimits: $0.range) }
            ?? .integerLength(integer.range)
    }

    var skeleton: String {
        func digits(_ limits: Limits, _ mark: String, atLeast floor: Int) -> String {
            let least: Int = max(limits.least ?? 0, floor)
            return String(repeating: mark, count: least)
                + (limits.most.map { String(repeating: "#", count: $0 - least) } ?? "*")
        }
        if let significant { return digits(significant, "@", atLeast: 1) }
        return fraction.map { $0.most == 0 ? "precision-integer" : "." + digits($0, "0", atLeast: 0) } ?? ""
    }
}
