import Foundation
import ReflowInterpreter

extension NumberFormatter.Style: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatter.Style",
        [
            "none": .none, "decimal": .decimal, "currency": .currency, "percent": .percent, "scientific": .scientific,
            "spellOut": .spellOut, "ordinal": .ordinal, "currencyISOCode": .currencyISOCode,
            "currencyPlural": .currencyPlural, "currencyAccounting": .currencyAccounting,
        ])
}

extension NumberFormatter.RoundingMode: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatter.RoundingMode",
        [
            "ceiling": .ceiling, "floor": .floor, "down": .down, "up": .up, "halfEven": .halfEven,
            "halfDown": .halfDown,
            "halfUp": .halfUp,
        ])
}

extension NumberFormatter.PadPosition: Choice {
    package static let choices: Choices<Self> = Choices(
        "NumberFormatter.PadPosition",
        [
            "beforePrefix": .beforePrefix, "afterPrefix": .afterPrefix, "beforeSuffix": .beforeSuffix,
            "afterSuffix": .afterSuffix,
        ])
}

extension NumberFormatter {
    convenience init(for locale: Locale, style: Style = .none) {
        self.init()
        self.locale = locale
        numberStyle = style
    }
}

extension Library {
    mutating func addNumberFormatter() {
        define(choices: NumberFormatter.Style.self)
        define(choices: NumberFormatter.RoundingMode.self)
        define(choices: NumberFormatter.PadPosition.self)
        bridge(class: "NumberFormatter", conformances: ["Formatter"]) {
            NumberFormatter(for: $0)
        } members: { type in
            type.addDigits()
            type.addSymbols()
            type.formatting("string(from number: NSNumber) -> String?") { (formatter, number: Number, _) in
                formatter.string(from: number.object)
            }
            type.method("number(from text: String) -> NSNumber?") {
                try $0.number(from: $1.required("from")).map { Number($0) }
            }
            type.members.staticMethod(
                "localizedString(from number: NSNumber, number style: NumberFormatter.Style) -> String"
            ) { call in
                try call.interpreter.charge(ObjectBridge<NumberFormatter>.setUpCost)
                let formatter = try NumberFormatter(for: call.interpreter.currentLocale, style: call.required("number"))
                return try .string(formatter.string(from: (call.required("from") as Number).object) ?? "")
            }
        }
    }
}

extension ObjectBridge<NumberFormatter> {
    fileprivate mutating func addDigits() {
        setting("numberStyle: NumberFormatter.Style", \.numberStyle)
        setting("locale: Locale", get: { $0.locale ?? .posix }, set: { $0.locale = $1 })
        setting("roundingMode: NumberFormatter.RoundingMode", \.roundingMode)
        setting("paddingPosition: NumberFormatter.PadPosition", \.paddingPosition)
        count("minimumIntegerDigits", \.minimumIntegerDigits)
        count("maximumIntegerDigits", \.maximumIntegerDigits)
        count("minimumFractionDigits", \.minimumFractionDigits)
        count("maximumFractionDigits", \.maximumFractionDigits)
        count("minimumSignificantDigits", \.minimumSignificantDigits)
        count("maximumSignificantDigits", \.maximumSignificantDigits)
        count("groupingSize", \.groupingSize)
        count("secondaryGroupingSize", \.secondaryGroupingSize)
        count("formatWidth", \.formatWidth)
        setting("usesSignificantDigits: Bool", \.usesSignificantDigits)
        setting("usesGroupingSeparator: Bool", \.usesGroupingSeparator)
        setting("alwaysShowsDecimalSeparator: Bool", \.alwaysShowsDecimalSeparator)
        setting("allowsFloats: Bool", \.allowsFloats)
        setting("isLenient: Bool", \.isLenient)
        setting("generatesDecimalNumbers: Bool", \.generatesDecimalNumbers)
        let numbers: KeyValuePairs<String, ReferenceWritableKeyPath<NumberFormatter, NSNumber?> & Sendable> = [
            "multiplier": \.multiplier, "roundingIncrement": \.roundingIncrement, "minimum": \.minimum,
            "maximum": \.maximum,
        ]
        for (name, path) in numbers {
            setting(
                "\(name): NSNumber?", get: { $0[keyPath: path].map { Number($0) } },
                set: { $0[keyPath: path] = $1?.object })
        }
    }

    fileprivate mutating func addSymbols() {
        let symbols: KeyValuePairs<String, ReferenceWritableKeyPath<NumberFormatter, String?> & Sendable> = [
            "currencyCode": \.currencyCode, "currencySymbol": \.currencySymbol,
            "internationalCurrencySymbol": \.internationalCurrencySymbol, "decimalSeparator": \.decimalSeparator,
            "groupingSeparator": \.groupingSeparator, "currencyDecimalSeparator": \.currencyDecimalSeparator,
            "currencyGroupingSeparator": \.currencyGroupingSeparator, "positivePrefix": \.positivePrefix,
            "positiveSuffix": \.positiveSuffix, "negativePrefix": \.negativePrefix, "negativeSuffix": \.negativeSuffix,
            "positiveFormat": \.positiveFormat, "negativeFormat": \.negativeFormat, "plusSign": \.plusSign,
            "minusSign": \.minusSign, "percentSymbol": \.percentSymbol, "exponentSymbol": \.exponentSymbol,
            "notANumberSymbol": \.notANumberSymbol, "paddingCharacter": \.paddingCharacter,
        ]
        for (name, path) in symbols {
            setting("\(name): String", get: { $0[keyPath: path] ?? "" }, set: { $0[keyPath: path] = $1 })
        }
        setting("zeroSymbol: String?", \.zeroSymbol)
        setting("nilSymbol: String", \.nilSymbol)
    }
}
