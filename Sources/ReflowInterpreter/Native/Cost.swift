/// How a built-in's work grows with the size of its receiver and arguments. The call is charged before it runs.
package enum Cost: Sendable {
    /// It looks at no more than a few elements.
    case constant
    /// One pass over each. This is the default, so that a new built-in cannot forget it.
    case linear
    /// One pass, at this many steps for each element, or for each two bytes of text.
    case weighted(Int)
    /// A pass over the arguments for each element of the receiver, as a search may take.
    case product

    @inline(__always)
    func steps(for receiver: Value, _ arguments: [Argument]) -> Int {
        if case .constant = self { return 0 }
        let (own, given): (Int, Int) = (receiver.bulk, arguments.reduce(0) { $0 + $1.value.bulk })
        return switch self {
        case .constant, .linear: own + given
        case .weighted(let weight): (own + given) * weight
        case .product: own + given + own * given
        }
    }
}
