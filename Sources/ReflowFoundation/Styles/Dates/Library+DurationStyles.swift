import Foundation
import ReflowInterpreter

extension Library {
    mutating func addDurationStyles() {
        addClockStyle()
        addUnitsStyle()
        define(style: ComponentsStyle.self)
        bridge("FormatStyle", as: Value.self) { type in
            type.staticMethod("components(style: Any, fields: [Any]? = nil) -> Date.ComponentsFormatStyle") { call in
                let widths: [Symbol: UnitWidth] = [
                    "wide": .wide, "abbreviated": .abbreviated, "condensedAbbreviated": .brief, "narrow": .narrow,
                ]
                guard let width = try widths[call.required("style")] else { throw Call.Mismatch() }
                let fields: [Symbol]? = try call.optional("fields")
                let units: [Calendar.Component] = TimeSpan.units.filter {
                    fields?.contains($0 == .weekOfMonth ? "week" : Symbol($0.nativeDescription)) ?? true
                }
                return ComponentsStyle(width: width, units: units)
            }
        }
    }

    private mutating func addClockStyle() {
        typealias Pattern = Duration.TimeFormatStyle.Pattern
        let fraction: String =
            "fractionalSecondsLength: Int = 0, roundFractionalSeconds: FloatingPointRoundingRule = .toNearestOrEven"
        define(choices: Pattern.self) { type in
            type.staticMethod(
                "hourMinute(padHourToLength: Int, roundSeconds: FloatingPointRoundingRule = .toNearestOrEven)"
            ) {
                try Pattern.hourMinute(
                    padHourToLength: $0.length("padHourToLength"), roundSeconds: $0.roundingRule("roundSeconds"))
            }
            type.staticMethod("hourMinuteSecond(padHourToLength: Int, \(fraction))") {
                try Pattern.hourMinuteSecond(
                    padHourToLength: $0.length("padHourToLength"),
                    fractionalSecondsLength: $0.length("fractionalSecondsLength"),
                    roundFractionalSeconds: $0.roundingRule("roundFractionalSeconds"))
            }
            type.staticMethod("minuteSecond(padMinuteToLength: Int, \(fraction))") {
                try Pattern.minuteSecond(
                    padMinuteToLength: $0.length("padMinuteToLength"),
                    fractionalSecondsLength: $0.length("fractionalSecondsLength"),
                    roundFractionalSeconds: $0.roundingRule("roundFractionalSeconds"))
            }
        }
        define(style: ClockStyle.self) { type in
            type.initializer("init(pattern: \(Pattern.typeName), locale: Locale? = nil)") {
                try ClockStyle(pattern: $0.required("pattern"), locale: $0.optional("locale"))
            }
        }
        bridge("FormatStyle", as: Value.self) { type in
            type.staticMethod("time(pattern: \(Pattern.typeName)) -> Duration.TimeFormatStyle") {
                try ClockStyle(pattern: $0.required("pattern"))
            }
        }
    }

    private mutating func addUnitsStyle() {
        typealias Real = UnitsStyle.Real
        let own: Symbol = UnitsStyle.typeName
        let options: String = """
            width: \(own).UnitWidth = .abbreviated, maximumUnitCount: Int? = nil,
                zeroValueUnits: \(own).ZeroValueUnitsDisplayStrategy = .hide, valueLength: Int? = nil,
                fractionalPart: \(own).FractionalPartDisplayStrategy = .hide
            """
        define(choices: Real.Unit.self)
        define(choices: Real.UnitWidth.self)
        define(choices: Real.ZeroValueUnitsDisplayStrategy.self) { type in
            type.staticMethod("show(length: Int)") {
                try Real.ZeroValueUnitsDisplayStrategy.show(length: $0.length("length"))
            }
        }
        define(choices: Real.FractionalPartDisplayStrategy.self) { type in
            type.staticMethod("show(length: Int, rounded: FloatingPointRoundingRule = .toNearestOrEven)") {
                try Real.FractionalPartDisplayStrategy.show(
                    length: $0.length("length"), rounded: $0.roundingRule("rounded"))
            }
            type.staticMethod("hide(rounded: FloatingPointRoundingRule = .toNearestOrEven)") {
                try Real.FractionalPartDisplayStrategy.hide(rounded: $0.roundingRule("rounded"))
            }
        }
        define(style: UnitsStyle.self) { type in
            type.initializer("init(allowedUnits: Set<\(own).Unit>, \(options))") {
                try $0.unitsStyle(allowing: "allowedUnits")
            }
        }
        bridge("FormatStyle", as: Value.self) { type in
            type.staticMethod("units(allowed: Set<\(own).Unit> = [.hours, .minutes, .seconds], \(options)) -> \(own)") {
                try $0.unitsStyle(allowing: "allowed")
            }
        }
    }
}

extension Call {
    fileprivate mutating func length(_ label: Symbol) throws -> Int { try amount(label, within: 0...18) }

    fileprivate mutating func unitsStyle(allowing label: Symbol) throws -> UnitsStyle {
        let units: [UnitsStyle.Real.Unit] = try required(label)
        let (count, length): (Int?, Int?) = try (optional("maximumUnitCount"), optional("valueLength"))
        return try UnitsStyle(
            base: UnitsStyle.Real(
                allowedUnits: Set(units.isEmpty ? [.seconds] : units), width: required("width"),
                maximumUnitCount: count.map { min(max($0, 1), 8) }, zeroValueUnits: required("zeroValueUnits"),
                valueLength: length.map { min(max($0, 0), 999) }, fractionalPart: required("fractionalPart")))
    }
}
