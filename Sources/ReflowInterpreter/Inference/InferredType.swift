/// The type of an expression.
struct InferredType: Sendable {
    var type: RuntimeType
    /// Whether it is only a literal's default, which gives way to any type that the expression meets.
    var isLiteral: Bool = false

    /// Nil for a type that says nothing.
    init?(_ type: RuntimeType?, isLiteral: Bool = false) {
        guard let type, !type.isUndetermined, !type.isOversized else { return nil }
        self.type = type
        self.isLiteral = isLiteral
    }

    /// The type, unless a literal could still make it another.
    var firm: RuntimeType? { isLiteral ? nil : type }

    func map(_ change: (RuntimeType) -> RuntimeType?) -> InferredType? {
        InferredType(change(type), isLiteral: isLiteral)
    }

    /// The type that several expressions share: the first that is no literal's, else the widest literal's.
    static func joining(_ types: [InferredType?]) -> InferredType? {
        let known: [InferredType] = types.compactMap { $0 }
        if let firm = known.first(where: { !$0.isLiteral }) {
            return known.allSatisfy { $0.isLiteral || $0.type.nonOptional.hasSameHead(as: firm.type.nonOptional) }
                ? firm : nil
        }
        guard known.count == types.count else { return nil }
        return known.first { $0.type.contains { $0.primitive == .double } } ?? known.first
    }
}
