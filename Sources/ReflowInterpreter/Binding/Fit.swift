/// How well an argument suits a parameter, from worst to best. Overloads are ranked by the sum.
enum Fit: Int, Comparable {
    case never = 0
    /// The parameter's type is one that reflow does not know, and the argument's is one that it does.
    case doubtful = 2
    case anything = 4
    case generic = 5
    /// The parameter is a protocol, or a type that the literal can also make.
    case existential = 7
    case constrained = 9
    case superclass = 11
    /// Exact, but for becoming optional or being another kind of literal.
    case converted = 14
    case exact = 16

    static func < (left: Fit, right: Fit) -> Bool { left.rawValue < right.rawValue }
}
