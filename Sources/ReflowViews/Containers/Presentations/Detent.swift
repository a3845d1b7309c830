import ReflowInterpreter

/// A signal: the height at which a sheet stands.
enum Detent: Sendable {
    case fraction(Double)
    case height(Double)
    case large

    /// The share of the safe height that a medium sheet was recorded to take.
    static let medium: Detent = .fraction(0.54)

    init?(_ value: Value) {
        guard case .implicit(let chain) = value.unwrapped else { return nil }
        let amount: Double? = chain.firstArguments.first?.value.asDouble.flatMap { $0.isFinite ? max(0, $0) : nil }
        switch (chain.firstName, amount) {
        case ("medium", _): self = .medium
        case ("fraction", let amount?): self = .fraction(amount)
        case ("height", let amount?): self = .height(amount)
        default: self = .large
        }
    }

    /// The height on a typical phone, which is enough to tell which detent is the smallest.
    var roughHeight: Double {
        switch self {
        case .fraction(let fraction): fraction * 780
        case .height(let height): height
        case .large: .infinity
        }
    }
}
