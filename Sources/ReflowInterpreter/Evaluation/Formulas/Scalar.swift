/// What a formula computes with.
enum Scalar: Sendable {
    case int(Int)
    case double(Double)
    case bool(Bool)
    /// An integer literal, which takes the type of the other operand.
    case literal(Int)
    /// The formula does not apply.
    case other

    @inline(__always) init(_ value: borrowing Value) {
        switch value {
        case .int(let number): self = .int(number)
        case .double(let number): self = .double(number)
        case .bool(let flag): self = .bool(flag)
        default: self = .other
        }
    }

    init?(literal value: Value) {
        switch value {
        case .number(let whole, let fraction) where Double(whole) == fraction: self = .literal(whole)
        case .double, .bool: self.init(value)
        default: return nil
        }
    }

    @inline(__always) var value: Value? {
        switch self {
        case .int(let number): .int(number)
        case .double(let number): .double(number)
        case .bool(let flag): .bool(flag)
        case .literal, .other: nil
        }
    }

    @inline(__always) var offset: Int? {
        switch self {
        case .int(let number), .literal(let number): number
        default: nil
        }
    }

    /// With no type, it stays as it is.
    @inline(__always) func converted(to type: TypeName.Primitive?) -> Scalar {
        switch (self, type) {
        case (_, nil), (.int, .int), (.double, .double), (.bool, .bool): self
        case (.literal(let number), .int): .int(number)
        case (.literal(let number), .double): .double(Double(number))
        default: .other
        }
    }

    /// The value that takes the place of one of the same type.
    @inline(__always) func replacing(_ old: Scalar, widensLiterals: Bool) -> Value? {
        switch (old, self) {
        case (.int, .int(let number)), (.int, .literal(let number)): .int(number)
        case (.double, .double(let number)): .double(number)
        case (.double, .literal(let number)) where widensLiterals: .double(Double(number))
        case (.bool, .bool(let flag)): .bool(flag)
        default: nil
        }
    }

    @inline(__always) func applying(_ kind: Operator.Kind, _ other: Scalar) -> Scalar {
        switch (self, other) {
        case (.int(let a), .int(let b)), (.int(let a), .literal(let b)), (.literal(let a), .int(let b)):
            Self.apply(kind, a, b)
        case (.double(let a), .double(let b)): Self.apply(kind, a, b)
        case (.double(let a), .literal(let b)): Self.apply(kind, a, Double(b))
        case (.literal(let a), .double(let b)): Self.apply(kind, Double(a), b)
        default: .other
        }
    }

    @inline(__always) private static func apply(_ kind: Operator.Kind, _ a: Int, _ b: Int) -> Scalar {
        let outcome: (partialValue: Int, overflow: Bool)
        switch kind {
        case .add: outcome = a.addingReportingOverflow(b)
        case .subtract: outcome = a.subtractingReportingOverflow(b)
        case .multiply: outcome = a.multipliedReportingOverflow(by: b)
        case .divide: outcome = a.dividedReportingOverflow(by: b)
        case .remainder: outcome = a.remainderReportingOverflow(dividingBy: b)
        default: return compare(kind, a, b)
        }
        return outcome.overflow ? .other : .int(outcome.partialValue)
    }

    @inline(__always) private static func apply(_ kind: Operator.Kind, _ a: Double, _ b: Double) -> Scalar {
        switch kind {
        case .add: .double(a + b)
        case .subtract: .double(a - b)
        case .multiply: .double(a * b)
        case .divide: .double(a / b)
        default: compare(kind, a, b)
        }
    }

    @inline(__always) private static func compare<Number: Comparable>(_ kind: Operator.Kind, _ a: Number, _ b: Number)
        -> Scalar
    {
        kind.compare(a, b).map(Scalar.bool) ?? .other
    }
}
