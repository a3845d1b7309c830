import Foundation
import ReflowInterpreter

/// Reading arguments on which Foundation would trap, or work for minutes, if they were absurd.
extension Call {
    mutating func date(_ label: Symbol? = nil) throws -> Date { try interpreter.bounded(required(label) as Date) }

    mutating func amount(_ label: Symbol? = nil, within range: ClosedRange<Int>) throws -> Int {
        try interpreter.bounded(required(label), to: range)
    }

    /// A count, or any kind of range of counts.
    mutating func limits(_ label: Symbol? = nil, within range: ClosedRange<Int>) throws -> (Int?, Int?) {
        if let count: Int = try optional(label) {
            let count: Int = interpreter.bounded(count, to: range)
            return (count, count)
        }
        let given: ValueRange = try required(label)
        let lower: Int? = given.lower?.asInt.map { interpreter.bounded($0, to: range) }
        let upper: Int? = given.upper?.asInt.map {
            max(interpreter.bounded(given.isClosed ? $0 : max($0, 1) - 1, to: range), lower ?? range.lowerBound)
        }
        return (lower, upper)
    }

    /// An argument that is a `Locale?`, whose nil means the session's.
    mutating func locale(_ label: Symbol = "locale") throws -> Locale {
        try optional(label) ?? interpreter.currentLocale
    }

    mutating func roundingRule(_ label: Symbol? = nil) throws -> FloatingPointRoundingRule {
        let rules: [String: FloatingPointRoundingRule] = [
            "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
            "toNearestOrEven": .toNearestOrEven, "toNearestOrAwayFromZero": .toNearestOrAwayFromZero,
        ]
        guard let rule = try rules[interpreter.describe(required(label))] else { throw Mismatch() }
        return rule
    }
}

extension Interpreter {
    /// One call into ICU takes about as long as this many steps.
    static let formattingCost: Int = 200
    /// What a formatter takes to read a date, beyond writing one.
    static let dateParsingCost: Int = formattingCost * 3

    var currentLocale: Locale { Locale(identifier: locale) }

    func bounded(_ number: Int, to range: ClosedRange<Int>) -> Int {
        let kept: Int = min(max(number, range.lowerBound), range.upperBound)
        if kept != number { warn("\(number) is out of range here, so \(kept) is used") }
        return kept
    }

    /// Within about 100,000 years of now.
    func bounded(_ date: Date) -> Date {
        Date(timeIntervalSinceReferenceDate: bounded(seconds: date.timeIntervalSinceReferenceDate))
    }

    func bounded(seconds: Double) -> Double {
        let limit: Double = 3e12
        guard !(abs(seconds) <= limit) else { return seconds }
        let kept: Double = seconds.isNaN ? 0 : seconds < 0 ? -limit : limit
        warn("a time of \(seconds) seconds is out of range here, so \(kept) is used")
        return kept
    }
}
