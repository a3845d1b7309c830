package final class Operator: Sendable {
    enum Kind: String, Sendable {
        case add = "+"
        case subtract = "-"
        case multiply = "*"
        case divide = "/"
        case remainder = "%"
        case wrappingAdd = "&+"
        case wrappingSubtract = "&-"
        case wrappingMultiply = "&*"
        case bitAnd = "&"
        case bitOr = "|"
        case bitXor = "^"
        case shiftLeft = "<<"
        case shiftRight = ">>"
        case maskingShiftLeft = "&<<"
        case maskingShiftRight = "&>>"
        case equal = "=="
        case notEqual = "!="
        case less = "<"
        case lessOrEqual = "<="
        case greater = ">"
        case greaterOrEqual = ">="
        case identical = "==="
        case notIdentical = "!=="
        case matches = "~="
        case not = "!"
        case complement = "~"
        case and = "&&"
        case or = "||"
        case custom = ""

        var isShift: Bool { [.shiftLeft, .shiftRight, .maskingShiftLeft, .maskingShiftRight].contains(self) }

        /// Nil unless it is one of the six comparisons.
        @inline(__always) func compare<Number: Comparable>(_ a: Number, _ b: Number) -> Bool? {
            switch self {
            case .equal: a == b
            case .notEqual: a != b
            case .less: a < b
            case .lessOrEqual: a <= b
            case .greater: a > b
            case .greaterOrEqual: a >= b
            default: nil
            }
        }
    }

    let symbol: Symbol
    let kind: Kind
    /// Its compound assignment, such as `+=`.
    let assigning: Symbol

    package init(_ text: String) {
        symbol = Symbol(text)
        kind = Kind(rawValue: text) ?? .custom
        assigning = Symbol(text + "=")
    }

    package static let add: Operator = Operator("+")
    package static let subtract: Operator = Operator("-")
    static let less: Operator = Operator("<")

    var isComparison: Bool {
        switch kind {
        case .equal, .notEqual, .less, .lessOrEqual, .greater, .greaterOrEqual, .identical, .notIdentical: true
        default: false
        }
    }
}
