/// Operators on numbers. Each gives nil for an operator that the type lacks.
extension Interpreter {
    func arithmetic(_ kind: Operator.Kind, _ a: Int, _ b: Int) throws -> Value? {
        let outcome: (partialValue: Int, overflow: Bool)
        switch kind {
        case .add: outcome = a.addingReportingOverflow(b)
        case .subtract: outcome = a.subtractingReportingOverflow(b)
        case .multiply: outcome = a.multipliedReportingOverflow(by: b)
        case .divide: outcome = a.dividedReportingOverflow(by: b)
        case .remainder: outcome = a.remainderReportingOverflow(dividingBy: b)
        case .wrappingAdd: return .int(a &+ b)
        case .wrappingSubtract: return .int(a &- b)
        case .wrappingMultiply: return .int(a &* b)
        case .bitAnd: return .int(a & b)
        case .bitOr: return .int(a | b)
        case .bitXor: return .int(a ^ b)
        case .shiftLeft: return .int(a << b)
        case .shiftRight: return .int(a >> b)
        case .maskingShiftLeft: return .int(a &<< b)
        case .maskingShiftRight: return .int(a &>> b)
        default: return Self.comparison(kind, a, b)
        }
        guard outcome.overflow else { return .int(outcome.partialValue) }
        throw trap(b == 0 ? "division by zero" : "integer overflow in \(a) \(kind.rawValue) \(b)")
    }

    static func arithmetic(_ kind: Operator.Kind, _ a: Double, _ b: Double) -> Value? {
        switch kind {
        case .add: .double(a + b)
        case .subtract: .double(a - b)
        case .multiply: .double(a * b)
        case .divide: .double(a / b)
        default: comparison(kind, a, b)
        }
    }

    /// Numbers of different kinds. An `Int` meets a `Double` when a literal's type was guessed.
    func mixedArithmetic(_ kind: Operator.Kind, _ left: Value, _ right: Value) throws -> Value? {
        if let a = left.wideInteger, let b = right.wideInteger {
            switch (left, right) {
            case (.sized(_, let type), _): return try arithmetic(kind, a, b, as: type)
            case (_, .sized(_, let type)) where left.isNumberLiteral: return try arithmetic(kind, a, b, as: type)
            default: return try arithmetic(kind, Int(truncatingIfNeeded: a), Int(truncatingIfNeeded: b))
            }
        }
        guard let a = left.asDouble, let b = right.asDouble else { return nil }
        switch (left, right) {
        case (.float, _), (_, .float):
            // Rounding the exact result once gives what arithmetic on floats does.
            let result: Value? = Self.arithmetic(kind, Double(Float(a)), Double(Float(b)))
            if case .double(let number) = result { return .float(Float(number)) }
            return result
        default: return Self.arithmetic(kind, a, b)
        }
    }

    private func arithmetic(_ kind: Operator.Kind, _ a: Int128, _ b: Int128, as type: IntegerKind) throws -> Value? {
        let outcome: (partialValue: Int128, overflow: Bool)
        switch kind {
        case .add: outcome = a.addingReportingOverflow(b)
        case .subtract: outcome = a.subtractingReportingOverflow(b)
        case .multiply: outcome = a.multipliedReportingOverflow(by: b)
        case .divide: outcome = a.dividedReportingOverflow(by: b)
        case .remainder: outcome = a.remainderReportingOverflow(dividingBy: b)
        case .wrappingAdd: return type.truncating(a &+ b)
        case .wrappingSubtract: return type.truncating(a &- b)
        case .wrappingMultiply: return type.truncating(a &* b)
        case .bitAnd: return type.truncating(a & b)
        case .bitOr: return type.truncating(a | b)
        case .bitXor: return type.truncating(a ^ b)
        case .shiftLeft: return type.truncating(a << b)
        case .shiftRight: return type.truncating(a >> b)
        case .maskingShiftLeft: return type.truncating(a << (b & Int128(type.bitWidth - 1)))
        case .maskingShiftRight: return type.truncating(a >> (b & Int128(type.bitWidth - 1)))
        default: return Self.comparison(kind, a, b)
        }
        if !outcome.overflow, let result = type.exactly(outcome.partialValue) { return result }
        throw trap(b == 0 ? "division by zero" : "\(type.rawValue) overflow in \(a) \(kind.rawValue) \(b)")
    }

    @inline(__always)
    private static func comparison<Number: Comparable>(_ kind: Operator.Kind, _ a: Number, _ b: Number) -> Value? {
        kind.compare(a, b).map(Value.bool)
    }
}

extension Value {
    /// Any integer, in a type that holds them all.
    package var wideInteger: Int128? {
        if case .sized(let bits, let kind) = unwrapped { kind.widen(bits) } else { asInt.map { Int128($0) } }
    }
}
