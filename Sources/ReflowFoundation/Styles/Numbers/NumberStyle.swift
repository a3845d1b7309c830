import Foundation
import ReflowInterpreter

/// The number, percent and currency styles of integers, floating-point numbers and decimals.
struct NumberStyle: ValueStyle, Equatable {
    enum Kind: Equatable {
        case number, percent
        case currency(String)
    }

    static let typeName: Symbol = "FloatingPointFormatStyle"

    var kind: Kind = .number
    var locale: Locale?
    var precision: Precision?
    var grouping: NumberFormatStyleConfiguration.Grouping?
    var notation: NumberFormatStyleConfiguration.Notation?
    var separator: NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy?
    var presentation: CurrencyFormatStyleConfiguration.Presentation = .standard
    var sign: SignDisplay = SignDisplay()
    var scale: Double?
    var rule: FloatingPointRoundingRule?
    var increment: Double?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        if let number: Decimal = value.native() { return decimal(in: locale).format(number) }
        guard let number = value.asDouble else { throw Call.Mismatch() }
        if let whole = value.asInt, Double(whole) == number { return integer(in: locale).format(whole) }
        return floatingPoint(in: locale).format(number)
    }

    func parse(_ text: String, in locale: Locale) throws -> Double {
        try floatingPoint(in: locale).parse(text)
    }

    /// Its digits, as a part of one of ICU's number skeletons.
    var skeleton: String { (precision?.skeleton ?? "") + (grouping == .never ? " group-off" : "") }

    private func integer(in locale: Locale) -> Configured<Int> {
        typealias Real = IntegerFormatStyle<Int>
        let step: Int? = increment.flatMap { Int(exactly: $0) }
        return switch kind {
        case .number: configure(Real(locale: locale).sign(strategy: sign.plain), step)
        case .percent: configure(Real.Percent(locale: locale).sign(strategy: sign.plain), step)
        case .currency(let code):
            configure(
                Real.Currency(code: code, locale: locale).sign(strategy: sign.monetary).presentation(presentation), step
            )
        }
    }

    private func floatingPoint(in locale: Locale) -> Configured<Double> {
        typealias Real = FloatingPointFormatStyle<Double>
        let increment = increment.flatMap { abs($0) < 1e100 ? $0 : nil }
        return switch kind {
        case .number: configure(Real(locale: locale).sign(strategy: sign.plain), increment)
        case .percent: configure(Real.Percent(locale: locale).sign(strategy: sign.plain), increment)
        case .currency(let code):
            configure(
                Real.Currency(code: code, locale: locale).sign(strategy: sign.monetary).presentation(presentation),
                increment)
        }
    }

    func decimal(in locale: Locale) -> Configured<Decimal> {
        typealias Real = Decimal.FormatStyle
        let step: Int? = increment.flatMap { Int(exactly: $0) }
        return switch kind {
        case .number: configure(Real(locale: locale).sign(strategy: sign.plain), step)
        case .percent: configure(Real.Percent(locale: locale).sign(strategy: sign.plain), step)
        case .currency(let code):
            configure(
                Real.Currency(code: code, locale: locale).sign(strategy: sign.monetary).presentation(presentation), step
            )
        }
    }

    private func configure<Real: Configurable>(_ plain: Real, _ increment: Real.Increment?) -> Configured<
        Real.FormatInput
    > {
        var style: Real = plain
        if let precision { style = style.precision(precision.real) }
        if let grouping { style = style.grouping(grouping) }
        if let notation { style = style.notation(notation) }
        if let separator { style = style.decimalSeparator(strategy: separator) }
        if let scale, abs(scale) < 1e100 { style = style.scale(scale) }
        if let rule { style = style.rounded(rule: rule, increment: increment) }
        return Configured(format: style.format, parse: { [style] in try style.parseStrategy.parse($0) })
    }

    struct Configured<Number> {
        let format: (Number) -> String
        let parse: (String) throws -> Number
    }
}

/// What Foundation's nine styles of numbers have in common.
private protocol Configurable: ParseableFormatStyle where FormatOutput == String {
    associatedtype Increment

    func precision(_ precision: NumberFormatStyleConfiguration.Precision) -> Self
    func grouping(_ grouping: NumberFormatStyleConfiguration.Grouping) -> Self
    func notation(_ notation: NumberFormatStyleConfiguration.Notation) -> Self
    func decimalSeparator(strategy: NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy) -> Self
    func scale(_ multiplicand: Double) -> Self
    func rounded(rule: FloatingPointRoundingRule, increment: Increment?) -> Self
}

extension IntegerFormatStyle: Configurable {}
extension IntegerFormatStyle.Percent: Configurable {}
extension IntegerFormatStyle.Currency: Configurable {}
extension FloatingPointFormatStyle: Configurable {}
extension FloatingPointFormatStyle.Percent: Configurable {}
extension FloatingPointFormatStyle.Currency: Configurable {}
extension Decimal.FormatStyle: Configurable {}
extension Decimal.FormatStyle.Percent: Configurable {}
extension Decimal.FormatStyle.Currency: Configurable {}
