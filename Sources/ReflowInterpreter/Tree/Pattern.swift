indirect enum Pattern: Sendable {
    case wildcard
    case bind(Int)
    case tuple([Pattern])
    /// `.name(payload)`.
    case enumCase(Symbol, [Pattern])
    /// `x?`, and the name of an `if let`.
    case present(Pattern)
    /// `is T`, and `let x as T`.
    case cast(Pattern, TypeName)
    case expression(Expression)

    /// Those of the names that it binds.
    var slots: [Int] {
        switch self {
        case .wildcard, .expression: []
        case .bind(let slot): [slot]
        case .tuple(let parts), .enumCase(_, let parts): parts.flatMap(\.slots)
        case .present(let inner), .cast(let inner, _): inner.slots
        }
    }
}
