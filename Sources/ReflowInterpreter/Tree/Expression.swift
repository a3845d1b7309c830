final class Expression: Sendable {
    enum Kind: Sendable {
        case constant(Value)
        case interpolation(pieces: [String], [[ArgumentExpression]])
        case local(Int, TypeName?)
        /// A name that is no local: a member of `self`, a static, a global or a type.
        case name(Symbol, selfSlot: Int?)
        /// `super`, with the slot of `self`.
        case superValue(Int)
        case member(Expression, Symbol)
        /// A function named with its labels: `move(from:to:)`.
        case labelled(Expression, [Symbol?])
        case call(Expression, [ArgumentExpression])
        case index(Expression, [ArgumentExpression])
        case array([Expression])
        case dictionary([Expression], [Expression])
        case tuple([Expression], labels: [Symbol?])
        /// The statements fill the slots of the capture list.
        case closure(Code, [Statement])
        /// Local functions of one name.
        case overloads([Expression])
        case keyPath([KeyPathStep])
        case type(TypeName)
        case binary(Operator, Expression, Expression)
        case comparison(Operator, Expression, Expression, ConditionSite)
        case unary(Operator, Expression)
        case range(Expression?, Expression?, isClosed: Bool)
        case and(Expression, Expression)
        case or(Expression, Expression)
        case coalesce(Expression, Expression)
        /// A `Bool` that is a leaf of a condition.
        case flag(Expression, ConditionSite)
        case ternary(Expression, Expression, Expression)
        /// With an operator, a compound assignment.
        case assign(Expression, Expression, Operator?)
        /// `_` on the left of an assignment.
        case discard
        /// The extent of an optional chain.
        case chain(Expression)
        /// `?` within a chain.
        case unwrap(Expression)
        case force(Expression)
        /// `try?`, or `try!` when forced.
        case attempt(Expression, isForced: Bool)
        case cast(Expression, TypeName, Cast)
        /// `if` or `switch` as an expression.
        case choice(Statement)
        /// A local variable that has a setter or observers.
        case accessors(LocalAccessors)
        /// `repeat`: the pattern is evaluated with each element of the packs in their slots.
        case expansion(Expression, packs: [(slot: Int, pack: Expression)])
        /// A value that may differ from Swift's, with the warning that says why.
        case doubtful(Expression, String)
        /// Syntax that cannot be evaluated, by its name.
        case unsupported(String)
        case failure(RuntimeError)
    }

    enum Cast: Sendable {
        case coerce, conditional, forced, test
    }

    enum KeyPathStep: Sendable {
        case fixed(MemberChain.Step)
        case index([ArgumentExpression])
    }

    let kind: Kind
    let position: SourcePosition
    /// Whether it can be assigned to, or mutated by a method.
    let isPlace: Bool
    /// Whether it calls nothing, and so may be evaluated twice.
    let isPure: Bool
    let formula: Formula?

    init(_ kind: Kind, at position: SourcePosition) {
        self.kind = kind
        self.position = position
        formula = Formula(kind)
        switch kind {
        case .local, .name, .superValue, .accessors: (isPlace, isPure) = (true, true)
        case .member(let base, _): (isPlace, isPure) = (true, base.isPure)
        case .unwrap(let base), .force(let base): (isPlace, isPure) = (base.isPlace, base.isPure)
        case .index(let base, let arguments):
            (isPlace, isPure) = (true, base.isPure && arguments.allSatisfy(\.value.isPure))
        case .binary(_, let left, let right): (isPlace, isPure) = (false, left.isPure && right.isPure)
        case .constant, .type: (isPlace, isPure) = (false, true)
        default: (isPlace, isPure) = (false, false)
        }
    }
}
