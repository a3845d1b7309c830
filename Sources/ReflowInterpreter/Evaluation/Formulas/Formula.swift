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
        case read(Path)
        case binary(Operator.Kind, Int, Int)
        case not(Int)
        case toDouble(Int)
    }

    private static let mostNodes: Int = 32

    /// The last one gives the value.
    let nodes: [Node]
    let fields: [Symbol]
    /// Where an assignment stores the value.
    let target: Path?
    /// Whether it holds a condition, which `why` wants recorded.
    let decides: Bool

    init?(_ kind: Expression.Kind) {
        var draft = Draft()
        switch kind {
        case .assign(let place, let source, let operation):
            guard let path = draft.path(place), let value = draft.add(source.kind) else { return nil }
            if let operation { _ = draft.append(.binary(operation.kind, draft.append(.read(path)), value)) }
            target = path
        case .binary, .comparison, .and, .or, .flag:
            guard draft.add(kind) != nil else { return nil }
            target = nil
        default: return nil
        }
        (nodes, fields, decides) = (draft.nodes, draft.fields, draft.decides)
    }

    private struct Draft {
        var nodes: [Node] = []
        var fields: [Symbol] = []
        var decides: Bool = false
        private var fuel: Int = Formula.mostNodes

        mutating func append(_ node: Node) -> Int {
            nodes.append(node)
            return nodes.count - 1
        }

        mutating func add(_ kind: Expression.Kind) -> Int? {
            fuel -= 1
            guard fuel > 0 else { return nil }
            switch kind {
            case .constant(let value): return Scalar(literal: value).map { append(.constant($0)) }
            case .binary(let operation, let left, let right): return add(operation.kind, left, right)
            case .comparison(let operation, let left, let right, _):
                decides = true
                return add(operation.kind, left, right)
            case .and(let left, let right): return add(.and, left, right)
            case .or(let left, let right): return add(.or, left, right)
            case .flag(let test, _):
                decides = true
                return add(test.kind)
            case .unary(let operation, let operand) where operation.kind == .not:
                return add(operand.kind).map { append(.not($0)) }
            case .call(let callee, let arguments):
                guard case .name(let name, _) = callee.kind, TypeName.primitives[name] == .double, arguments.count == 1,
                    arguments[0].label == nil
                else { return nil }
                return add(arguments[0].value.kind).map { append(.toDouble($0)) }
            default: return path(kind).map { append(.read($0)) }
            }
        }

        mutating func path(_ expression: Expression) -> Path? { path(expression.kind) }

        private mutating func add(_ kind: Operator.Kind, _ left: Expression, _ right: Expression) -> Int? {
            guard let first = add(left.kind), let second = add(right.kind) else { return nil }
            return append(.binary(kind, first, second))
        }

        private mutating func path(_ kind: Expression.Kind) -> Path? {
            switch kind {
            case .local(let slot, _): return Path(slot: slot)
            case .name(let name, let selfSlot?): return field(name, of: Path(slot: selfSlot))
            case .member(let base, let name):
                if case .member = base.kind { return nil }
                return path(base.kind).flatMap { field(name, of: $0) }
            case .index(let base, let arguments):
                guard case .local(let slot, _) = base.kind, arguments.count == 1, arguments[0].label == nil else {
                    return nil
                }
                return add(arguments[0].value.kind).map { Path(slot: slot, index: $0) }
            default: return nil
            }
        }

        private mutating func field(_ name: Symbol, of base: Path) -> Path? {
            guard base.field == nil else { return nil }
            fields.append(name)
            return Path(slot: base.slot, index: base.index, field: fields.count - 1)
        }
    }
}
