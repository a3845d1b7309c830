/// Arithmetic on locals, their elements and their fields, in a form that runs without counting references.
///
/// It is a short cut, never a second meaning: it has no effect until its one store, and whenever it meets anything but
/// a plain `Int`, `Double` or `Bool`, or would trap, its expression is evaluated in the usual way.
final class Formula: Sendable {
    /// `slot`, `slot[index]`, `slot.field` or `slot[index].field`.
    struct Path: Sendable {
        let slot: Int
        /// A node.
        var index: Int?
        /// One of `fields`.
        var field: Int?
    }

    /// Operands are earlier nodes.
    enum Node: Sendable {
        case constant(Scalar)
        case local(Int)
        case read(Path)
        /// In a function's formula, a parameter, and a field of `self`.
        case parameter(Int)
        case ownField(Int)
        case binary(Operator.Kind, Int, Int)
        case not(Int)
        case toDouble(Int)
        case choice(test: Int, Int, Int)
        /// One of `calls`.
        case call(Int)
    }

    /// A call by a bare name, of what may turn out to be a function that is a formula.
    struct Call: Sendable {
        /// That of the expression which names the function.
        let key: UInt64
        /// A stretch of `arguments`.
        let arguments: Range<Int>
        let selfSlot: Int?
    }

    /// An assignment of a node's value.
    struct Store: Sendable {
        let value: Int
        let target: Path
        /// Whether the target is a variable whose declaration lets an integer literal become a `Double`.
        let widensLiterals: Bool
    }

    /// The last one gives the value.
    let nodes: [Node]
    let fields: [Symbol]
    let calls: [Call]
    /// The nodes that calls pass.
    let arguments: [Int]
    let store: Store?
    /// Whether it holds a condition, which `why` wants recorded.
    let decides: Bool

    init(_ draft: FormulaDraft, store: Store? = nil) {
        (nodes, fields, calls, arguments) = (draft.nodes, draft.fields, draft.calls, draft.arguments)
        (self.store, decides) = (store, draft.decides)
    }

    convenience init?(_ kind: Expression.Kind) {
        var draft = FormulaDraft()
        switch kind {
        case .assign:
            guard let store = draft.store(kind) else { return nil }
            self.init(draft, store: store)
        case .binary, .comparison, .and, .or, .flag, .call, .index:
            guard draft.add(kind) != nil else { return nil }
            self.init(draft)
        default: return nil
        }
    }

    /// For a function of a few numbers that only chooses what to return.
    convenience init?(_ signature: FunctionSignature, layout: Code.Layout, body: CodeBlock) {
        guard signature.result?.primitive != nil, signature.result?.primitive != .string, signature.generics.isEmpty,
            signature.builder == nil, !signature.isMutating, !layout.mayWait, layout.captures.isEmpty,
            signature.parameters.count <= ScalarArguments.capacity,
            signature.parameters.allSatisfy({ $0.type?.primitive != nil && !$0.isInout && !$0.isVariadic })
        else { return nil }
        var draft = FormulaDraft(function: layout)
        guard draft.add(result: body.statements[...], isWholeBody: true) != nil else { return nil }
        self.init(draft)
    }
}
