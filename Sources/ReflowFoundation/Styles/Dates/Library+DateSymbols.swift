import Foundation
import ReflowInterpreter

extension Library {
    mutating func addDateSymbols() {
        define("Date.FormatStyle.Symbol")
        define(choices: Date.FormatStyle.DateStyle.self)
        define(choices: Date.FormatStyle.TimeStyle.self)
        define(choices: FormatStyleCapitalizationContext.self)
        define(choices: DateSymbol.Era.self)
        define(choices: DateSymbol.Quarter.self)
        define(choices: DateSymbol.Month.self)
        define(choices: DateSymbol.Week.self)
        define(choices: DateSymbol.Day.self)
        define(choices: DateSymbol.DayOfYear.self)
        define(choices: DateSymbol.Weekday.self)
        define(choices: DateSymbol.Minute.self)
        define(choices: DateSymbol.Second.self)
        define(choices: DateSymbol.Hour.AMPMStyle.self)
        define(choices: DateSymbol.TimeZone.Width.self)
        define(choices: DateSymbol.Year.self) { type in
            type.staticMethod("padded(_ length: Int)") { try DateSymbol.Year.padded($0.amount(within: 1...10)) }
            type.staticMethod("extended(minimumLength: Int = 1)") {
                try DateSymbol.Year.extended(minimumLength: $0.amount("minimumLength", within: 1...10))
            }
        }
        define(choices: DateSymbol.SecondFraction.self) { type in
            type.staticMethod("fractional(_ digits: Int)") {
                try DateSymbol.SecondFraction.fractional($0.amount(within: 1...9))
            }
        }
        define(choices: DateSymbol.Hour.self) { type in
            let forms: [(String, @Sendable (DateSymbol.Hour.AMPMStyle) -> DateSymbol.Hour)] = [
                ("defaultDigits", { .defaultDigits(amPM: $0) }), ("twoDigits", { .twoDigits(amPM: $0) }),
                ("conversationalDefaultDigits", { .conversationalDefaultDigits(amPM: $0) }),
                ("conversationalTwoDigits", { .conversationalTwoDigits(amPM: $0) }),
            ]
            for (name, make) in forms {
                type.staticMethod("\(name)(amPM: \(DateSymbol.Hour.AMPMStyle.typeName))") {
                    try make($0.required("amPM"))
                }
            }
        }
        define(choices: DateSymbol.TimeZone.self) { type in
            let forms: [(String, @Sendable (DateSymbol.TimeZone.Width) -> DateSymbol.TimeZone)] = [
                ("specificName", { .specificName($0) }), ("genericName", { .genericName($0) }),
                ("iso8601", { .iso8601($0) }),
                ("localizedGMT", { .localizedGMT($0) }), ("identifier", { .identifier($0) }),
            ]
            for (name, make) in forms {
                type.staticMethod("\(name)(_ width: \(DateSymbol.TimeZone.Width.typeName))") { try make($0.required()) }
            }
        }
    }
}
