import Foundation
import ReflowInterpreter

extension Decimal: NativeValue {
    package static let typeName: Symbol = "Decimal"

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> Decimal? {
        if case .number(let whole, let fraction) = value {
            return Double(whole) == fraction ? Decimal(whole) : Decimal(checking: fraction)
        }
        return value.asInt.map { Decimal($0) } ?? value.asDouble.map(Decimal.init(checking:))
    }

    /// Foundation traps on an infinity.
    private init(checking number: Double) { self = abs(number) < 1e165 ? Decimal(number) : .nan }

    var double: Double { Double(description) ?? .nan }

    fileprivate func rounded(scale: Int, _ mode: RoundingMode) -> Decimal {
        var (number, result) = (self, Decimal())
        NSDecimalRound(&result, &number, Swift.min(Swift.max(scale, -127), 127), mode)
        return result
    }
}

extension Decimal.RoundingMode: Choice {
    package static let choices: Choices<Self> = Choices(
        "Decimal.RoundingMode", ["plain": .plain, "down": .down, "up": .up, "bankers": .bankers])
}

extension Library {
    mutating func addDecimal() {
        bridge(Decimal.self, conformances: ["Hashable", "Comparable", "Codable", "NSNumber", "SignedNumeric"]) { type in
            type.addInitializers()
            type.addArithmetic()
        }
        define(choices: Decimal.RoundingMode.self)
        alias("NSDecimalNumber", for: "Decimal")
        alias("NSDecimalNumber.RoundingMode", for: "Decimal.RoundingMode")
        function("pow(_ base: Decimal, _ exponent: Int) -> Decimal") { call in
            guard let base: Decimal = call.value()?.native() else { throw Call.Mismatch() }
            try call.interpreter.charge(Interpreter.formattingCost)
            return try pow(base, call.amount(within: -10_000...10_000)).asValue
        }
        function("abs(_ number: Decimal) -> Decimal") { call in
            guard let number: Decimal = call.value()?.native() else { throw Call.Mismatch() }
            return abs(number).asValue
        }
        function(
            "NSDecimalRound(_ result: inout Decimal, _ number: inout Decimal, _ scale: Int, _ mode: Decimal.RoundingMode)"
        ) { call in
            _ = call.value()
            call.arguments[0].value = try (call.required() as Decimal).rounded(scale: call.required(), call.required())
                .asValue
            return .void
        }
    }
}

extension Bridge<Decimal> {
    fileprivate mutating func addInitializers() {
        acceptLiterals()
        initializer(
            "init(_ number: Double = 0); init(decimal: Decimal); init(value: Double); init(floatLiteral: Double); init(integerLiteral: Int)"
        ) {
            try $0.required($0.arguments.first?.label) as Decimal
        }
        initializer("init?(string: String, locale: Locale? = nil)", cost: .weighted(16)) {
            try Decimal(string: $0.required("string"), locale: $0.optional("locale"))
        }
        constant("zero: Decimal", Decimal.zero)
        constant("pi: Decimal", Decimal.pi)
        constant("nan: Decimal; notANumber: Decimal", Decimal.nan)
        constant("greatestFiniteMagnitude: Decimal", Decimal.greatestFiniteMagnitude)
    }

    fileprivate mutating func addArithmetic() {
        let operations: [(String, @Sendable (Decimal, Decimal) -> Decimal)] = [
            ("+", { $0 + $1 }), ("-", { $0 - $1 }), ("*", { $0 * $1 }), ("/", { $0 / $1 }),
        ]
        for (symbol, apply) in operations {
            members.operation("\(symbol) (left: Decimal, right: Decimal) -> Decimal") { call in
                try call.interpreter.charge(30)
                return try apply(call.required(), call.required()).asValue
            }
        }
        members.operation("- (operand: Decimal) -> Decimal") { try (-($0.required() as Decimal)).asValue }
        operation("< (left: Decimal, right: Decimal) -> Bool") { (left: Decimal, right: Decimal) in left < right }
        operation("== (left: Decimal, right: Decimal) -> Bool") { (left: Decimal, right: Decimal) in left == right }
        mutatingMethod("negate()") { number, _ in number.negate() }
        property("magnitude: Decimal") { $0.magnitude }
        property("exponent: Int") { $0.exponent }
        property("significand: Decimal") { $0.significand }
        property("isZero: Bool") { $0.isZero }
        property("isNaN: Bool") { $0.isNaN }
        property("isFinite: Bool") { $0.isFinite }
        property("isSignMinus: Bool") { $0.isSignMinus }
    }
}
