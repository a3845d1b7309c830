import ReflowInterpreter

/// The width and sign of an integer type. Work is done in `Int128`, which holds the values of them all.
struct IntegerFormat: Sendable {
    /// Nil for `Int`.
    let kind: IntegerKind?

    init(_ kind: IntegerKind?) { self.kind = kind }

    init(of value: Value) { kind = if case .sized(_, let kind) = value { kind } else { nil } }

    var name: String { kind?.rawValue ?? "Int" }
    var bitWidth: Int { kind?.bitWidth ?? 64 }
    var isSigned: Bool { kind?.isSigned ?? true }
    var range: ClosedRange<Int128> { (kind?.minimum ?? Int128(Int.min))...(kind?.maximum ?? Int128(Int.max)) }

    func truncating(_ number: Int128) -> Value { kind?.truncating(number) ?? .int(Int(truncatingIfNeeded: number)) }

    func exactly(_ number: Int128?) -> Value? { number.flatMap { range.contains($0) ? truncating($0) : nil } }

    func bits(of number: Int128) -> UInt64 { UInt64(truncatingIfNeeded: number) & (.max >> (64 - bitWidth)) }
}
