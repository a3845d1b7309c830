import Foundation
import ReflowInterpreter

extension Library {
    mutating func addNumberStyles() {
        addNumberOptions()
        bridge("FormatStyle", as: Value.self) { type in
            type.constant("number: FloatingPointFormatStyle", NumberStyle())
            type.constant("percent: FloatingPointFormatStyle", NumberStyle(kind: .percent))
            type.staticMethod("currency(code: String) -> FloatingPointFormatStyle") {
                try NumberStyle(kind: .currency($0.identifier("code")))
            }
        }
        define(style: NumberStyle.self, aliases: ["IntegerFormatStyle", "Decimal.FormatStyle"]) { type in
            type.initializer("init(locale: Locale? = nil)") { try NumberStyle(locale: $0.optional("locale")) }
            type.addModifiers()
        }
        bridge("FloatingPointFormatStyle.Percent", as: NumberStyle.self, conformances: ["FormatStyle"]) { type in
            type.initializer("init(locale: Locale? = nil)") {
                try NumberStyle(kind: .percent, locale: $0.optional("locale"))
            }
        }
        bridge("FloatingPointFormatStyle.Currency", as: NumberStyle.self, conformances: ["FormatStyle"]) { type in
            type.initializer("init(code: String, locale: Locale? = nil)") {
                try NumberStyle(kind: .currency($0.identifier("code")), locale: $0.optional("locale"))
            }
        }
        addParsing(to: "Double") { try $0.parse($1, in: $2).asValue }
        addParsing(to: "Int") { try Int(exactly: $0.parse($1, in: $2).rounded(.towardZero))?.asValue }
        addParsing(to: "Decimal") { try $0.decimal(in: $2).parse($1).asValue }
    }

    private mutating func addParsing(
        to name: Symbol, _ parse: @escaping @Sendable (NumberStyle, String, Locale) throws -> Value?
    ) {
        bridge(name, as: Value.self) { type in
            type.initializer(
                "init(_ text: String, format: FormatStyle); init(_ text: String, strategy: FormatStyle)",
                cost: .weighted(16)
            ) { call in
                let (text, style): (String, NumberStyle) = try (
                    call.required(), call.required(call.arguments.last?.label)
                )
                let interpreter: Interpreter = call.interpreter
                try interpreter.charge(Interpreter.formattingCost)
                return try interpreter.rethrowing {
                    guard let number = try parse(style, text, style.locale ?? interpreter.currentLocale) else {
                        throw CocoaError(.formatting)
                    }
                    return number
                }
            }
        }
    }

    private mutating func addNumberOptions() {
        define("NumberFormatStyleConfiguration")
        define(choices: NumberFormatStyleConfiguration.Grouping.self)
        define(choices: NumberFormatStyleConfiguration.Notation.self)
        define(choices: NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy.self)
        define(choices: CurrencyFormatStyleConfiguration.Presentation.self)
        define(choices: SignDisplay.self) { type in
            let result: Symbol = SignDisplay.typeName
            type.staticMethod("always(includingZero: Bool = true) -> \(result); always(showZero: Bool) -> \(result)") {
                try SignDisplay(includesZero: $0.optional($0.arguments.first?.label) ?? true)
            }
            type.staticMethod("accountingAlways(showZero: Bool = false) -> \(result)") {
                try SignDisplay(isAccounting: true, includesZero: $0.required("showZero") as Bool)
            }
        }
        bridge(Precision.self, conformances: ["Hashable"]) { type in
            let result: Symbol = Precision.typeName
            type.staticMethod("fractionLength(_ length: Any) -> \(result)") { try Precision(fraction: $0.digits()) }
            type.staticMethod("integerLength(_ length: Any) -> \(result)") { try Precision(integer: $0.digits()) }
            type.staticMethod("significantDigits(_ digits: Any) -> \(result)") {
                try Precision(significant: $0.digits(atLeast: 1))
            }
            type.staticMethod(
                """
                integerAndFractionLength(integer: Int, fraction: Int) -> \(result)
                integerAndFractionLength(integerLimits: Any, fractionLimits: Any) -> \(result)
                """
            ) {
                try Precision(
                    integer: $0.digits($0.arguments.first?.label), fraction: $0.digits($0.arguments.last?.label))
            }
        }
    }
}

extension Bridge<NumberStyle> {
    fileprivate mutating func addModifiers() {
        let (options, result): (String, Symbol) = ("NumberFormatStyleConfiguration", NumberStyle.typeName)
        modifier("precision(_ precision: \(options).Precision) -> \(result)") { $0.precision = try $1.required() }
        modifier("grouping(_ grouping: \(options).Grouping) -> \(result)") { $0.grouping = try $1.required() }
        modifier("notation(_ notation: \(options).Notation) -> \(result)") { $0.notation = try $1.required() }
        modifier("sign(strategy: \(options).SignDisplayStrategy) -> \(result)") {
            $0.sign = try $1.required("strategy")
        }
        modifier("decimalSeparator(strategy: \(options).DecimalSeparatorDisplayStrategy) -> \(result)") {
            $0.separator = try $1.required("strategy")
        }
        modifier("presentation(_ presentation: CurrencyFormatStyleConfiguration.Presentation) -> \(result)") {
            $0.presentation = try $1.required()
        }
        modifier("scale(_ factor: Double) -> \(result)") { $0.scale = try $1.required() }
        modifier("rounded(rule: FloatingPointRoundingRule = .toNearestOrEven, increment: Double? = nil) -> \(result)") {
            $0.rule = try $1.roundingRule("rule")
            $0.increment = try $1.optional("increment")
        }
        method("parse(_ text: String) -> Double", cost: .weighted(16)) { style, call in
            let (text, interpreter): (String, Interpreter) = (try call.required(), call.interpreter)
            try interpreter.charge(Interpreter.formattingCost)
            return try interpreter.rethrowing { try style.parse(text, in: style.locale ?? interpreter.currentLocale) }
        }
    }
}

extension Call {
    fileprivate mutating func digits(_ label: Symbol? = nil, atLeast floor: Int = 0) throws -> Precision.Limits {
        let (least, most) = try limits(label, within: floor...999)
        return Precision.Limits(least: least, most: most)
    }
}
